package classify

import (
	"strconv"

	"bayespad/bayes"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
)

// Image is attributes as pixels, row by row, each from −1 to 1.
type Image struct {
	Title  string
	Width  int
	Pixels []float32
}

func pixelColumns(data *dataset.Data, class int) (columns []int) {
	for c, column := range data.Columns {
		if c != class && column != nil && (column.IsVariable() || column.Role == dataset.Ignored) {
			columns = append(columns, c)
		}
	}
	return columns
}

// inks gives each state of each pixel its darkness: its number over the largest, or else its rank.
func inks(data *dataset.Data, columns []int) [][]float64 {
	all, darkest := make([][]float64, len(columns)), 1.0
	number := func(label string) float64 {
		x, err := strconv.ParseFloat(label, 64)
		if err != nil || !(x >= 0 && x < 1e9) {
			return -1
		}
		return x
	}
	for _, column := range data.Pick(columns) {
		for _, label := range column.States {
			darkest = max(darkest, number(label))
		}
	}
	for i, column := range data.Pick(columns) {
		for state, label := range column.States {
			ink := number(label) / darkest
			if ink < 0 {
				ink = float64(state) / float64(max(len(column.States)-1, 1))
			}
			all[i] = append(all[i], ink)
		}
	}
	return all
}

// image shows a case, if the attributes are pixels.
func (c *workedCase) image(class, width int) *Image {
	if width == 0 || len(c.terms) < 2 {
		return nil
	}
	columns := pixelColumns(c.Data, class)
	image := &Image{Title: "This case", Width: width, Pixels: make([]float32, len(columns))}
	for i, ink := range inks(c.Data, columns) {
		if column := c.data.Columns[columns[i]]; column != nil && column.IsVariable() && column.StateAt(c.row) >= 0 {
			image.Pixels[i] = float32(ink[column.StateAt(c.row)])
		}
	}
	return image
}

// draw shows each class's mean ink, which for pixels that are on or off is P(on | class), and the log of their ratio.
func (result *Insight) draw(m *classify.Model, class, width int) {
	const fullOdds = 3 // e³ is 20 to 1
	columns := pixelColumns(m.Data, class)
	tables := map[int]classify.Factor{}
	for _, table := range m.Tables {
		tables[table.Column] = table
	}
	inks := inks(m.Data, columns)
	mean := func(class int) *Image {
		image := &Image{Title: result.Classes[class], Width: width, Pixels: make([]float32, len(columns))}
		for i, c := range columns {
			for state, ink := range inks[i] {
				image.Pixels[i] += float32(ink * tables[c].P.Row(class)[state])
			}
		}
		return image
	}
	for class := range min(len(result.Classes), MaxShownClasses) {
		result.Likelihoods = append(result.Likelihoods, mean(class))
	}
	result.Odds = mean(result.A)
	result.Odds.Title += " against " + result.Classes[result.B]
	for i, other := range mean(result.B).Pixels {
		if own := &result.Odds.Pixels[i]; *own != other {
			*own = float32(min(max(bayes.Log(float64(*own)/float64(other))/fullOdds, -1), 1))
		} else {
			*own = 0
		}
	}
}
