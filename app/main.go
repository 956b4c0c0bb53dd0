//go:build js

// The wasm module of Bayespad. The page and its worker each run a copy.
package main

import (
	"bayespad/app/browser"
	"bayespad/app/feature/all"
	"bayespad/app/shell"
)

func main() {
	if browser.InWorker() {
		browser.Serve(all.Features.NewEngine(browser.Decode))
	} else {
		host := browser.NewPage()
		page := shell.New(host)
		host.Start(page.Session, page.Root)
	}
	select {}
}
