package store

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"sort"
)

// Ranking puts the rows of a Measure into groups of neighbouring numbers. A quantile then needs the cases of
// each group, and the order within only one of them, so the column is never sorted.
type Ranking struct {
	// Groups has the group of each row.
	Groups *Codes

	rising []int32   // the groups that have numbers
	most   []float64 // of each group: no number of it is larger

	// These are of a column that holds numbers. In any other, each code is a group of one number.
	ofRow   pages
	members [][]member
}

type member struct {
	number float64
	row    int
}

// Ranking is made when it is first needed.
func (m *Measure) Ranking() *Ranking {
	switch {
	case m.ranking != nil:
	case m.ofRow != nil:
		m.ranking = rankRows(m.ofRow, m.codes.Rows())
	default:
		m.ranking = rankCodes(m.codes, m.ofCode)
	}
	return m.ranking
}

func rankCodes(codes *Codes, numbers []float64) *Ranking {
	r := &Ranking{Groups: codes, most: numbers}
	for code, number := range numbers {
		if !math.IsNaN(number) {
			r.rising = append(r.rising, int32(code))
		}
	}
	slices.SortFunc(r.rising, func(a, b int32) int { return cmp.Compare(numbers[a], numbers[b]) })
	return r
}

// rankRows parts the groups at a sample's numbers, so that they are of like size however the numbers lie.
// Group 0 has the rows without a number.
func rankRows(numbers pages, rows int) *Ranking {
	most := boundsOfSample(numbers, rows)
	size := slices.Index(most[:], math.Inf(1)) + 1
	r := &Ranking{Groups: &Codes{Size: size, Narrow: make([]uint8, rows)}, most: most[:size], ofRow: numbers}
	r.members = make([][]member, size)
	for group := 1; group < size; group++ {
		r.rising = append(r.rising, int32(group))
	}
	for page, values := range numbers {
		findGroups(r.Groups.Narrow[page*pageRows:], values, most)
	}
	return r
}

func boundsOfSample(numbers pages, rows int) *[ByteCodes]float64 {
	const fewestMembers, sampledPerGroup = 16, 3
	count := sampledPerGroup * min(ByteCodes-2, rows/fewestMembers)
	sample := make([]float64, 0, count)
	for i := range count {
		if x := numbers.at(i * rows / count); !math.IsNaN(x) {
			sample = append(sample, x)
		}
	}
	slices.Sort(sample)
	bounds := (*[ByteCodes]float64)(slices.Repeat([]float64{math.Inf(1)}, ByteCodes))
	bounds[0] = math.Inf(-1)
	for group := 1; group*sampledPerGroup <= len(sample); group++ {
		x := sample[group*sampledPerGroup-2]
		bounds[group] = x
		if bounds[group-1] == x && bounds[group-2] < justBelow(x) { // many rows have it, so it gets a group of its own
			bounds[group-1] = justBelow(x)
		}
	}
	return bounds
}

func justBelow(x float64) float64 { return math.Nextafter(x, math.Inf(-1)) }

// hasOneNumber holds for a group whose rows all have its largest number, and so need not be listed.
func (r *Ranking) hasOneNumber(group int32) bool {
	return r.ofRow == nil || r.most[group-1] == justBelow(r.most[group])
}

// findGroups is a binary search without jumps. Each step waits for the one before, so four searches go side by side.
func findGroups(groups []uint8, numbers []float64, most *[ByteCodes]float64) {
	last := len(numbers) - 1
	groups = groups[:len(numbers)]
	for i := 0; i <= last; i += 4 {
		j, k, l := min(i+1, last), min(i+2, last), min(i+3, last)
		w, x, y, z := numbers[i], numbers[j], numbers[k], numbers[l]
		var a, b, c, d uint8
		for half := uint8(ByteCodes / 2); half > 0; half /= 2 {
			a |= half * oneIf(w > most[a|(half-1)])
			b |= half * oneIf(x > most[b|(half-1)])
			c |= half * oneIf(y > most[c|(half-1)])
			d |= half * oneIf(z > most[d|(half-1)])
		}
		groups[i], groups[j], groups[k], groups[l] = a, b, c, d
	}
}

func oneIf(holds bool) uint8 {
	if holds {
		return 1
	}
	return 0
}

