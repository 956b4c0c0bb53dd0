module bayespad

go 1.26.0

require (
	github.com/alecthomas/kong v1.17.0
	github.com/chromedp/cdproto v0.160.1
	github.com/chromedp/chromedp v0.24.0
	github.com/google/go-cmp v0.7.0
	github.com/yuin/goldmark v1.8.8
	golang.org/x/text v0.44.0
	gonum.org/v1/gonum v0.18.0
	maragu.dev/gomponents v1.4.0
	pgregory.net/rapid v1.3.0
)

require github.com/go-json-experiment/json v0.0.0-20260213210345-44df1a37e875 // indirect
