package dataset

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"bayespad/bayes/dataset/internal/layout"
	"bayespad/bayes/dataset/internal/store"

	"bayespad/bayes"
	"bayespad/internal/phrase"
)

func isARFF(start []byte) bool {
	for line := range bytes.FieldsFuncSeq(start, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = bytes.TrimSpace(line)
		if len(line) > 0 && line[0] != '%' {
			return bytes.HasPrefix(bytes.ToLower(line), []byte("@relation")) || bytes.HasPrefix(bytes.ToLower(line), []byte("@attribute"))
		}
	}
	return false
}

// arffReader reads Weka's format. Its errors lack the line, which readARFF adds.
type arffReader struct {
	table   *Table
	names   []string
	omitted []arffToken // what a sparse row leaves out stands for this
	inData  bool
}

var errNotUTF8 = errors.New("not UTF-8")

// readARFF hands the rows from plainFrom on to store.PlainRows.
func readARFF(text io.Reader, plainFrom int) (*Table, error) {
	lines := &layout.Scanner{Source: text}
	r := arffReader{table: &Table{}}
	var plain *store.PlainRows
	var limit cellLimit
	for isWhole := false; !isWhole; {
		if plain == nil && r.table.Rows >= plainFrom {
			plain = r.table.newPlainRows(store.Dialect{Separator: ',', Value: r.plainValue})
		}
		if plain != nil {
			r.table.readPlainRows(plain, lines)
		}
		line, err := lines.NextLine()
		isWhole = errors.Is(err, io.EOF)
		switch {
		case errors.Is(err, layout.ErrLongLine):
			return nil, &ParseError{Line: lines.Line, Problem: err.Error()}
		case err != nil && !isWhole:
			return nil, err
		}
		if err := r.take(string(line)); errors.Is(err, errNotUTF8) {
			return nil, notUTF8(lines.Line)
		} else if err != nil {
			return nil, &ParseError{Line: lines.Line, Problem: err.Error()}
		}
		if err := limit.check(r.table, lines.LinesRead, isWhole); err != nil {
			return nil, err
		}
	}
	if r.table.Rows == 0 {
		return nil, errors.New("it has no rows. They follow a line that says @data")
	}
	for _, column := range r.table.columns {
		column.Close()
	}
	r.table.name(r.names)
	return r.table, nil
}

// plainValue takes a cell that is one value, wherever in a line it stands.
func (r *arffReader) plainValue(column int, text []byte) (value []byte, isPlain bool) {
	if bytes.ContainsAny(text, "%\r") || !utf8.Valid(text) {
		return nil, false
	}
	tokens, err := arffTokens(string(text), nil)
	if err != nil || len(tokens) != 1 || tokens[0].sign {
		return nil, false
	}
	return []byte(tokens[0].cell(r.table.Declared[column])), true
}

// arffToken is a value, or one of the signs { } and the comma.
type arffToken struct {
	text         string
	sign, quoted bool
}

func arffTokens(line string, keepsPercent func(word string) bool) (tokens []arffToken, err error) {
	for line = strings.TrimSpace(line); line != "" && line[0] != '%'; line = strings.TrimSpace(line) {
		switch first := line[0]; first {
		case '{', '}', ',':
			tokens = append(tokens, arffToken{text: line[:1], sign: true})
			line = line[1:]
		case '\'', '"':
			var text strings.Builder
			for line = line[1:]; line != "" && line[0] != first; line = line[1:] {
				if line[0] != '\\' || len(line) == 1 {
					text.WriteByte(line[0])
				} else {
					line = line[1:]
					if strings.IndexByte("nrt", line[0]) >= 0 {
						text.WriteByte(' ')
					} else {
						text.WriteByte(line[0])
					}
				}
			}
			if line == "" {
				return nil, errors.New(layout.OpenQuote)
			}
			tokens = append(tokens, arffToken{text: text.String(), quoted: true})
			line = line[1:]
		default:
			end := bareEnd(line, keepsPercent)
			tokens = append(tokens, arffToken{text: line[:end]})
			line = line[end:]
		}
	}
	return tokens, nil
}

// bareEnd is where a value without quotes ends. A comment may follow it directly.
func bareEnd(line string, keepsPercent func(word string) bool) int {
	end := strings.IndexAny(line, " \t{},")
	if end < 0 {
		end = len(line)
	}
	if percent := strings.IndexByte(line[:end], '%'); percent >= 0 && !keepsPercent(line[:end]) {
		return percent
	}
	return end
}

// keepsPercent holds for a state such as 50%, which people write without quotes.
func (r *arffReader) keepsPercent(word, line string) bool {
	if !r.inData {
		return strings.Contains(line, "{") && strings.Index(line, word) < strings.LastIndex(line, "}")
	}
	return slices.ContainsFunc(r.table.Declared, func(states []string) bool { return slices.Contains(states, word) })
}