// membersOf lists a group's rows by their numbers, rising.
func (r *Ranking) membersOf(group int) []member {
	if r.members[group] != nil {
		return r.members[group]
	}
	members := make([]member, r.Groups.Tally()[group])
	row := -1
	for i := range members {
		row += 1 + bytes.IndexByte(r.Groups.Narrow[row+1:], uint8(group))
		members[i] = member{number: r.ofRow.at(row), row: row}
	}
	slices.SortFunc(members, func(a, b member) int { return int(oneIf(a.number > b.number)) - int(oneIf(a.number < b.number)) })
	r.members[group] = members
	return members
}

// Bins gives each row of a column that holds numbers the count of the cuts that are below its number.
// A row without one gets the code after the last bin's.
func (r *Ranking) Bins(cuts []float64) *Codes {
	binOf := func(x float64) uint8 {
		bin, _ := slices.BinarySearch(cuts, x)
		return uint8(bin)
	}
	ofGroup := make([]uint8, r.Groups.Size)
	ofGroup[0] = uint8(len(cuts) + 1)
	bin := 0
	for _, group := range r.rising {
		for bin < len(cuts) && cuts[bin] < r.most[group] {
			bin++
		}
		ofGroup[group] = uint8(bin)
	}
	bins := &Codes{Size: len(cuts) + 1 + min(r.Groups.Tally()[0], 1), Narrow: make([]uint8, r.Groups.Rows())}
	Translate(r.Groups, ofGroup, 0, bins.Narrow)
	// A cut parts the group that it falls in.
	for _, cut := range cuts {
		group, isAtItsEnd := slices.BinarySearch(r.most, cut)
		if isAtItsEnd {
			continue
		}
		for _, m := range r.membersOf(group) {
			bins.Narrow[m.row] = binOf(m.number)
		}
	}
	return bins
}

// HasBetween reports whether any row has a number above low that is at most high.
func (r *Ranking) HasBetween(low, high float64) bool {
	first := sort.Search(len(r.rising), func(i int) bool { return r.most[r.rising[i]] > low })
	isBetween := func(m member) bool { return m.number > low && m.number <= high }
	for _, group := range r.rising[first:] {
		if r.hasOneNumber(group) {
			if r.most[group] <= high && r.Groups.Tally()[group] > 0 {
				return true
			}
		} else if slices.ContainsFunc(r.membersOf(int(group)), isBetween) {
			return true
		}
		if r.most[group] >= high {
			break
		}
	}
	return false
}

// Spread is how some cases lie along a Ranking.
type Spread struct {
	// Total is the cases that have a number.
	Total float64

	ranking *Ranking
	groups  []int32   // those with cases, rising
	upTo    []float64 // the cases of each of those, and of all before it
	weigh   func(row int) float64
}

// Spread takes the cases of each group, and what each row weighs.
func (r *Ranking) Spread(cases []float64, weigh func(row int) float64) *Spread {
	s := &Spread{ranking: r, weigh: weigh, groups: make([]int32, 0, len(r.rising)), upTo: make([]float64, 0, len(r.rising))}
	for _, group := range r.rising {
		if cases[group] > 0 {
			s.Total += cases[group]
			s.groups = append(s.groups, group)
			s.upTo = append(s.upTo, s.Total)
		}
	}
	return s
}

// Reaching is the least number that so many cases are at or below, or else the largest of all. There must be a case.
func (s *Spread) Reaching(cases float64) float64 {
	cases -= min(1e-12*s.Total, 0.1) // weights with decimals may sum to a little less than they should
	i, _ := slices.BinarySearch(s.upTo, cases)
	i = min(i, len(s.groups)-1)
	number := s.ranking.most[s.groups[i]]
	if s.ranking.hasOneNumber(s.groups[i]) {
		return number
	}
	reached := 0.0
	if i > 0 {
		reached = s.upTo[i-1]
	}
	for _, m := range s.ranking.membersOf(int(s.groups[i])) {
		if weight := s.weigh(m.row); weight > 0 {
			number, reached = m.number, reached+weight
			if reached >= cases {
				break
			}
		}
	}
	return number
}

// Least is the smallest number of any case.
func (s *Spread) Least() float64 { return s.Reaching(0) }

// Most is the largest.
func (s *Spread) Most() float64 { return s.Reaching(math.Inf(1)) }

// Below is the largest number of a case that is less than x, or NaN.
func (s *Spread) Below(x float64) float64 {
	r := s.ranking
	for _, group := range slices.Backward(s.groups) {
		if r.hasOneNumber(group) {
			if r.most[group] < x {
				return r.most[group]
			}
			continue
		}
		for _, m := range slices.Backward(r.membersOf(int(group))) {
			if m.number < x && s.weigh(m.row) > 0 {
				return m.number
			}
		}
	}
	return math.NaN()
}
