package main

import (
	"cmp"
	"errors"
	"os"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

type estimatorFlags struct {
	Estimator  *string `enum:"ml,map,bayes" placeholder:"ml|map|bayes" help:"Maximum likelihood (the default), MAP or Bayes optimal."`
	Alpha      *count  `xor:"prior" placeholder:"A" help:"The prior's α for each cell (default 1)."`
	Ess        *count  `xor:"prior" placeholder:"S" help:"An equivalent sample size (BDeu), in place of α."`
	PlainPrior bool    `help:"Leave the class, or any node without parents, at maximum likelihood."`
}

// apply changes the settings that the flags name.
func (f estimatorFlags) apply(e *estimate.Estimator) (notes []string, err error) {
	if f.Estimator != nil {
		e.Method = estimate.Method(*f.Estimator)
	}
	if f.Alpha != nil {
		e.Strength, e.BDeu = float64(*f.Alpha), false
	}
	if f.Ess != nil {
		e.Strength, e.BDeu = float64(*f.Ess), true
	}
	e.PlainPrior = e.PlainPrior || f.PlainPrior
	if e.Method == estimate.ML && (f.Alpha != nil || f.Ess != nil) {
		notes = []string{"Maximum likelihood uses no prior. Add --estimator bayes or --estimator map for it to count."}
	}
	return notes, e.Validate()
}

type dataFlags struct {
	Data      string   `required:"" placeholder:"DATA" help:"A CSV, ARFF or .xlsx file."`
	Ignore    []string `sep:"none" placeholder:"COLUMN" help:"Leave a column out. May be repeated."`
	Weight    string   `placeholder:"COLUMN" help:"The column that says how often each row occurs."`
	Numeric   string   `enum:"bins,gaussian" default:"bins" placeholder:"bins|gaussian" help:"How a classifier models numeric columns."`
	Text      []string `sep:"none" placeholder:"COLUMN" help:"Read a column as a bag of words. May be repeated."`
	TextModel string   `enum:"counts,presence" default:"counts" placeholder:"counts|presence" help:"Multinomial or Bernoulli."`

	Separator  string `enum:",comma,semicolon,tab,bar,aligned,spaces" default:"" placeholder:"NAME" help:"comma, semicolon, tab, bar, aligned or spaces. By default it is found."`
	HeaderLine *int   `placeholder:"N" help:"The line with the names, or 0 if there is none. By default it is found."`
	Encoding   string `placeholder:"NAME" help:"For a file that is not Unicode, such as windows-1252."`
	Sheet      string `placeholder:"NAME" help:"The sheet of a workbook."`
}

func (f dataFlags) format() dataset.Format {
	signs := map[string]string{"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "aligned": "  ", "spaces": " "}
	format := dataset.Format{Separator: signs[f.Separator], Encoding: f.Encoding, Sheet: f.Sheet}
	if f.HeaderLine != nil {
		format.HeaderLine = cmp.Or(*f.HeaderLine, dataset.NoHeader)
	}
	return format
}

// apply reads the data into the engine, and makes it the model's.
func (f dataFlags) apply(e *worker.Engine, m *project.Model) (err error) {
	m.Data, err = load(e, f.Data, "", f.format())
	if err != nil {
		return err
	}
	header, err := model.Read{Source: m.Data, Columns: worker.Everything}.Run(e)
	if err != nil {
		return err
	}
	set := func(name string, role dataset.Role) error {
		c := bayes.Match([]string{name}, header.Names)[0]
		if c < 0 {
			return dataset.NoColumn(name, header.Names)
		}
		m.Readings = m.Readings.With(header.Names[c], dataset.Reading{Role: role})
		return nil
	}
	for _, name := range f.Ignore {
		err = errors.Join(err, set(name, dataset.Ignored))
	}
	for _, name := range f.Text {
		err = errors.Join(err, set(name, dataset.Text))
	}
	if f.Weight != "" {
		err = errors.Join(err, set(f.Weight, dataset.Count))
	}
	return err
}

// load reads a file into the engine, beside the one named keep.
func load(e *worker.Engine, path, keep string, format dataset.Format) (*project.Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	source := &project.Source{Name: path, File: path, Format: format}
	e.Input = file
	_, err = model.Load{Source: source, Size: info.Size(), Keep: &[]string{keep}}.Run(e)
	return source, err
}

// modelFlags are the flags of every command that learns from data.
type modelFlags struct {
	dataFlags      `embed:""`
	estimatorFlags `embed:""`
	JSON           bool `help:"Print JSON."`
}

func (f modelFlags) apply(e *worker.Engine, model *project.Model) (notes []string, err error) {
	notes, err = f.estimatorFlags.apply(&model.Estimator)
	if err != nil {
		return nil, err
	}
	return notes, f.dataFlags.apply(e, model)
}