// listed gives the values, which commas and spaces both separate. With joinWords only commas do, since people
// leave out the quotes around a value of several words.
func listed(tokens []arffToken, joinWords bool) []arffToken {
	values := []arffToken{{}}
	for i, token := range tokens {
		switch last := len(values) - 1; {
		case token.sign:
			values = append(values, arffToken{})
		case i == 0 || tokens[i-1].sign:
			values[last] = token
		case joinWords && !token.quoted && !values[last].quoted:
			values[last].text += " " + token.text
		default:
			values = append(values, token)
		}
	}
	return values
}

// cell is the value as a cell holds it. A bare ? is missing, and a quoted one is a state.
func (t arffToken) cell(declared []string) string {
	switch {
	case t.text != "?" && t.text != "":
		return t.text
	case t.quoted && t.text == "?" && slices.Contains(declared, "?"):
		return "?"
	case slices.Contains(declared, "?"):
		return ""
	}
	return "?"
}

func braced(tokens []arffToken) bool {
	return len(tokens) >= 2 && tokens[0] == arffToken{text: "{", sign: true} && tokens[len(tokens)-1] == arffToken{text: "}", sign: true}
}

func (r *arffReader) take(line string) error {
	tokens, err := arffTokens(line, func(word string) bool { return r.keepsPercent(word, line) })
	switch {
	case err != nil || len(tokens) == 0:
		return err
	case !utf8.ValidString(line):
		return errNotUTF8
	case r.inData:
		return r.takeRow(tokens)
	}
	switch strings.ToLower(tokens[0].text) {
	case "@relation":
	case "@attribute":
		return r.takeAttribute(tokens[1:])
	case "@data":
		r.inData = len(r.names) > 0
	default:
		return errors.New("stands where @attribute or @data should be")
	}
	return nil
}

func (r *arffReader) takeAttribute(tokens []arffToken) error {
	if len(r.names) == bayes.MaxVariables {
		return errors.New("is past the limit of " + phrase.Count(bayes.MaxVariables, "column"))
	}
	var states []string
	omitted, guess := arffToken{text: "?"}, Guess{}
	switch {
	case len(tokens) > 3 && braced(tokens[1:]):
		for _, state := range listed(tokens[2:len(tokens)-1], slices.Contains(tokens, arffToken{text: ",", sign: true})) {
			states = append(states, state.text)
		}
		states = slices.DeleteFunc(states, func(state string) bool { return bayes.Clean(state) == "" })
		omitted = arffToken{text: append(states, "?")[0], quoted: true}
		guess.Type = Categories
	case len(tokens) > 1 && slices.Contains([]string{"numeric", "real", "integer"}, strings.ToLower(tokens[1].text)):
		omitted.text, guess.Type = "0", Numeric
	case len(tokens) < 2 || !slices.Contains([]string{"string", "date"}, strings.ToLower(tokens[1].text)):
		return errors.New("needs a name and a type: numeric, string, date, or states in braces")
	}
	r.names = append(r.names, tokens[0].text)
	r.omitted = append(r.omitted, omitted)
	r.table.guesses.Columns = append(r.table.guesses.Columns, guess)
	r.table.columns, r.table.Declared = append(r.table.columns, newCells(false)), append(r.table.Declared, states)
	return nil
}

func (r *arffReader) takeRow(tokens []arffToken) (err error) {
	var values []arffToken
	switch {
	case r.table.Rows == MaxRows || r.table.Rows*len(r.names) > MaxBytes: // a short sparse row stands for many cells
		return errors.New("is past the limit of " + phrase.Count(MaxRows, "row") + " or 1 GB of cells. Use a sample of the rows")
	case slices.Index(tokens[1:], arffToken{text: "{", sign: true}) >= 0:
		return errors.New("gives its row a weight in braces. Put the weights in a column of their own, and use that as the count")
	case braced(tokens):
		values, err = r.spread(tokens[1 : len(tokens)-1])
	default:
		values = listed(tokens, true)
		if len(values) < len(r.names) {
			values = listed(tokens, false)
		}
	}
	for len(values) > len(r.names) && values[len(values)-1].text == "" {
		values = values[:len(values)-1]
	}
	if err == nil && len(values) != len(r.names) {
		err = fmt.Errorf(
			"has %s, but there are %s. Write ? for a missing one",
			phrase.Count(len(values), "value"),
			phrase.Count(len(r.names), "attribute"),
		)
	}
	if err != nil {
		return err
	}
	for c, value := range values {
		r.table.columns[c].Add([]byte(value.cell(r.table.Declared[c])))
	}
	r.table.Rows++
	return nil
}

// spread fills a sparse row, {index value, …}, out.
func (r *arffReader) spread(tokens []arffToken) ([]arffToken, error) {
	values := slices.Clone(r.omitted)
	for entry := range slices.Chunk(tokens, 3) {
		index, err := strconv.Atoi(entry[0].text)
		if err != nil || index < 0 || index >= len(values) || len(entry) < 2 || entry[1].sign || (len(entry) == 3 && !entry[2].sign) {
			return nil, fmt.Errorf("is a sparse row, in which each entry needs an index from 0 to %d and one value", len(values)-1)
		}
		values[index] = entry[1]
	}
	return values, nil
}
