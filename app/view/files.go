package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/model"
	"bayespad/app/state"
	"bayespad/bayes/dataset"
)

func exports(do *state.App) g.Node {
	offer := func(title, text string, formats ...option) g.Node {
		return h.Section(h.Class("stack tight"), h.Aria("label", title), div("heading", h.H3(g.Text(title)), span("muted small", text)),
			div("row", g.Map(formats, func(format option) g.Node { return button("button", format.Label, func() { do.Export(format.Value) }) })))
	}
	return div("stack",
		offer("A report", "Graph, tables, settings and results, as one page to print", option{".html", "Printable report"}),
		offer("The picture", "Each plot has its own SVG and PNG under it", option{".svg", "SVG"}, option{".png", "PNG"}, option{".tikz", "TikZ"}, option{".dot", "DOT"}),
		offer("The tables", "", option{".csv", "CSV"}, option{".md", "Markdown"}, option{".tex", "LaTeX"}),
		offer("For another program", "", option{".bif", "BIF"}, option{".xml", "XMLBIF"}, option{".net", "Hugin NET"}, option{".xdsl", "GeNIe XDSL"}),
		offer("A script that rebuilds it", "", option{".py", "pgmpy"}, option{".R", "bnlearn"}),
	)
}

func outlineEditor(text string, do *state.App) g.Node {
	return div("stack tight",
		paragraph("muted", "Each line is a node, after its parents. Chains such as A -> B -> C work too, and so does a model string such as [A][B|A]."),
		liveArea("Structure", text, do.TypeOutline, h.Rows("12"), h.Placeholder("flavor -> wrapper"), g.Attr("spellcheck", "false")),
		div("row", button("button primary", "Draw it", do.ApplyOutline)))
}

var separators = []option{{"", "Find it"}, {",", "Comma"}, {";", "Semicolon"}, {"\t", "Tab"}, {"|", "Bar"}, {"  ", "Aligned spaces"}, {" ", "Any spaces"}}

var encodings = []option{
	{"", "Unicode"}, {"windows-1252", "Western (Windows-1252)"}, {"macintosh", "Western (Mac)"}, {"windows-1250", "Central European (Windows-1250)"},
	{"iso-8859-2", "Central European (ISO-8859-2)"}, {"windows-1251", "Cyrillic (Windows-1251)"}, {"windows-1253", "Greek (Windows-1253)"},
	{"windows-1254", "Turkish (Windows-1254)"}, {"windows-1255", "Hebrew (Windows-1255)"}, {"windows-1256", "Arabic (Windows-1256)"},
	{"shift_jis", "Japanese (Shift JIS)"}, {"gb18030", "Chinese (GB 18030)"}, {"big5", "Chinese (Big5)"}, {"euc-kr", "Korean (EUC-KR)"},
	{"utf-16le", "UTF-16 LE, without a mark"}, {"utf-16be", "UTF-16 BE, without a mark"},
}

func labelOf(options []option, value string) string {
	if i := slices.IndexFunc(options, func(o option) bool { return o.Value == value }); i >= 0 {
		return options[i].Label
	}
	return value
}

// formatSummary says how a file was read.
func formatSummary(data *model.DataInfo) string {
	f := data.Format
	header := either(f.HeaderLine == dataset.NoHeader, "no header", "header on line "+strconv.Itoa(f.HeaderLine))
	switch {
	case f.Sheet != "":
		return "Sheet " + f.Sheet + " · " + header
	case f.Separator == "":
		return "ARFF · " + labelOf(encodings, f.Encoding)
	}
	return labelOf(separators, f.Separator) + " · " + header + " · " + labelOf(encodings, f.Encoding)
}

func formatEditor(f form, r *state.Rereading) g.Node {
	format, do := r.Format, f.Do
	return div("stack",
		paragraph("strong", r.Name),
		div("fields wide",
			g.If(r.Sheets != nil, captioned("Sheet", choice("Sheet", format.Sheet, optionsOf(r.Sheets), func(sheet string) { do.SetFormat(func(f *dataset.Format) { f.Sheet = sheet }) }))),
			g.If(r.Sheets == nil, g.Group{
				captioned("Separator", choice("Separator", format.Separator, separators, func(sign string) { do.SetFormat(func(f *dataset.Format) { f.Separator = sign }) })),
				captioned("Encoding", choice("Encoding", format.Encoding, encodings, func(name string) { do.SetFormat(func(f *dataset.Format) { f.Encoding = name }) })),
			}),
			f.captioned("header-line", "Header on line", when(format.HeaderLine > 0, strconv.Itoa(format.HeaderLine)), do.SetHeaderLine, h.Placeholder("Find it")),
		),
		checkbox("There is no header", format.HeaderLine == dataset.NoHeader, func(none bool) {
			do.SetFormat(func(f *dataset.Format) {
				if f.HeaderLine = 0; none {
					f.HeaderLine = dataset.NoHeader
				}
			})
		}),
		div("row", button("button primary", "Read it again", do.Reread)),
	)
}
