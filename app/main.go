//go:build js

// The wasm module of Bayespad. The page and its worker each run a copy.
package main

import (
	"bayespad/app/browser"
	"bayespad/app/feature/all"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/app/view"
)

func main() {
	if browser.InWorker() {
		browser.Serve(all.Features.NewEngine(browser.Decode))
	} else {
		page := browser.NewPage()
		app, tree := state.New(page), ui.New(ui.RootID, page.Patch)
		page.Start(tree, app, func() ui.Component { return view.Page{State: app.Settle(), Do: app} })
	}
	select {}
}
