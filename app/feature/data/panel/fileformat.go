package panel

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/model"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// FormatDialog lets the user say how a file is written.
const FormatDialog session.Dialog = "How the file is read"

var separators = []ui.Option{
	{Value: "", Label: "Find it"},
	{Value: ",", Label: "Comma"},
	{Value: ";", Label: "Semicolon"},
	{Value: "\t", Label: "Tab"},
	{Value: "|", Label: "Bar"},
	{Value: "  ", Label: "Aligned spaces"},
	{Value: " ", Label: "Any spaces"},
}

var encodings = []ui.Option{
	{
		Value: "",
		Label: "Unicode",
	},
	{Value: "windows-1252", Label: "Western (Windows-1252)"},
	{Value: "macintosh", Label: "Western (Mac)"},
	{Value: "windows-1250", Label: "Central European (Windows-1250)"},
	{
		Value: "iso-8859-2",
		Label: "Central European (ISO-8859-2)",
	},
	{Value: "windows-1251", Label: "Cyrillic (Windows-1251)"},
	{Value: "windows-1253", Label: "Greek (Windows-1253)"},
	{
		Value: "windows-1254",
		Label: "Turkish (Windows-1254)",
	},
	{Value: "windows-1255", Label: "Hebrew (Windows-1255)"},
	{Value: "windows-1256", Label: "Arabic (Windows-1256)"},
	{
		Value: "shift_jis",
		Label: "Japanese (Shift JIS)",
	},
	{Value: "gb18030", Label: "Chinese (GB 18030)"},
	{Value: "big5", Label: "Chinese (Big5)"},
	{Value: "euc-kr", Label: "Korean (EUC-KR)"},
	{Value: "utf-16le", Label: "UTF-16 LE, without a mark"},
	{Value: "utf-16be", Label: "UTF-16 BE, without a mark"},
}

func labelOf(options []ui.Option, value string) string {
	if i := slices.IndexFunc(options, func(o ui.Option) bool { return o.Value == value }); i >= 0 {
		return options[i].Label
	}
	return value
}

// formatSummary says how a file was read.
func formatSummary(data *model.DataInfo) string {
	f := data.Format
	header := ui.Either(f.HeaderLine == dataset.NoHeader, "no header", "header on line "+strconv.Itoa(f.HeaderLine))
	switch {
	case f.Sheet != "":
		return "Sheet " + f.Sheet + " · " + header
	case f.Separator == "":
		return "ARFF · " + labelOf(encodings, f.Encoding)
	}
	return labelOf(separators, f.Separator) + " · " + header + " · " + labelOf(encodings, f.Encoding)
}

func (p *Panel) formatEditor() g.Node {
	f, r := widget.FormOf(p.Draft, p.Page), p.rereading
	format := r.Format
	return ui.Div("stack",
		ui.Paragraph("strong", r.Name),
		ui.Div("fields wide",
			g.If(r.Sheets != nil,
				ui.Captioned("Sheet",
					ui.Choice("Sheet",
						format.Sheet,
						ui.OptionsOf(r.Sheets),
						func(sheet string) { p.SetFormat(func(f *dataset.Format) { f.Sheet = sheet }) },
					),
				),
			),
			g.If(r.Sheets == nil, g.Group{
				ui.Captioned("Separator",
					ui.Choice("Separator",
						format.Separator,
						separators,
						func(sign string) { p.SetFormat(func(f *dataset.Format) { f.Separator = sign }) },
					),
				),
				ui.Captioned("Encoding",
					ui.Choice("Encoding",
						format.Encoding,
						encodings,
						func(name string) { p.SetFormat(func(f *dataset.Format) { f.Encoding = name }) },
					),
				),
			}),
			f.Captioned("header-line",
				"Header on line",
				ui.When(format.HeaderLine > 0, strconv.Itoa(format.HeaderLine)),
				p.SetHeaderLine,
				h.Placeholder("Find it"),
			),
		),
		ui.Checkbox("There is no header", format.HeaderLine == dataset.NoHeader, func(none bool) {
			p.SetFormat(func(f *dataset.Format) {
				f.HeaderLine = 0
				if none {
					f.HeaderLine = dataset.NoHeader
				}
			})
		}),
		ui.Div("row", ui.Button("button primary", "Read it again", p.Reread)),
	)
}

// Rereading is a file whose format the user is choosing.
type Rereading struct {
	Name   string
	Format dataset.Format
	Sheets []string

	file session.File
	then func(*project.Source)
}

// offerOptions says why a file cannot be read, and lets the user say how it is written.
func (p *Panel) offerOptions(cause error, r *Rereading) {
	p.Report(cause)
	if p.Dialog != FormatDialog {
		p.Notice.Action, p.Notice.Act = "Choose how to read it", func() {
			p.Dialog = FormatDialog
			p.rereading = r
			p.Notice.Action = ""
		}
	}
}

// ChangeFormat opens the choices for the file that is the data.
func (p *Panel) ChangeFormat() {
	if source, data := p.Project.Data, p.Data(); data != nil && source.File != "" {
		p.Nav.ShowDialog(FormatDialog)
		p.rereading = &Rereading{
			Name:   source.Name,
			Format: source.Format,
			Sheets: data.Sheets,
			file:   p.Worker.File(source.File),
			then:   p.describeAndAdopt,
		}
		p.rereading.Format.Sheet = data.Format.Sheet
	}
}

// SetFormat changes a choice.
func (p *Panel) SetFormat(change func(*dataset.Format)) {
	r := *p.rereading
	change(&r.Format)
	p.rereading = &r
}

// SetHeaderLine takes the line of the names as it was typed. Blank leaves it to be found.
func (p *Panel) SetHeaderLine(text string) error {
	line, err := 0, error(nil)
	if bayes.Clean(text) != "" {
		line, err = parse.Whole(text, 1, 1000)
	}
	if err == nil {
		p.SetFormat(func(f *dataset.Format) { f.HeaderLine = line })
	}
	return err
}

// Reread reads the file with the format that was chosen.
func (p *Panel) Reread() {
	if r := p.rereading; p.Form.Commit() {
		file := r.file
		file.ID, file.Name = p.Host.NewID(), r.Name
		p.read(file, r.Format, func(source *project.Source) {
			p.Nav.CloseDialog()
			r.then(source)
		})
	}
}
