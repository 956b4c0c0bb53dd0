package main

import (
	"math"

	"bayespad/app/present/parse"
)

// These flag types read numbers as the page does: 1,000, 1/2 and 20% all work.

// count is a number of cases, or of imaginary ones.
type count float64

func (c *count) UnmarshalText(text []byte) error {
	x, err := parse.Number(string(text), parse.Count)
	*c = count(x)
	return err
}

// fraction is a part of a whole.
type fraction float64

func (s *fraction) UnmarshalText(text []byte) error {
	x, err := parse.Number(string(text), parse.Probability)
	*s = fraction(x)
	return err
}

// whole is a number of rows, folds or steps. Each command checks its own limits.
type whole int

func (w *whole) UnmarshalText(text []byte) error {
	n, err := parse.Whole(string(text), 0, math.MaxInt32)
	*w = whole(n)
	return err
}
