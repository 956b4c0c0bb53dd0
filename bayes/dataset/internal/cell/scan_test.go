package cell

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// holdScan checks what Scan reads against ParseNumber, which stands on strconv, and returns how much it read.
func holdScan(t rapid.TB, text string) (length int) {
	var window [Window]byte
	copy(window[:], text)
	value, form, length := Scan(&window, true)
	holdScanShort(t, text)
	if form == NoForm {
		return 0
	}
	read := text[:length]
	want, isNumber := ParseNumber(read)
	if !isNumber || want.Padded || value != want.Value || form.Mark() != want.Mark || (value == 0 && math.Signbit(value)) {
		t.Fatalf("%q is scanned as %v of form %d, want %+v", read, value, form, want)
	}
	if !form.NeedsText() && form.Format(value) != read {
		t.Fatalf("%q is written again as %q", read, form.Format(value))
	}
	return length
}

// holdScanShort checks a number that ScanShort reads against Scan.
func holdScanShort(t rapid.TB, text string) {
	padded := []byte(text + strings.Repeat(";", Window))
	values := make([]float64, 1)
	var forms [BatchRows]Form
	var next [BatchRows]uint32
	if ScanShort(values, &forms, padded, &next, 0, ';') == 0 {
		return
	}
	value, form, length := Scan((*[Window]byte)(padded), false)
	if values[0] != value || forms[0] != form || int(next[0]) != length+1 {
		t.Fatalf("%q is %v of form %d, want %v of form %d", text, values[0], forms[0], value, form)
	}
}

func FuzzScan(f *testing.F) {
	for _, text := range []string{"-0.0", "1,234", "1,234e2", "007", "9.999999999999999999e-01", "1e999", "12.345,6", "1.5e", "0.1\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { holdScan(t, text) })
}

func TestScanReadsWhatProgramsWrite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 300 {
			x := random.NormFloat64() * math.Pow(10, float64(random.IntN(21)-8))
			text := strconv.FormatFloat(x, "feg"[random.IntN(3)], random.IntN(21)-1, 64)
			if length := holdScan(t, text+";"); length != len(text) {
				t.Fatalf("%d bytes of %q are read", length, text)
			}
		}
	})
}

func TestScanShortTakesOnlyWhatScanReadsAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 100 {
			holdScanShort(t, rapid.StringMatching(`-?[0-9]{0,9}\.?[0-9]{0,16}[-.e:]?`).Draw(t, "text"))
		}
	})
	for _, text := range []string{"0", "7", "-0.5", "1234567", "12.345678", "-123.456789", "1234567.12345678", "0.12345678901234"} {
		padded := []byte(text + strings.Repeat(";", Window))
		if ScanShort(make([]float64, 1), new([BatchRows]Form), padded, new([BatchRows]uint32), 0, ';') == 0 {
			t.Errorf("%q is left to Scan", text)
		}
	}
}

// Rounding is hardest for a number that lies midway between two floats, or nearly so.
func TestScanRoundsMidpoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64Range(1e-3, 9e14).Draw(t, "x")
		middle := new(big.Float).SetPrec(200).Add(big.NewFloat(x), big.NewFloat(math.Nextafter(x, 1e16)))
		middle.Quo(middle, big.NewFloat(2))
		for digits := 15; digits <= 20; digits++ {
			holdScan(t, middle.Text('e', digits))
		}
	})
}
