package view

import (
	"math"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/classify"
	"bayespad/app/present/diagram"
)

// pulls draws log-odds as bars on either side of a line.
func pulls(title string, p *classify.Pulls) g.Node {
	if p == nil || len(p.Bars) == 0 {
		return nil
	}
	return div("stack tight", h.H3(g.Text(title)),
		numbers(title, "dense pulls",
			g.Group{heads("value"), h.Th(h.Scope("col"), h.Width("42%"), div("sides", span("", "← "+p.Against), span("", p.For+" →"))), columnHead("total", "log-odds")},
			g.Map(p.Bars, func(bar classify.Pull) g.Node {
				return h.Tr(h.Th(h.Scope("row"), h.Title(bar.Name), g.Text(bar.Name)),
					h.Td(h.SVG(aria("hidden", true),
						g.El("rect", class(when(bar.Share < 0, "against")), g.Attr("x", number(50+50*min(bar.Share, 0))+"%"), attr("y", 6), h.Width(number(50*math.Abs(bar.Share))+"%"), attr("height", 15)),
						g.El("rect", h.Class("middle"), g.Attr("x", "50%"), attr("width", 1), h.Height("100%")))),
					h.Td(h.Class("total"), g.Text(bar.Text)))
			})))
}

// picture draws attributes as pixels. Negative ones are dots, so that colour is not the only signal.
func picture(image *classify.Image) g.Node {
	if image == nil {
		return nil
	}
	const shades = 10
	var outlines [2*shades + 1][]byte
	for i, pixel := range image.Pixels {
		shade, shape := shades+int(math.Round(float64(min(max(pixel, -1), 1))*shades)), "h1v1h-1z"
		if shade < shades {
			shape = "m.05.5a.45.45 0 1 0 0-.01z"
		}
		outlines[shade] = append(outlines[shade], "M"+strconv.Itoa(i%image.Width)+" "+strconv.Itoa(i/image.Width)+shape...)
	}
	size := diagram.Box{Width: float64(image.Width), Height: float64((len(image.Pixels) + image.Width - 1) / image.Width)}
	return h.Figure(h.Class("pixels"),
		h.SVG(viewBox(size), h.Role("img"), h.Aria("label", "Image: "+image.Title), each(outlines[:], func(shade int, d []byte) g.Node {
			return g.If(shade != shades && d != nil,
				g.El("path", class(when(shade < shades, "against")), attr("opacity", math.Abs(float64(shade-shades))/shades), g.Attr("d", string(d))))
		})),
		h.FigCaption(g.Text(image.Title)))
}
