package sampling_test

import (
	"math"
	"strings"
	"testing"

	ft "bayespad/app/feature/featuretest"
	"bayespad/app/feature/sampling"
)

// draw gives the lines of a sample, with its header first.
func draw(c *ft.Case, request sampling.Sample) []string {
	request.Model = c.Model
	ft.Run(c, request)
	return strings.FieldsFunc(c.Written(), func(r rune) bool { return r == '\r' || r == '\n' })
}

// wantShare allows four standard errors.
func wantShare(t *testing.T, what string, hits, trials int, p float64) {
	t.Helper()
	if share := float64(hits) / float64(trials); math.Abs(share-p) > 4*math.Sqrt(p*(1-p)/float64(trials)) {
		t.Errorf("the share of %s is %v, want %v", what, share, p)
	}
}

func TestASeedDecidesTheRowsAndEvidencePlaysNoPart(t *testing.T) {
	c := ft.Example(t, "sprinkler")
	observed := ft.Open(t, ft.Shipped(t, "sprinkler"), ft.Observing("Rain=true"))
	first := strings.Join(draw(c, sampling.Sample{Rows: 30, Seed: 1}), " ")
	c.Equal("the rows under evidence", strings.Join(draw(observed, sampling.Sample{Rows: 30, Seed: 1}), " "), first)
	c.Lacks(draw(c, sampling.Sample{Rows: 30, Seed: 2}), first)
}

func TestAChildIsDrawnAfterItsParentAndNamesAreQuoted(t *testing.T) {
	c := ft.Open(t, `{"nodes": [{"name": "b, c", "states": ["no", "say \"yes\""], "parents": ["a"], "table": ["1 0", "0 1"]},
		{"name": "a", "states": ["x", "y"], "table": ["0 1"]}]}`)
	c.Equal("the lines", draw(c, sampling.Sample{Rows: 1}), `["b, c",a "say ""yes""",y]`)
}

func TestCellsAreLeftOutAtTheChosenRate(t *testing.T) {
	lines := draw(ft.Example(t, "sprinkler"), sampling.Sample{Rows: 2000, Seed: 1, Missing: 0.25})
	wantShare(t, "missing cells", strings.Count(strings.Join(lines, ","), "?"), 4*2000, 0.25)
}

// In the umbrella world, the weather stays as it is with probability 0.7.
func TestTheRowsOfASequenceAreItsSteps(t *testing.T) {
	c := ft.Example(t, "umbrella")
	lines := draw(c, sampling.Sample{Rows: 2001, Seed: 1})
	c.Equal("the header", lines[0], "rain,umbrella")
	stays := 0
	for i := 2; i < len(lines); i++ {
		if lines[i][0] == lines[i-1][0] {
			stays++
		}
	}
	wantShare(t, "days like the one before", stays, 2000, 0.7)
}

func TestASampleOutOfBoundsIsRefused(t *testing.T) {
	c := ft.Example(t, "sprinkler")
	c.Has(ft.Refusal(c, sampling.Sample{Model: c.Model, Rows: 0}), "a sample can have 1 to")
	c.Has(ft.Refusal(c, sampling.Sample{Model: c.Model, Rows: 10_000_001}), "a sample can have 1 to")
	c.Has(ft.Refusal(c, sampling.Sample{Model: c.Model, Rows: 1, Missing: 1}), "below 1")

	blank := ft.Open(t)
	blank.Has(ft.Refusal(blank, sampling.Sample{Model: blank.Model, Rows: 1}), "there is no network")
}

// The truth lists the states in another order than the data has them.
const truth = `{"truth": [{"name": "pet", "states": ["cat", "dog"], "table": ["0.5 0.5"]},
	{"name": "fur", "states": ["short", "long"], "parents": ["pet"], "table": ["1/3 2/3", "0.9 0.1"]}]}`

// The data gives the pets 0.4 and 0.6. It gives the dogs' fur ½ and ½, and the cats' just what is true.
func TestTheTableThatLiesFurthestFromTheTruthComesFirst(t *testing.T) {
	c := ft.Open(t, ft.Pets, truth, ft.Graph("pet", "fur|pet"))
	tables := ft.Run(c, sampling.CompareWithTruth{Model: c.Model}).Tables
	c.Equal("the order", []string{tables[0].Name, tables[1].Name}, "[P(fur | pet) P(pet)]")
	c.Equal("the mean and the largest gap of fur", ft.Rounded(tables[0].Mean, tables[0].Largest), "0.2 0.4")
	c.Equal("its worst row", tables[0].Worst.Row, "0")
	c.Equal("the mean and the largest gap of pet", ft.Rounded(tables[1].Mean, tables[1].Largest), "0.1 0.1")
}

func TestATableWithOtherParentsHasNoTruthToCompareWith(t *testing.T) {
	c := ft.Open(t, ft.Pets, truth, ft.Graph("pet", "size", "fur|size"))
	tables := ft.Run(c, sampling.CompareWithTruth{Model: c.Model}).Tables
	c.Equal("the number of tables, and the first", []any{len(tables), tables[0].Name}, "[1 P(pet)]")
}
