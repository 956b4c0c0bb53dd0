package session

import (
	"bayespad/app/present/parse"
	"bayespad/app/project/choice"
	"bayespad/app/project/workspace"
	"bayespad/bayes"
)

// Choose changes some of the workspace's choices, as one step that Undo reverses.
func (s *Session) Choose(changes ...choice.Change) { s.ChooseAs("", changes...) }

// ChooseInRun is Choose for typing, sliding or stepping: a run of changes to one choice is one step.
func (s *Session) ChooseInRun(changes ...choice.Change) { s.ChooseAs(changes[0].Name, changes...) }

// ChooseAs is to Choose what EditAs is to Edit.
func (s *Session) ChooseAs(kind string, changes ...choice.Change) {
	next := s.Project
	next.Choices = choice.Apply(next.Choices, changes...)
	s.EditWithoutNotice(kind, next)
}

// TypeWhole returns the command that takes a whole number as it was typed. Blank text takes a default that stands for none.
func (s *Session) TypeWhole(key choice.Whole) func(text string) error {
	return func(text string) error {
		if key.Default < key.Least && bayes.Clean(text) == "" {
			s.Choose(key.To(key.Default))
			return nil
		}
		number, err := parse.Whole(text, key.Least, key.Most)
		if err == nil {
			s.Choose(key.To(number))
		}
		return err
	}
}

// withGuessesKept stores what has been guessed so far, so that this edit, or a later one, cannot make it come out otherwise.
func (s *Session) withGuessesKept(next workspace.Workspace) workspace.Workspace {
	before := s.Project
	if next.Network != before.Network {
		next.Network = next.Network.WithPresentStates(s.Graph.States)
	}
	if data := s.Data(); data != nil && next.Model != before.Model && next.Data == before.Data && before.Class == "" {
		next.GuessedClass = data.Class
	}
	return next
}
