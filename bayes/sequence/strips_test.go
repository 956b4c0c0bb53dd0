package sequence

import (
	"slices"
	"testing"
)

// The sizes lie on both sides of one strip and of two. Whole numbers leave no room for rounding.
func TestStripsAgreeWithPlainLoops(t *testing.T) {
	for size := 1; size <= 2*lanes+1; size++ {
		matrix, vector, want := make([]float64, size*size), newVectors(size), make([]float64, size)
		for cell := range matrix {
			row, column, x := cell/size, cell%size, float64(cell*cell%31)
			matrix[cell], vector[column] = x, float64(1+column%5)
			want[row] += x * vector[column]
		}
		stale, sums := slices.Repeat([]float64{7}, size), make([]float64, size)
		newStrips(matrix, size).step(stale, sums, vector, slices.Repeat([]float64{0.5}, size), 2)
		if !slices.Equal(sums, want) {
			t.Errorf("size %d gives %v, want %v", size, sums, want)
		}
	}
}
