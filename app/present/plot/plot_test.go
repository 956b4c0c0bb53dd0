package plot_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayespad/app/present/plot"
)

func TestANumberIsPlacedAlongItsAxisAndNeverOffIt(t *testing.T) {
	linear, logarithmic := plot.Axis{From: 10, To: 30}, plot.Axis{From: 1, To: 10_000, Log: true}
	for _, test := range []struct {
		axis    plot.Axis
		x, want float64
	}{
		{linear, 15, 0.25},
		{linear, 5, 0},
		{linear, math.Inf(1), 1},
		{linear, math.NaN(), 0},
		{logarithmic, 100, 0.5},
		{logarithmic, 0, 0},
		{plot.Axis{From: 2, To: 2}, 2, 0},
	} {
		if got := test.axis.Share(test.x); !(math.Abs(got-test.want) < 1e-12) {
			t.Errorf("%v lies at %v of %+v, want %v", test.x, got, test.axis, test.want)
		}
	}
}

func TestTicksAreRoundNumbers(t *testing.T) {
	for axis, want := range map[plot.Axis]string{
		plot.Unit("p"):                              "[0 0.2 0.4 0.6 0.8 1]",
		{Title: "x", From: -12, To: 3}:              "[−10 −5 0]",
		{Title: "x", To: 2, Whole: true}:            "[0 1 2]",
		{Title: "x", To: 5000}:                      "[0 1,000 2,000 3,000 4,000 5,000]",
		{Title: "x", From: 0.01, To: 50, Log: true}: "[0.01 0.1 1 10]",
		{Title: "x", From: 1, To: 1}:                "[]",
		{To: 1}:                                     "[]",
	} {
		var labels []string
		for _, tick := range axis.Ticks() {
			labels = append(labels, plot.Label(tick))
		}
		if got := fmt.Sprint(labels); got != want {
			t.Errorf("the ticks of %+v are %s, want %s", axis, got, want)
		}
	}
}

func TestAnyAxisHasAFewRisingTicksWithinIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.Float64Range(-1e3, 1e3).Draw(t, "from")
		length := rapid.Float64Range(1e-3, 1e6).Draw(t, "length")
		ticks := plot.Axis{Title: "x", From: from, To: from + length}.Ticks()
		if len(ticks) < 2 || len(ticks) > 6 || !slices.IsSorted(ticks) {
			t.Fatalf("the ticks are %v", ticks)
		}
		if slack := length * 1e-6; ticks[0] < from-slack || slices.Max(ticks) > from+length+slack {
			t.Errorf("the ticks %v leave the axis", ticks)
		}
	})
}

func TestASeriesSkipsPointsThatHaveNoPlace(t *testing.T) {
	var series plot.Series
	for x, y := range []float64{0.5, math.NaN(), math.Inf(-1), -2} {
		series.Add(float64(x), y)
	}
	if got := fmt.Sprint(series.X, series.Y); got != "[0 3] [0.5 -2]" {
		t.Errorf("the points are %s", got)
	}
}

func TestAnAxisAroundSomeSeriesHoldsThemWithRoomToSpare(t *testing.T) {
	for _, values := range [][]float64{{-3, 17, 4}, {5}} {
		axis := plot.Around("y", []plot.Series{{Y: values[:1]}, {Y: values[1:]}})
		if !(axis.From < slices.Min(values) && slices.Max(values) < axis.To) {
			t.Errorf("%+v does not hold %v", axis, values)
		}
	}
	if axis := plot.Around("y", nil); axis != plot.Unit("y") {
		t.Errorf("the axis around nothing is %+v", axis)
	}
}

func TestFewRowsArePlottedOneByOneAndManyOnALogarithmicAxis(t *testing.T) {
	if got := fmt.Sprint(plot.Checkpoints(4), plot.Sizes("rows", 4).Log); got != "[1 2 3 4] false" {
		t.Errorf("four rows give %s", got)
	}
	const many = 10_000_000
	sizes := plot.Checkpoints(many)
	isRising := slices.IsSorted(sizes) && len(slices.Compact(slices.Clone(sizes))) == len(sizes)
	if !isRising || sizes[0] != 1 || slices.Max(sizes) != many || len(sizes) > 150 || !plot.Sizes("rows", many).Log {
		t.Errorf("many rows give %v", sizes)
	}
}
