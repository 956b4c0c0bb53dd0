package render_test

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayespad/app/present/diagram"
	"bayespad/app/present/plot"
	"bayespad/app/present/render"
	"bayespad/bayes"
	"bayespad/bayes/netfile"
)

// network has one arc, from a node with this name to the node wet.
func network(name string) render.Picture {
	file := &netfile.File{Name: name, Positions: [][2]float64{{0, 0}, {0, 200}}}
	file.Variables = []bayes.Variable{{Name: name, States: []string{"yes", "no"}}, {Name: "wet", States: []string{"very", "not"}}}
	file.Parents = [][]int{nil, {0}}
	file.Tables = []bayes.CPT{{States: 2, Cells: []float64{0.2, 0.8}}, {States: 2, Cells: []float64{0.9, 0.1, 0.3125, 0.6875}}}
	return render.Picture{File: file}
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestTablesHaveARowForEachStateOfTheParent(t *testing.T) {
	n := network("rain")
	wantText(t, strings.ReplaceAll(n.CSV(), "\r", ""), "P(wet | rain)\nrain,very,not\nyes,0.9,0.1\nno,0.3125,0.6875\n")
	wantText(t, n.Markdown(), "| rain | very | not |\n|---|---|---|\n| yes | 0.900 | 0.100 |\n| no | 0.313 | 0.688 |")
	wantText(t, n.LaTeX(), `\begin{tabular}{lrr}`, `rain & very & not \\`, `no & $0.313$ & $0.688$ \\`)
}

// pgmpy takes a list for each state of the node. R fills an array with the node's own state changing fastest.
func TestScriptsLayTheCellsOutAsTheirLibrariesDo(t *testing.T) {
	n := network("rain")
	wantText(t, n.Pgmpy(), `"wet": ["very", "not"]`, `add("wet", ["rain"], [`+"\n    [0.9, 0.3125],\n    [0.1, 0.6875],\n])")
	wantText(t, n.Bnlearn(), `states[["wet"]] <- c("very", "not")`, `add("wet", c("rain"), c(0.9, 0.1, 0.3125, 0.6875))`)
}

func TestArcsRunFromParentToChild(t *testing.T) {
	n := network("rain")
	wantText(t, n.DOT(), `n0 [label="rain"]`, `n1 [label="wet"]`, "n0 -> n1;")
	wantText(t, n.TikZ(), `\draw[->] (n0) -- (n1);`)
}

func TestWhatIsLowerOnTheCanvasIsLowerInTikZ(t *testing.T) {
	picture := network("rain").TikZ()
	if !regexp.MustCompile(`(?s)\(n0\) at \([\d.]+, 0.00\) {rain}.*\(n1\) at \([\d.]+, -[1-9][\d.]*\) {wet}`).MatchString(picture) {
		t.Errorf("wet is not below rain in:\n%s", picture)
	}
}

func TestANameStaysTextInEveryFormat(t *testing.T) {
	n := network(`a_b & "c" <d>|\`)
	wantText(t, n.DOT(), `"a_b &amp; \"c\" <d>|\\"`)
	wantText(t, n.Pgmpy(), `"a_b & \"c\" <d>|\\"`)
	wantText(t, n.Bnlearn(), `"a_b & \"c\" <d>|\\"`)
	wantText(t, n.CSV(), `"a_b & ""c"" <d>|\",very`)
	wantText(t, n.Markdown(), `| a\_b \& "c" \<d\>\|\\ | very |`)
	const inLaTeX = `a\_b \& \textquotedbl{}c\textquotedbl{} \textless{}d\textgreater{}\textbar{}\textbackslash{}`
	wantText(t, n.LaTeX(), inLaTeX)
	wantText(t, n.TikZ(), inLaTeX)
}

// textsOf lists the texts of a picture, and fails if it is not well-formed XML.
func textsOf(t rapid.TB, svg string) (texts []string) {
	t.Helper()
	decoder := xml.NewDecoder(strings.NewReader(svg))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		}
		if err != nil {
			t.Fatalf("%v in:\n%s", err, svg)
		}
		if text, isText := token.(xml.CharData); isText && strings.TrimSpace(string(text)) != "" {
			texts = append(texts, string(text))
		}
	}
}

