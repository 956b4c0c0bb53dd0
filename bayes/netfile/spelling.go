package netfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	spelledSigns = strings.NewReplacer("<=", " le ", "≤", " le ", "<", " lt ",
		">=", " ge ", "≥", " ge ", ">", " gt ",
		"+", " plus ", "%", " percent ", "−", "-",
	)
	keywords = strings.Fields("network variable probability property type discrete default table net node potential data class " +
		"states label position decision utility continuous function instance experience name")

	interval     = pattern(`^[\[\](] *([-−+]?[\w.+-]+) *[,;] *([-−+]?[\w.+-]+) *[\[\])]$`)
	minusSign    = pattern(`(^|[^\pL\pN])-(\.?\d|(?i:inf))`)
	decimalPoint = pattern(`(\d)\.(\d)`)
	// plainInNET is what pgmpy, pyAgrum and bnlearn all read within the quotation marks of a state.
	plainInNET = pattern(`^[\w.+<>=:;|'#&*!?@$~^\[\]/-]+$`)

	commentStart = pattern(`/[/*]+`)
	// keywordInText matches the likes of "data = 1" and "potential (mV)", at which pgmpy stops even within quotation marks.
	keywordInText = pattern(`(states|data|potential) *[=(]`)

	// pgmpy starts a new block of BIF at these words, even within a name.
	withoutBlockWords = strings.NewReplacer("variable", "Variable", "probability", "Probability")
)

// spell writes a name as ASCII words with underscores between them, starting with a letter. A bin still says its range:
// ≤ 5 becomes le_5, and (-1, 5.6] from_minus_1_to_5.6. point stands for a decimal point.
func spell(name, point string) string {
	const pointMark = "\x00"
	name = interval().ReplaceAllString(printable(name), "from $1 to $2")
	name = minusSign().ReplaceAllString(spelledSigns.Replace(name), "$1 minus $2")
	name = decimalPoint().ReplaceAllString(name, "${1}"+pointMark+"${2}")
	var plain strings.Builder
	for _, r := range norm.NFD.String(name) {
		switch {
		case string(r) == pointMark:
			plain.WriteString(point)
		case r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_'):
			plain.WriteRune(r)
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			plain.WriteString("u" + strconv.FormatInt(int64(r), 16))
		case !unicode.IsMark(r):
			plain.WriteByte(' ')
		}
	}
	name = strings.Join(strings.Fields(plain.String()), "_")
	if name == "" || !unicode.IsLetter(rune(name[0])) {
		name = "x" + name
	}
	if slices.Contains(keywords, name) {
		name += "_"
	}
	return name
}

// identifier is ASCII letters, digits and underscores, starting with a letter, and no keyword.
func identifier(name string) string { return spell(name, "_") }

func bifNode(name string) string { return withoutBlockWords.Replace(identifier(name)) }

// bifState lets a whole number stand, as BIF's readers do.
func bifState(name string) string {
	n, err := strconv.Atoi(name)
	if err == nil && strconv.Itoa(n) == name {
		return name
	}
	return withoutBlockWords.Replace(spell(name, "."))
}

// netNode avoids the ending at which pgmpy, in a list of parents, sees a new node.
func netNode(name string) string {
	name = identifier(name)
	if strings.HasSuffix(name, "node") {
		name += "_"
	}
	return name
}

func netState(name string) string {
	if plainInNET().MatchString(name) && !commentStart().MatchString(name) && !keywordInText().MatchString(name) {
		return name
	}
	return spell(name, ".")
}

// plainInLabel replaces what pgmpy or bnlearn would take for the end of a label in NET, for a comment, or for a keyword.
var plainInLabel = strings.NewReplacer(`"`, "'", `\`, "/", "{", "(", "}", ")", "%", "percent", "node ", "Node ")

func netLabel(label string) string {
	label = commentStart().ReplaceAllString(plainInLabel.Replace(printable(label)), "/")
	return keywordInText().ReplaceAllStringFunc(label, func(word string) string { return strings.ToUpper(word[:1]) + word[1:] })
}

func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			return '_'
		}
		return r
	}, name)
}
