package xlsx

import (
	"slices"
	"strings"

	"github.com/xuri/nfp"
)

// display is what a cell's number format says that its number means. The zero value is a plain number.
type display struct {
	isTime     bool // days since the workbook's first day
	isElapsed  bool // a length of time in days, whose hours go on past 24
	subseconds bool
	isPercent  bool // shown a hundred times as large
}

// readDisplays gives the display of each style, by the style's number.
func readDisplays(p parts, name string) ([]display, error) {
	if p.file(name) == nil {
		return nil, nil
	}
	var sheet struct {
		Formats []struct {
			ID   int    `xml:"numFmtId,attr"`
			Code string `xml:"formatCode,attr"`
		} `xml:"numFmts>numFmt"`
		Styles []struct {
			Format int `xml:"numFmtId,attr"`
		} `xml:"cellXfs>xf"`
	}
	err := p.decode(name, &sheet)
	if err != nil {
		return nil, err
	}
	custom := map[int]display{}
	for _, format := range sheet.Formats {
		custom[format.ID] = displayOfCode(format.Code)
	}
	displays := make([]display, len(sheet.Styles))
	for i, style := range sheet.Styles {
		shown, isCustom := custom[style.Format]
		if !isCustom {
			shown = builtInDisplay(style.Format)
		}
		displays[i] = shown
	}
	return displays, nil
}

// builtInDisplay follows ECMA-376 Part 1, 18.8.30. The ids 27–36 and 50–58 are East Asian, and 71–81 are Thai.
func builtInDisplay(id int) display {
	between := func(first, last int) bool { return id >= first && id <= last }
	return display{
		isTime:     between(14, 22) || between(27, 36) || between(45, 47) || between(50, 58) || between(71, 81),
		isElapsed:  id == 46 || id == 79,
		subseconds: id == 47 || id == 80,
		isPercent:  id == 9 || id == 10 || id == 67 || id == 68,
	}
}

// maxCodeBytes has room for the 255 characters that Excel allows. The parser's time grows with the square of the length.
const maxCodeBytes = 1024

// displayOfCode goes by the first section of a format code that shows the value at all.
func displayOfCode(code string) display {
	parser := nfp.NumberFormatParser()
	for _, section := range parser.Parse(code[:min(len(code), maxCodeBytes)]) {
		shown, showsValue := displayOfSection(section)
		if showsValue {
			return shown
		}
	}
	return display{}
}

// displayOfSection takes a place for a digit as the sign of a number, unless it is a decimal of the seconds.
// So a unit that lacks its quotation marks, as in 0.0 kg, makes no date.
func displayOfSection(section nfp.Section) (shown display, showsValue bool) {
	isPercentSign := func(token nfp.Token) bool { return token.TType == nfp.TokenTypePercent }
	number := display{isPercent: slices.ContainsFunc(section.Items, isPercentSign)}
	before := "" // the tokens so far
	for _, token := range section.Items {
		code := strings.ToLower(token.TValue)
		switch token.TType {
		case nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes:
			// The letters for eras are too common in words to count, but aaa is the day of the week.
			shown.isTime = shown.isTime || strings.ContainsAny(code, "ymdhs") || strings.HasPrefix(code, "aaa")
			shown.isElapsed = shown.isElapsed || token.TType == nfp.TokenTypeElapsedDateTimes
		case nfp.TokenTypeZeroPlaceHolder:
			if !shown.isTime || (!strings.HasSuffix(before, "s.") && !strings.HasSuffix(before, "s,")) {
				return number, true
			}
			shown.subseconds = true
		case nfp.TokenTypeHashPlaceHolder, nfp.TokenTypeDigitalPlaceHolder, nfp.TokenTypeGeneral:
			return number, true
		}
		before += code
	}
	return shown, shown.isTime
}
