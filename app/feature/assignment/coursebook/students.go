package coursebook

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"bayespad/bayes"
)

// identity has the places of the columns that say who a student is.
type identity struct {
	// names make up the whole name together: one column, or the first and the last name.
	names []int
	// codes each identify a student alone: numbers, logins and email addresses.
	codes []int
}

// These are the systems' headers, in lower case and without spaces or signs.
var (
	wholeNameHeaders = []string{"student", "fullname", "name", "studentname"}
	namePartHeaders  = []string{"firstname", "lastname", "surname"}
	codeHeaders      = []string{
		"id", "sisuserid", "sisloginid", "integrationid", "idnumber", "studentid", "studentnumber", "username", "email", "emailaddress",
		"orgdefinedid",
	}
)

func (who identity) isEmpty() bool { return who.names == nil && who.codes == nil }

func (who identity) identifies(place int) bool {
	return slices.Contains(who.names, place) || slices.Contains(who.codes, place)
}

func identityByHeaders(header row) (who identity) {
	var whole []int
	for place, c := range header.cells {
		name := strings.Join(wordsOf(c.text), "")
		switch {
		case slices.Contains(wholeNameHeaders, name) && whole == nil:
			whole = []int{place}
		case slices.Contains(namePartHeaders, name):
			who.names = append(who.names, place)
		case slices.Contains(codeHeaders, name):
			who.codes = append(who.codes, place)
		}
	}
	if len(who.names) < 2 && whole != nil {
		who.names = append(who.names, whole...)
	}
	return who
}

// identityOf reads the header, which is the first of the rows. Moodle and Blackboard translate theirs, but keep
// the order: two columns of names, and then the codes. Those end with Moodle's email address, or Blackboard's fourth column.
func identityOf(rows []row) identity {
	found, _ := worksheetOf(rows) // a file that is refused needs no identity
	if found.isByPlace {
		return found.identity(rows)
	}
	who := identityByHeaders(rows[0])
	if who.names != nil || len(rows) < 2 {
		return who
	}
	last := slices.IndexFunc(rows[1].cells, func(c cell) bool { return isEmail(c.text) })
	firstMarks := slices.IndexFunc(rows[0].cells, func(c cell) bool { return blackboardHeader.MatchString(c.text) })
	if firstMarks >= 0 {
		last = min(firstMarks-1, 3)
	}
	if last < 2 || last >= len(rows[0].cells) || who.identifies(0) || who.identifies(1) || isEmail(rows[0].text(last)) {
		return who
	}
	who.names = []int{0, 1}
	for place := 2; place <= last; place++ {
		if !who.identifies(place) {
			who.codes = append(who.codes, place)
		}
	}
	return who
}

func isEmail(text string) bool { return strings.Index(text, "@") > 0 && !strings.Contains(text, " ") }

func (who identity) name(r *row) string {
	var parts []string
	for _, place := range who.names {
		parts = append(parts, r.text(place))
	}
	return bayes.Clean(strings.Join(parts, " "))
}

// label names the student of a row to the instructor. It is blank for a row that is nobody's.
func (who identity) label(r *row) string {
	label := who.name(r)
	for _, place := range who.codes {
		label = cmp.Or(label, bare(r.text(place)))
	}
	return label
}

// bare takes off the # that Brightspace puts before a code, to keep spreadsheets from reading it as a number.
func bare(code string) string { return strings.TrimPrefix(code, "#") }

// isStandIn knows the student that Canvas or Blackboard makes up for an instructor's preview.
func (b *book) isStandIn(r *row) bool {
	isPreview := func(place int) bool { return strings.HasSuffix(r.text(place), "_previewuser") }
	return b.system == Canvas && nameKey(b.name(r)) == nameKey("Test Student") || slices.ContainsFunc(b.codes, isPreview)
}

// wordsOf splits text into words, without letter case, accents or signs.
func wordsOf(text string) []string {
	unaccented := strings.Map(func(r rune) rune {
		isAccent := r >= '\u0300' && r <= '\u036f'
		if isAccent || r == '\'' || r == '’' {
			return -1
		}
		return r
	}, norm.NFD.String(bayes.Fold(text)))
	return strings.FieldsFunc(unaccented, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
}

// key is what an identifier is looked up by.
type key struct {
	text   string
	isName bool
}

// nameKey is the same for "Lovelace, Ada" and "Ada Lovelace".
func nameKey(text string) key {
	words := wordsOf(text)
	slices.Sort(words)
	return key{text: strings.Join(words, " "), isName: true}
}

// codeKey drops a number's leading zeros, as a spreadsheet may have done to the file.
func codeKey(text string) key {
	code := bayes.Fold(text)
	if strings.Trim(code, "0123456789") == "" {
		code = strings.TrimLeft(code, "0")
	}
	return key{text: code}
}

// keysOf lists what a student may be looked up by.
func keysOf(name string, codes []string) []key {
	keys := []key{nameKey(name)}
	for _, code := range codes {
		keys = append(keys, codeKey(bare(code)))
		if name != "" {
			keys = append(keys, nameKey(name+" "+code)) // some students give both
		}
	}
	return keys
}

// Matches reports whether an identifier stands for the student with this name and these codes, as it would in a gradebook.
func Matches(identifier, name string, codes ...string) bool {
	return slices.ContainsFunc(keysOf(name, codes), func(k key) bool {
		return k.text != "" && (k == codeKey(bare(identifier)) || k == nameKey(identifier))
	})
}

// roster finds the rows that an identifier may stand for.
type roster map[key][]*row

func (b *book) roster() roster {
	index := roster{}
	for _, r := range b.students {
		var codes []string
		for _, place := range b.codes {
			codes = append(codes, r.text(place))
		}
		for _, k := range keysOf(b.name(r), codes) {
			known := index[k]
			if k.text != "" && (known == nil || known[len(known)-1] != r) {
				index[k] = append(known, r)
			}
		}
	}
	return index
}

func (index roster) find(identifier string) []*row {
	rows := slices.Concat(index[codeKey(bare(identifier))], index[nameKey(identifier)])
	slices.SortFunc(rows, func(a, b *row) int { return a.line - b.line })
	return slices.Compact(rows)
}