func TestAPictureIsWellFormedWhateverTheNames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := network(rapid.String().Draw(t, "name"))
		n.Caption = rapid.StringMatching(`[a-z<>&"']{1,8}`).Draw(t, "caption")
		if texts := textsOf(t, n.SVG()); !slices.Contains(texts, n.Caption) {
			t.Errorf("the caption is not among %q", texts)
		}
	})
}

func TestAPictureShowsBeliefsOrTablesOrNames(t *testing.T) {
	shown := func(n render.Picture) string { return strings.Join(textsOf(t, n.SVG()), " ") }

	beliefs := network("rain")
	beliefs.Beliefs = [][]float64{{math.Log(0.25), math.Log(0.75)}, {0, math.Inf(-1)}}
	wantText(t, shown(beliefs), "rain yes 0.250 no 0.750", "wet very 1.000 not 0.000")

	observed := network("rain")
	observed.Observed = []int{-1, 1}
	wantText(t, shown(observed), "rain yes no", "wet very ✓ not")

	tables := network("rain")
	tables.InNodes = [][]diagram.Row{
		{{P: []float64{0.2, 0.8}, Exact: []string{"1/5", "4/5"}}},
		{
			{Given: []string{"yes"}, P: []float64{1, 0}, Exact: []string{"1/1", "0/1"}},
			{Given: []string{"no"}, P: []float64{0.25, 0.75}, Exact: []string{"1/4", "3/4"}},
		},
	}
	wantText(t, shown(tables), "0.200 1/5 0.800 4/5", "no 0.250 1/4 0.750 3/4")

	names := network("rain")
	names.NamesOnly = true
	if text := shown(names); !strings.Contains(text, "wet") || strings.Contains(text, "very") {
		t.Errorf("a picture of names has: %s", text)
	}
}

func TestAPageEscapesAllThatIsPutOnIt(t *testing.T) {
	const markup = "<b>bold</b>"
	page := render.NewPage(markup)
	page.Heading(markup)
	page.Say(markup, "")
	page.Prose(markup)
	page.NewSheet(markup)
	page.Table(render.Sheet{Title: markup, Heads: []string{markup}, Rows: [][]string{{markup}}})
	page.Plots(nil, &plot.Plot{Title: markup, X: plot.Unit(markup), Y: plot.Unit(markup), Series: []plot.Series{{Name: markup}}})
	page.Picture(network(markup))
	wantText(t, page.String(), "<h2>&lt;b&gt;bold&lt;/b&gt;</h2>", "<td>&lt;b&gt;", "default-src 'none'")
	if strings.Contains(page.String(), "<b>") || strings.Contains(page.String(), "<p></p>") {
		t.Errorf("the page has markup of its user's, or an empty paragraph:\n%s", page)
	}
}

func TestAChartNamesItsAxesAndAllThatItDraws(t *testing.T) {
	chart := render.ChartOf(&plot.Plot{
		X: plot.Axis{Title: "rows", To: 2, Whole: true}, Y: plot.Axis{Title: "count", From: 7, To: 8, Whole: true},
		Series: []plot.Series{{Name: "curve"}, {}},
		Marks:  []plot.Mark{{Name: "now", X: 1}},
		Band:   &plot.Band{Name: "interval", To: 1},
	}, render.PlotWidth)
	if got := fmt.Sprint(textsOf(t, "<svg>"+chart.Markup+"</svg>")); got != "[7 8 0 1 2 rows count curve now interval]" {
		t.Errorf("the chart has the texts %s", got)
	}
}

func TestAChartPlacesPointsInProportionWithLargerOnesHigher(t *testing.T) {
	series := plot.Series{X: []float64{0, 0.25, 1}, Y: []float64{0, 0.5, 1}}
	chart := render.ChartOf(&plot.Plot{X: plot.Unit("x"), Y: plot.Unit("y"), Series: []plot.Series{series}}, render.PlotWidth)
	curve := regexp.MustCompile(`M[\d. ]+L[\d. ]+L[\d. ]+`).FindString(chart.Markup)
	var left, bottom, x, y, right, top float64
	if _, err := fmt.Sscanf(curve, "M%f %fL%f %fL%f %f", &left, &bottom, &x, &y, &right, &top); err != nil {
		t.Fatalf("%v in: %s", err, chart.Markup)
	}
	across, up := (x-left)/(right-left), (bottom-y)/(bottom-top)
	if left >= right || top >= bottom || fmt.Sprintf("%.2f %.2f", across, up) != "0.25 0.50" {
		t.Errorf("the curve is %s", curve)
	}
}
