package layout

import (
	"bytes"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dataset/internal/cell"
)

// Tokens says how a file writes sequences of tokens. It is zero for a table.
type Tokens string

// A sentence has a line of its own in the last three, and is ended by a blank line in the two before.
const (
	FASTA       Tokens = "fasta"
	CoNLLU      Tokens = "conllu"
	TokenLines  Tokens = "lines"       // dog NN
	Slashes     Tokens = "slashes"     // the/DT dog/NN
	Underscores Tokens = "underscores" // the_DT dog_NN
	Sentences   Tokens = "sentences"   // the dog
)

// Description is empty for a way that does not exist.
func (t Tokens) Description() string {
	return map[Tokens]string{
		FASTA: "FASTA", CoNLLU: "CoNLL-U", TokenLines: "text in columns",
		Slashes: "tagged sentences", Underscores: "tagged sentences", Sentences: "sentences",
	}[t]
}

// Joint is the sign between a word and its tag, if they are written as one.
func (t Tokens) Joint() string { return map[Tokens]string{Slashes: "/", Underscores: "_"}[t] }

// FindTokens looks at the start of a file. If it goes with running text, it needs less evidence,
// and textWidth is how many cells a word has there. Otherwise that is zero.
func FindTokens(start []byte, textWidth int) Tokens {
	lines := firstLines(start)
	filled := slices.DeleteFunc(slices.Clone(lines), func(line []byte) bool { return len(line) == 0 })
	switch {
	case len(filled) == 0:
		return ""
	case isFASTA(filled):
		return FASTA
	case isCoNLLU(filled):
		return CoNLLU
	case areTaggedSentences(filled, "/"):
		return Slashes
	case areTaggedSentences(filled, "_"):
		return Underscores
	case areTokenLines(lines, textWidth) && !isForTheScanner(filled):
		return TokenLines
	case textWidth > 0 && areSentences(filled):
		return Sentences
	}
	return ""
}

// firstLines are trimmed. The last of a long text may be cut short, so it loses its last word.
func firstLines(start []byte) (lines [][]byte) {
	const enoughLines, enoughBytes = 500, 60_000
	if len(start) > enoughBytes {
		start = start[:enoughBytes]
		if end := max(bytes.LastIndexAny(start, "\r\n"), 0); end > enoughBytes/2 {
			start = start[:end]
		} else if end = bytes.LastIndexByte(start, ' '); end > enoughBytes/2 {
			start = start[:end]
		}
	}
	s := Scanner{Unread: start}
	for line, err := s.NextLine(); err == nil && len(lines) < enoughLines; line, err = s.NextLine() {
		lines = append(lines, bytes.TrimSpace(line))
	}
	return lines
}

// IsResidue holds for a capital, and for the signs of a gap and of a stop.
func IsResidue(b byte) bool { return b >= 'A' && b <= 'Z' || b == '-' || b == '.' || b == '*' }

// IsFASTAComment holds for the kinds that its programs allow.
func IsFASTAComment(line []byte) bool { return len(line) > 0 && bytes.ContainsAny(line[:1], ";#!") }

// isFASTA tells a record from a table in which a name or a value starts with >, such as >50K. A title may stand above it.
func isFASTA(lines [][]byte) bool {
	const longerThanALabel = 10
	lines = slices.DeleteFunc(slices.Clone(lines), IsFASTAComment)
	hasTitle := len(lines) > 0 && lines[0][0] != '>'
	if hasTitle {
		lines = lines[1:]
	}
	first := slices.IndexFunc(lines, func(line []byte) bool { return line[0] != '>' })
	if first <= 0 {
		return false
	}
	letters := bytes.ToUpper(lines[first])
	isOther := func(r rune) bool { return r > 'Z' || !IsResidue(byte(r)) }
	isDNA := len(bytes.Trim(letters, "ACGTUN- ")) == 0
	return isDNA && !hasTitle || len(letters) >= longerThanALabel && !bytes.ContainsFunc(letters, isOther)
}

// isCoNLLU also holds for the older CoNLL-X, which may lack the last two columns. Both write _ for a field that is empty.
func isCoNLLU(lines [][]byte) bool {
	const head = 6
	first := slices.IndexFunc(lines, func(line []byte) bool { return line[0] != '#' })
	if first < 0 {
		return false
	}
	fields := bytes.Split(lines[first], []byte("\t"))
	isFirstWord := string(fields[0]) == "1" || bytes.HasPrefix(fields[0], []byte("1-"))
	hasEmptyField := slices.ContainsFunc(lines, func(line []byte) bool { return bytes.Contains(line, []byte("\t_")) })
	return (len(fields) == 8 || len(fields) == 10) && isFirstWord && hasEmptyField &&
		(string(fields[head]) == "_" || cell.IsNumber(string(fields[head])))
}

// CutTag parts a token at the last sign. The tag may be that sign itself.
func CutTag(token []byte, sign string) (word, tag []byte, found bool) {
	at := bytes.LastIndex(token[:len(token)-1], []byte(sign))
	if at <= 0 {
		return nil, nil, false
	}
	return token[:at], token[at+1:], true
}

