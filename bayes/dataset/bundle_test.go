package dataset

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
)

// randomData has columns on both sides of each limit of a bundle, with gaps.
func randomData(t *rapid.T) (*Data, Rows) {
	sizes := rapid.SliceOfN(rapid.SampledFrom([]int{1, 2, 3, 4, 16, 17, 255, 256, 257}), 1, 9).Draw(t, "values")
	cells := make([][]string, rapid.SampledFrom([]int{1, 7, 600, blockRows + 1031}).Draw(t, "rows"))
	random := bayes.NewRandom(1)
	names := []string{}
	hints := []Hint{}
	for c, size := range sizes {
		names = append(names, "c"+strconv.Itoa(c))
		hints = append(hints, Hint{Reading: Reading{Role: Categories}, Declared: []string{"s0"}})
		for row := range cells {
			cell := "s" + strconv.Itoa(random.Below(size))
			if cell == "s1" {
				cell = ""
			}
			cells[row] = append(cells[row], cell)
		}
	}
	rows := Rows{From: len(cells) / 9, Count: len(cells) - len(cells)/9}
	if rapid.Bool().Draw(t, "listed") {
		rows = Listed(make([]int32, len(cells)))
		for i := range rows.Index {
			rows.Index[i] = int32(random.Below(len(cells)))
		}
	}
	return Interpret(FromRows(names, cells), hints), rows
}

func TestBundlesAddUpAsRowByRow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data, rows := randomData(t)
		worth := func(column, state int) int { return (state + 2) << (5 * column) }
		worths := func(column int) Worths[int] {
			all := Worths[int]{OfGap: worth(column, Missing)}
			for state := range data.Columns[column].States {
				all.OfState = append(all.OfState, worth(column, state))
			}
			return all
		}
		for block := range rows.Blocks() {
			got := make([]int, block.Count)
			want := make([]int, block.Count)
			for first, bundle := range Bundles(data.Columns, block.Count) {
				AddUp(got, block, bundle, func(member int) Worths[int] { return worths(first + member) })
			}
			for c, column := range data.Columns {
				for i := range want {
					want[i] += worth(c, int(column.StateAt(block.At(i))))
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}

func TestBundlesTallyAsRowByRow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data, rows := randomData(t)
		for _, bundle := range Bundles(data.Columns, rows.Count) {
			if !bundle.IsWorthPacking(rows.Count) {
				continue
			}
			want := make([]int, bundle.size())
			for i := range rows.Count {
				code := 0
				for _, column := range slices.Backward(bundle) {
					code = code*len(column.state) + column.codes.At(rows.At(i))
				}
				want[code]++
			}
			if got := bundle.Tally(rows); !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}

func TestAListTooLongToKeepTalliesAlike(t *testing.T) {
	data := Interpret(FromRows([]string{"a", "b"}, [][]string{{"x", "p"}, {"y", "p"}, {"y", "q"}}), nil)
	const each = maxGathered/6 + 1 // so one column is kept, and the other is not
	rows := Listed(slices.Repeat([]int32{2, 0, 2}, each))
	for range 2 {
		if got, want := Bundle(data.Columns).Tally(rows), []int{each, 0, 0, 2 * each}; !slices.Equal(got, want) || len(rows.gathered) != 1 {
			t.Errorf("got %v with %d columns kept, want %v with 1", got, len(rows.gathered), want)
		}
	}
}
