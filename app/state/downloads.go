package state

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"bayespad/app/feature/classify"
	"bayespad/app/feature/share"
	"bayespad/app/present/plot"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

// fileName names a download after the project.
func (a *App) fileName(ending string) string {
	return unsafeInName.Replace(phrase.Shorten(strings.TrimSuffix(TitleOf(a.now.Project), ".csv"), 60) + ending)
}

var unsafeInName = strings.NewReplacer(":", "", "?", "", "/", "-", `\`, "-")

// download saves the file that a request writes.
func download[R any, Q worker.Request[R]](a *App, name string, request func() Q) {
	a.enqueue(func() {
		call(a, "Writing "+name, request(), nil, func(result *R, file Blob, err error) {
			if a.report(err); err != nil {
				return
			}
			a.host.Download(name, file)
			if packed, isProject := any(result).(*share.Packed); isProject && packed.Handout != nil {
				a.keepEdition(packed.Handout.Edition)
			}
			if exported, noted := any(result).(*worker.Written); noted && len(exported.Notes) > 0 {
				a.inform(strings.Join(exported.Notes, " "))
			}
		})
	})
}

// downloadRows saves a small table that the page already has.
func (a *App) downloadRows(name string, rows [][]string) {
	var text bytes.Buffer
	out := dataset.NewWriter(&text)
	for _, row := range rows {
		out.Row(row...)
	}
	_ = out.Flush() // a buffer does not fail
	a.host.Download(name, a.host.NewFile(name, text.Bytes()).Blob)
}

// DownloadRuns saves a comparison of classifiers as CSV.
func (a *App) DownloadRuns(found *classify.Findings) {
	rows := [][]string{{"model", "accuracy", "log loss", "measured on"}}
	for _, run := range found.Runs {
		if run.Known {
			rows = append(rows, []string{run.Name, bayes.FormatExact(run.Accuracy), run.LogLoss.String(), run.Basis})
		}
	}
	a.downloadRows("models.csv", rows)
}

// DownloadPoints saves a plot's numbers as CSV.
func (a *App) DownloadPoints(p *plot.Plot) {
	rows := [][]string{{"series", p.X.Title, cmp.Or(p.Y.Title, "height")}}
	for _, s := range p.Series {
		for i, y := range s.Y {
			rows = append(rows, []string{s.Name, bayes.FormatExact(s.X[i]), bayes.FormatExact(y)})
		}
	}
	a.downloadRows(p.Title+".csv", rows)
}

// DownloadPicture saves the SVG element with this id, as it shows, as "svg" or "png".
func (a *App) DownloadPicture(id, title, format string) {
	a.host.Picture(id, func(svg Blob) { a.savePicture(title+"."+format, svg) })
}

func (a *App) savePicture(name string, svg Blob) {
	if !strings.HasSuffix(name, ".png") {
		a.host.Download(name, svg)
		return
	}
	a.host.Rasterise(svg, func(png Blob, err error) {
		if err != nil {
			a.report(fmt.Errorf("the browser cannot draw this as PNG (%w). Export SVG instead", err))
			return
		}
		a.host.Download(name, png)
	})
}