// areTaggedSentences holds where nearly every word has a tag. A table of labels such as dark_brown has lines of one length,
// no full stop, and no short codes in capitals throughout.
func areTaggedSentences(lines [][]byte, sign string) bool {
	if !slices.ContainsFunc(lines, func(line []byte) bool { return bytes.Contains(line, []byte(sign)) }) {
		return false
	}
	words, tagged, coded, isProse := 0, 0, 0, len(lines) == 1
	firstWords := len(bytes.Fields(lines[0]))
	for _, line := range lines {
		tokens := bytes.Fields(line)
		isProse = isProse || len(tokens) != firstWords
		for _, token := range tokens {
			word, tag, found := CutTag(token, sign)
			words++
			if found && !cell.IsNumber(string(tag)) && (len(tag) <= 2 || !bytes.ContainsAny(tag, ",;")) {
				tagged++
			}
			if found && isCode(tag) {
				coded++
			}
			isProse = isProse || string(word) == "."
		}
	}
	return (isProse || coded == words) && 2*words >= 3*len(lines) && 10*tagged >= 9*words
}

// isCode holds for a short tag without small letters, such as NN or the full stop.
func isCode(tag []byte) bool {
	const longest = 5
	return len(tag) <= longest && bytes.Equal(tag, bytes.ToUpper(tag))
}

// TokenCells splits a trimmed line at its tabs or, if it has none, at its spaces.
func TokenCells(line []byte) [][]byte {
	if bytes.ContainsRune(line, '\t') {
		return bytes.FieldsFunc(line, func(r rune) bool { return r == '\t' })
	}
	return bytes.Fields(line)
}

// EndsSentence holds for a blank line, a marker, a comment, and the line that starts a document. width is that of the lines above, or zero.
func EndsSentence(cells [][]byte, width int) bool {
	if len(cells) == 0 || string(cells[0]) == "-DOCSTART-" {
		return true
	}
	isComment := string(cells[0]) == "#" && len(cells) != width
	return isComment || width > 1 && len(cells) == 1 && IsMarker(cells[0])
}

// StartsWithPosition holds for the first line of a text whose words are numbered.
func StartsWithPosition(cells [][]byte) bool {
	return len(cells) > 2 && (string(cells[0]) == "0" || string(cells[0]) == "1")
}

// areTokenLines holds for lines of one width in which a sign of punctuation stands as a word. A table has none, but for a
// full stop that marks a missing number. A file that goes with running text may instead have a code after every word.
func areTokenLines(lines [][]byte, textWidth int) bool {
	const mostColumns = 5
	width, word, rows, ragged, hasBreak, hasPunctuation := 0, 0, 0, 0, false, false
	isCoded := textWidth > 0
	for i, line := range lines {
		cells := TokenCells(line)
		if EndsSentence(cells, width) {
			hasBreak = hasBreak || rows > 0
			continue
		}
		if rows == 0 {
			width = len(cells)
		}
		if width > mostColumns {
			return false
		}
		if rows <= 1 && StartsWithPosition(cells) {
			word = 1
		}
		rows++
		if len(cells) != width || width == 1 && isSeparatedRow(line) {
			ragged++
			continue
		}
		text, isLast := string(cells[min(word, width-1)]), i+1 == len(lines) || len(lines[i+1]) == 0
		isCoded = isCoded && word+1 < width && isCode(cells[word+1])
		hasPunctuation = hasPunctuation || text == "," || text == "!" || text == "." && isLast && !cell.IsNumber(string(cells[width-1]))
	}
	return rows > 0 && 20*ragged <= rows && (width <= textWidth || isCoded || width > 1 && hasBreak && hasPunctuation)
}

// isForTheScanner holds for lines that a spreadsheet has written: in quotation marks, or with a title above the tabs.
func isForTheScanner(lines [][]byte) bool {
	hasTab := func(line []byte) bool { return bytes.ContainsRune(line, '\t') }
	first := TokenCells(lines[0])
	isQuoted := len(first[0]) > 2 && first[0][0] == '"' && bytes.HasSuffix(lines[0], []byte(`"`))
	return isQuoted || !EndsSentence(first, 0) && !hasTab(lines[0]) && slices.ContainsFunc(lines, hasTab)
}

// isSeparatedRow tells the likes of dog,NN from a word.
func isSeparatedRow(line []byte) bool {
	return bytes.ContainsAny(line, ",;") && len(line) > 1 && !cell.IsNumber(string(line))
}

// areSentences holds for lines that are of several words, and neither of cells nor mostly of words with their tags.
func areSentences(lines [][]byte) bool {
	spaced, words, slashes := 0, 0, 0
	for _, line := range lines {
		words, slashes = words+len(bytes.Fields(line)), slashes+bytes.Count(line, []byte("/"))
		if bytes.ContainsRune(line, ' ') && !bytes.ContainsRune(line, '\t') {
			spaced++
		}
	}
	return 2*spaced > len(lines) && 2*slashes < words && !bytes.Contains(bytes.ReplaceAll(lines[0], []byte(" ,"), nil), []byte(","))
}

// FindTokenHeader is 1 if the first of some token lines names the columns, and otherwise NoHeader.
// One of the names may be a word of the text, but then its tag comes again.
func FindTokenHeader(start []byte, names []string) int {
	lines := firstLines(start)
	if len(lines) == 0 || len(lines[0]) == 0 {
		return NoHeader
	}
	first := TokenCells(lines[0])
	isNamed := slices.ContainsFunc(first, func(text []byte) bool { return bayes.Match([]string{string(text)}, names)[0] >= 0 })
	endsAlike := func(line []byte) bool {
		cells := TokenCells(line)
		return len(cells) > 1 && bytes.Equal(cells[len(cells)-1], first[len(first)-1])
	}
	if isNamed && !slices.ContainsFunc(lines[1:], endsAlike) {
		return 1
	}
	return NoHeader
}
