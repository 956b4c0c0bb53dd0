package sequence

import "bayespad/bayes"

// This file has the sums over pairs of states, where nearly all the time goes.

// lanes is how many terms are taken in one turn of a loop. This many numbers of the vector stay in a processor's registers
// for all the rows.
const lanes = 12

// strips is a matrix cut into strips of columns. Each has every row.
type strips [][][lanes]float64

// newStrips cuts a matrix with rows of some width. It fills the last strip up with zeros.
func newStrips(cells []float64, width int) (s strips) {
	for from := 0; from < width; from += lanes {
		strip := make([][lanes]float64, len(cells)/width)
		for row := range strip {
			copy(strip[row][:], cells[row*width+from:(row+1)*width])
		}
		s = append(s, strip)
	}
	return s
}

// newVectors makes room for some numbers, and for the zeros past them that the last strip reads.
func newVectors(cells int) []float64 { return make([]float64, cells, cells+lanes) }

func lanesOf(vector []float64, strip int) *[lanes]float64 {
	return (*[lanes]float64)(vector[strip*lanes : (strip+1)*lanes])
}

// step is one step of a message. It sets products to the matrix times a vector from newVectors and a scale.
// It sets weighed to the products times the chances, and returns their total. isSafe does not hold if one of them has got too small.
func (s strips) step(products, weighed, vector, chances []float64, scale float64) (total float64, isSafe bool) {
	last := len(s) - 1
	rows, v := s[last], lanesOf(vector, last)
	products, weighed, chances = products[:len(rows)], weighed[:len(rows)], chances[:len(rows)]
	clear(products)
	for strip := range last {
		addProducts(products, s[strip], lanesOf(vector, strip))
	}
	v0, v1, v2, v3, v4, v5 := v[0], v[1], v[2], v[3], v[4], v[5]
	v6, v7, v8, v9, v10, v11 := v[6], v[7], v[8], v[9], v[10], v[11]
	for i := range rows {
		r := &rows[i]
		p := scale * (products[i] + (r[0]*v0 + r[1]*v1 + r[2]*v2) + (r[3]*v3 + r[4]*v4 + r[5]*v5) +
			((r[6]*v6 + r[7]*v7 + r[8]*v8) + (r[9]*v9 + r[10]*v10 + r[11]*v11)))
		w := p * chances[i]
		if isAtRisk(w, p, chances[i]) {
			return 0, false
		}
		products[i], weighed[i] = p, w
		total += w
	}
	return total, true
}

// tiny is far above the least float, so that no one step takes a number from above it to zero.
const tiny = 1e-150

// isAtRisk holds for a product of two numbers that is not zero, but might soon underflow.
func isAtRisk(product, a, b float64) bool { return product < tiny && a > 0 && b > 0 }

// addProducts adds each row times a vector to its sum.
func addProducts(sums []float64, rows [][lanes]float64, v *[lanes]float64) {
	sums = sums[:len(rows)]
	v0, v1, v2, v3, v4, v5 := v[0], v[1], v[2], v[3], v[4], v[5]
	v6, v7, v8, v9, v10, v11 := v[6], v[7], v[8], v[9], v[10], v[11]
	for i := range rows {
		r := &rows[i]
		sums[i] += (r[0]*v0 + r[1]*v1 + r[2]*v2) + (r[3]*v3 + r[4]*v4 + r[5]*v5) +
			((r[6]*v6 + r[7]*v7 + r[8]*v8) + (r[9]*v9 + r[10]*v10 + r[11]*v11))
	}
}

func transposed(square bayes.CPT) bayes.CPT {
	k := square.States
	cells := make([]float64, k*k)
	for cell, p := range square.Cells {
		cells[cell%k*k+cell/k] = p
	}
	return bayes.CPT{States: k, Cells: cells}
}
