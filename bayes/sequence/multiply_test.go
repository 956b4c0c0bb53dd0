package sequence

import (
	"slices"
	"testing"
)

// The sizes lie on both sides of one strip and of two. Whole numbers leave no room for rounding.
func TestAMultiplierAgreesWithPlainSums(t *testing.T) {
	for size := 1; size <= 2*lanes+1; size++ {
		matrix, vector, want := make([]float64, size*size), newVectors(size), make([]float64, size)
		for cell := range matrix {
			matrix[cell], vector[cell%size] = float64(cell%7), float64(1+cell%size)
			want[cell/size] += matrix[cell] * vector[cell%size]
		}
		if got := newMultiplier(matrix, size).times(vector); !slices.Equal(got, want) {
			t.Errorf("size %d gives %v, want %v", size, got, want)
		}
	}
}
