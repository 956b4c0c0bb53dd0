package xlsx

import (
	"fmt"
	"math"
	"strings"
	"time"
)

const (
	// maxDays is the day after 31 December 9999, where Excel's calendar ends.
	maxDays = 2_958_466

	millisecondsADay = 24 * 60 * 60 * 1000
)

// Day 0 of the two calendars. The usual one starts two days before 1900, because Excel believes in a 29 February 1900.
var (
	epoch1900 = time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	epoch1904 = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
)

// step is what a time is rounded to.
func (d display) step() time.Duration {
	if d.subseconds {
		return time.Millisecond
	}
	return time.Second
}

// milliseconds rounds a number of days to the display's step.
func (d display) milliseconds(days float64) int64 {
	step := d.step().Milliseconds()
	return int64(math.Round(days*millisecondsADay/float64(step))) * step
}

// appendSerial appends the moment that Excel counts as so many days. Less than one day is a time without a date.
func appendSerial(csv []byte, days float64, shown display, from1904 bool) []byte {
	epoch := epoch1900
	if from1904 {
		epoch = epoch1904
	} else if days < 60 { // before the leap day that never was
		epoch = epoch.AddDate(0, 0, 1)
	}
	moment := time.UnixMilli(epoch.UnixMilli() + shown.milliseconds(days)).UTC()
	if days < 1 {
		return moment.AppendFormat(csv, clockLayout)
	}
	return appendMoment(csv, moment)
}

// clockLayout has a fraction only if there is one.
const clockLayout = "15:04:05.999"

// appendMoment leaves midnight out.
func appendMoment(csv []byte, moment time.Time) []byte {
	if moment.UnixMilli()%millisecondsADay == 0 {
		return moment.AppendFormat(csv, time.DateOnly)
	}
	return moment.AppendFormat(csv, time.DateOnly+" "+clockLayout)
}

// appendElapsed appends a length of time, such as 30:00:00 for a day and a quarter.
func appendElapsed(csv []byte, days float64, shown display) []byte {
	length := shown.milliseconds(days)
	if length < 0 {
		csv = append(csv, '-')
		length = -length
	}
	csv = fmt.Appendf(csv, "%02d:", length/time.Hour.Milliseconds())
	return time.UnixMilli(length).UTC().AppendFormat(csv, "04:05.999")
}

// isoLayouts are the spellings of a cell of type d. Parsing accepts a fraction after the seconds.
var isoLayouts = []string{"2006-01-02T15:04:05", time.DateOnly, time.TimeOnly, "2006-01-02T15:04", "15:04"}

// appendISO appends a date that is stored as text, so that it reads like one that is stored as a number.
func appendISO(csv, value []byte, shown display) []byte {
	text := strings.TrimSuffix(strings.TrimPrefix(string(value), "T"), "Z")
	units, isLength := strings.CutPrefix(text, "PT") // as in PT30H15M
	if isLength {
		length, err := time.ParseDuration(strings.ToLower(units))
		if err == nil {
			return appendElapsed(csv, length.Hours()/24, shown)
		}
	}
	for _, layout := range isoLayouts {
		moment, err := time.Parse(layout, text)
		if err != nil {
			continue
		}
		moment = moment.Round(shown.step())
		// A time without a date has none at all, or has day 0.
		if moment.Year() == 0 || moment.Truncate(24*time.Hour).Equal(epoch1900) {
			return moment.AppendFormat(csv, clockLayout)
		}
		return appendMoment(csv, moment)
	}
	return appendField(csv, value)
}
