package bayes

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Clean gives a name or label its standard spelling: accents composed, no
// spaces around it, and single plain spaces within.
func Clean(text string) string {
	if isCleanASCII(text) {
		return text
	}
	return norm.NFC.String(strings.Join(strings.FieldsFunc(text, isBlank), " "))
}

// isCleanASCII spares most cells of a large file the tables of Unicode.
func isCleanASCII(text string) bool {
	last := byte(' ')
	for _, b := range []byte(text) {
		if b-' ' > '~'-' ' || b|last == ' ' {
			return false
		}
		last = b
	}
	return last != ' '
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// Fold is equal for names that differ only in letter case, spacing or the width of their letters.
func Fold(text string) string {
	if isCleanASCII(text) {
		return strings.ToLower(text)
	}
	return strings.ToLower(strings.ToUpper(Narrow(Clean(text))))
}

// Narrow turns the full-width letters and digits of East Asian keyboards into plain ones.
func Narrow(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			return r - '！' + '!'
		}
		return r
	}, text)
}

// Match finds each wanted name among the offered ones and returns its index,
// or -1. An exact spelling wins over another letter case, and nothing offered
// is matched twice.
func Match(wanted, offered []string) []int {
	found := slices.Repeat([]int{-1}, len(wanted))
	taken := make([]bool, len(offered))
	for _, key := range []func(string) string{Clean, Fold} {
		if !slices.Contains(found, -1) {
			break
		}
		free := make(map[string]int, len(offered))
		for i, name := range slices.Backward(offered) {
			if !taken[i] {
				free[key(name)] = i
			}
		}
		for w, name := range wanted {
			if i, ok := free[key(name)]; ok && found[w] < 0 && !taken[i] {
				found[w], taken[i] = i, true
			}
		}
	}
	return found
}
