package state

import (
	"encoding/json"
	"fmt"
)

// Manual is the pages of the documentation.
type Manual []struct{ Name, Title, HTML string }

// HelpTop is the id of the start of the help's text.
const HelpTop = "help-top"

// fetchJSON reads one of the site's own files.
func (a *App) fetchJSON(name, what string, into any, then func(error)) {
	done := func(err error) {
		if err != nil {
			err = fmt.Errorf("cannot fetch %s (%w). Try again when you are online", what, err)
		}
		then(err)
	}
	a.host.Asset(name, func(file File, err error) {
		if err != nil {
			done(err)
			return
		}
		a.host.Text(file.Blob, func(text string) { done(json.Unmarshal([]byte(text), into)) })
	})
}

func (a *App) fetchManual() {
	if a.now.Manual != nil {
		return
	}
	manual := &Manual{}
	a.fetchJSON("manual.json", "the manual", manual, func(err error) {
		if a.report(err); err == nil {
			a.now.Manual = manual
		}
	})
}

// ShowHelp opens a page of the manual, or with no name the keys and the terms.
func (a *App) ShowHelp(page string) {
	if a.now.Dialog == HelpDialog {
		a.host.Reveal(HelpTop)
	}
	a.now.HelpPage = page
	a.ShowDialog(HelpDialog)
}
