package netfile

import (
	"regexp"
	"strings"
	"sync"
)

// StartBytes is how much of a file Detect needs.
const StartBytes = 1 << 16

// Detect tells a network from other text by how it starts, and is empty for none. All XML comes as XMLBIF.
func Detect(start string) Format {
	start = strings.TrimSpace(plainSpaces.Replace(lineEnds.Replace(start)))
	switch {
	case xmlStart().MatchString(start):
		return XMLBIF
	case foreignFormat(start) != "":
		return Foreign
	case opensBlock(start, "//", "network", "variable"):
		return BIF
	case opensBlock(start, "%", "net", "node", "discrete", "class"):
		return NET
	case opensBlock(start, "//", "bnet"):
		return DNE
	case isDOT(start):
		return DOT
	case isStructure(start):
		return Structure
	}
	return ""
}

// pattern compiles a regular expression when it is first needed, which keeps that work out of the page's start.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// xmlStart matches a declaration or a comment, or the root of a format of networks with an element in it.
var xmlStart = pattern(`(?i)^(<\?xml|<!|<(bif|smile|network|graphml|gexf|probmodelxml|analysisnotebook|pmml)(\s[^<>]*)?>\s*(<|$))`)

// opensBlock holds if text starts with one of the keywords, a name on the same line, and a brace.
// A table has a separator or a line end among those words, or has data such as JSON in the braces.
func opensBlock(text, comment string, keywords ...string) bool {
	t := newTokens(strings.ReplaceAll(text, ",", ";"), "{};", comment)
	line := t.line
	for _, keyword := range keywords {
		if !t.take(keyword) {
			continue
		}
		for t.kind >= wordToken && t.line == line {
			t.next()
		}
		if !t.take("{") || t.kind == quotedToken {
			return false
		}
		first := t.next()
		return first == "}" || (!t.at(";") && !strings.ContainsAny(first, "':"))
	}
	return false
}

// foreignFormats has the marks of formats that hold networks and are not read.
var foreignFormats = []struct {
	name string
	mark func() *regexp.Regexp
}{
	{name: "a UAI file", mark: pattern(`^(BAYES|MARKOV)\s+\d[\d\s]*\d[ \t]+\d`)},
	{name: "a GeNIe DSL file", mark: pattern(`^(//.*\s+)*net +\w[^{\n]*\s*\{(?s:.*)\b(HEADER|TYPE) *=`)},
	{name: "a DSC file", mark: pattern(`^(//.*\s+)*belief network +"(?s:.*)\{`)},
	{name: "an O3PRM file", mark: pattern(`^((//|import |type ).*\s+)*(class|interface) +\w+[\w ,]*\s*\{[^=]*\{\s*\[`)},
	{name: "a GML file", mark: pattern(`^((Creator|Version) .*\s+)*graph\s*\[\s*(directed|multigraph|node|name|id|label|comment)\s`)},
	{name: "a Mermaid chart", mark: pattern("^(```mermaid\\s+)?(graph|flowchart) +(TD|TB|BT|LR|RL)\\s*[;\\n][^{](?s:.*)-->")},
	{name: "an R object (.rds or .rda), which only R can read", mark: pattern(`^(RD[AX][23]\n|X\n\x00\x00\x00[\x02\x03])`)},
	// A byte that is not UTF-8 matches U+FFFD.
	{name: "a Python pickle, which only Python can read", mark: pattern(`^\x{fffd}([\x04\x05]\x{fffd}|[\x02\x03]c\w)`)},
}

// foreignFormat names the format of a file that starts so, or is empty.
func foreignFormat(start string) string {
	start = strings.TrimSpace(plainSpaces.Replace(start))
	for _, format := range foreignFormats {
		if format.mark().MatchString(start) {
			return format.name
		}
	}
	return ""
}
