package state

import "bayespad/bayes/phrase"

// Draft is text that is being typed, and is not yet part of the project. If it
// is refused, it stays in its field with the reason.
type Draft struct {
	Field, Text, Problem string
}

// Type records the text in a field, and the command that will take it.
func (a *App) Type(field, text string, commit func(string) error) {
	if a.now.Draft.Field != field {
		a.CommitDraft()
	}
	a.now.Draft, a.commitDraft = Draft{Field: field, Text: text}, commit
}

// CommitDraft hands the draft to its command, and reports whether none is left.
func (a *App) CommitDraft() bool {
	draft, commit := a.now.Draft, a.commitDraft
	if draft.Field == "" {
		return true
	}
	if draft.Problem != "" {
		return false
	}
	a.DiscardDraft()
	if err := commit(draft.Text); err != nil {
		draft.Problem = phrase.Sentence(err.Error())
		a.now.Draft, a.commitDraft = draft, commit
		a.report(err)
		return false
	}
	return true
}

// DiscardDraft puts the field back as it was.
func (a *App) DiscardDraft() {
	if a.now.Draft.Problem != "" {
		a.Dismiss()
	}
	a.now.Draft, a.commitDraft = Draft{}, nil
}

// FieldKey commits with Enter and discards with Escape. Enter then moves the
// focus to the element next, if that is named.
func (a *App) FieldKey(key, next string) bool {
	switch key {
	case "Enter":
		if a.CommitDraft() && next != "" {
			a.host.Focus(next)
		}
	case "Escape":
		if a.now.Draft.Field == "" {
			return false
		}
		a.DiscardDraft()
	default:
		return false
	}
	return true
}
