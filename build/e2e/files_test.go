package e2e

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestChooseHowAFileIsRead(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.drop(writeFile(t, "latin.csv", "fruit;kg,net\np\xeache;1,5\nlime;2,5\n"))
	p.want(notice, "line 2 is not UTF-8")
	p.click(button("Choose how to read it"))
	p.choose("Encoding", "Western (Windows-1252)")
	p.click(button("Read it again"))
	p.want(node("fruit"), "pêche lime 0.500 1/2")
	p.reload()
	p.click(tab("Data"))
	p.want(panel, "Semicolon · header on line 1 · Western")
	p.click(button("Change how the file is read"), control("There is no header"))
	p.choose("Separator", "Comma")
	p.click(button("Read it again"))
	p.want(node("column 2"), "net 0.333")
}

func TestPicturesAndTheReportKeepNamesAsText(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.upload(writeFile(t, "odd.csv", "=cost_%,<b>\"kind\"\n=1+1,a b\n(0; 5],a_b\n=1+1,a b\n"))
	p.click(button("Naïve Bayes"), button("Export"))
	wantPictures(t, p.download(button("SVG")), p.download(button("PNG")))
	printable := p.download(button("Printable report"))
	report := newProfile(t)
	report.must(chromedp.Do(report.ctx, chromedp.Navigate("file://"+printable)))
	report.want(css("h3"), `P(=cost_% | <b>"kind")`)
	report.wantCount(css("b"), 0)
}

func wantPictures(t *testing.T, svgPath, pngPath string) {
	t.Helper()
	if err := xml.Unmarshal([]byte(readFile(t, svgPath)), new(struct{})); err != nil {
		t.Error(err)
	}
	content, _ := os.ReadFile(pngPath)
	if picture, err := png.Decode(bytes.NewReader(content)); err != nil || picture.Bounds().Dx() < 500 {
		t.Errorf("the PNG is too small or broken: %v", err)
	}
}

func TestAPlotDownloads(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=candy-bags")
	save := func(format string) string { return p.download(css(".plot .saves button").withText(format)) }
	svg := save("SVG")
	wantPictures(t, svg, save("PNG"))
	if !strings.Contains(readFile(t, svg), `stroke="rgb(52, 81, 198)"`) ||
		!strings.Contains(readFile(t, save("CSV")), "all lime,5,0.624") {
		t.Error("the plot lost its colours or its numbers")
	}
}
