package state

// Dialog is a window over the page, by its title. The empty Dialog is none.
type Dialog string

// The dialogs.
const (
	ExamplesDialog Dialog = "Examples"
	OpenDialog     Dialog = "Open"
	ShareDialog    Dialog = "Share"
	ExportDialog   Dialog = "Export"
	FormatDialog   Dialog = "How the file is read"
	OutlineDialog  Dialog = "The network as text"
	HelpDialog     Dialog = "Help"
	AboutDialog    Dialog = "Title and notes"
)

// Shell is the state of the page around the project.
type Shell struct {
	Site     string // the page's address
	Embedded bool   // in a course page
	Framed   bool   // in any frame, compact or not
	Opening  bool
	Saving   Saving

	Dialog    Dialog
	Gallery   *Gallery
	Library   *Library
	Doomed    string // the project whose deletion waits to be confirmed
	Sharing   Sharing
	Rereading *Rereading
	Outline   string
	Manual    *Manual
	HelpPage  string

	TourStop int // counted from 1, or zero
	Side     Side
}

// ShowDialog opens a dialog.
func (a *App) ShowDialog(dialog Dialog) {
	a.Dismiss()
	a.now.Dialog = dialog
	switch dialog {
	case ExamplesDialog:
		a.withGallery(a.drawGallery)
	case HelpDialog:
		a.fetchManual()
	case OpenDialog:
		a.Doom("")
		a.now.Library = nil
		a.listProjects()
	case ShareDialog:
		a.now.Sharing = Sharing{Public: a.now.Sharing.Public} // rows are ticked in anew each time
		a.worker.paused = false
	default:
	}
}

// CloseDialog goes back to the page.
func (a *App) CloseDialog() {
	a.CommitDraft()
	a.now.Dialog = ""
}
