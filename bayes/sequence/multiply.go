package sequence

import "bayespad/bayes"

// lanes is how many products are summed in one turn of a loop. In wasm a turn costs more than a product,
// and this many factors still fit in a processor's registers.
const lanes = 12

// multiplier multiplies one square matrix by vectors.
type multiplier struct {
	// strips has the matrix cut into strips of columns, one after the other. The last is filled up with zeros.
	strips   [][lanes]float64
	products []float64
}

func newMultiplier(matrix []float64, size int) *multiplier {
	count := (size + lanes - 1) / lanes
	m := &multiplier{strips: make([][lanes]float64, count*size), products: make([]float64, size)}
	for cell, x := range matrix {
		row, column := cell/size, cell%size
		m.strips[column/lanes*size+row][column%lanes] = x
	}
	return m
}

// newVectors makes room for some numbers, and for the zeros past them that times may read.
func newVectors(cells int) []float64 { return make([]float64, cells, cells+lanes) }

// times is the matrix times a vector from newVectors. The result holds until the next call.
func (m *multiplier) times(vector []float64) []float64 {
	products := m.products
	for from := 0; from < len(products); from += lanes {
		v, rows := (*[lanes]float64)(vector[from:from+lanes]), m.strips[from/lanes*len(products):][:len(products)]
		v0, v1, v2, v3, v4, v5 := v[0], v[1], v[2], v[3], v[4], v[5]
		v6, v7, v8, v9, v10, v11 := v[6], v[7], v[8], v[9], v[10], v[11]
		for i := range products {
			r := &rows[i]
			sum := (r[0]*v0 + r[1]*v1 + r[2]*v2) + (r[3]*v3 + r[4]*v4 + r[5]*v5) +
				((r[6]*v6 + r[7]*v7 + r[8]*v8) + (r[9]*v9 + r[10]*v10 + r[11]*v11))
			if from > 0 {
				sum += products[i]
			}
			products[i] = sum
		}
	}
	return products
}

func transposed(square bayes.CPT) []float64 {
	k := square.States
	cells := make([]float64, k*k)
	for cell, p := range square.Cells {
		cells[cell%k*k+cell/k] = p
	}
	return cells
}
