package stored_test

import (
	"os"
	"strings"
	"testing"

	empanel "bayespad/app/feature/em/panel"
	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/present/prose"
	"bayespad/app/project/drawing"
	"bayespad/app/project/stored"
)

func fixture(t *testing.T, name string) []byte {
	content, err := os.ReadFile("testdata/" + name)
	pagetest.Must(t, err)
	return content
}

// These files were stored by format 1, and must open in every release. Never rewrite them.
func TestFormat1OpensForEver(t *testing.T) {
	fromFile := pagetest.New()
	fromFile.App.Opener.Receive(fromFile.NewFile("format1.json", fixture(t, "format1.json")))
	for _, h := range []*pagetest.Host{fromFile, pagetest.Follow(strings.TrimSpace(string(fixture(t, "format1.link"))))} {
		s := h.Settle()
		pagetest.WantTable(t, s, "coat", "[cat][0.60 0.40] [dog][0.50 0.50]")
		pagetest.WantTable(t, s, "mood", "[cat][0.25 0.75] [dog][0.90 0.10]")
		p := s.Project
		p.Editions = nil // opening adds the one that may have been shared
		got, _, _ := strings.Cut(strings.Replace(string(stored.Of(p).Encode(true)), `"bayespad": 3`, `"bayespad": 1`, 1), `"data"`)
		if !strings.HasPrefix(string(fixture(t, "format1.json")), got) {
			t.Errorf("it opens as %s", got)
		}
	}
}

// A hand-in needs the same version, and the same sample, in every release.
func TestFormat1HandInsGradeForEver(t *testing.T) {
	for name, total := range map[string]float64{"format1": 3, "format1-sampled": 1} {
		text := fixture(t, name+".handin.json")
		h := pagetest.New()
		h.App.Opener.Receive(h.NewFile(name, fixture(t, name+".json")))
		h.Settle()
		h.App.Opener.Receive(h.NewFile("hand-in", text))
		if book := h.Settle().Gradebook.Result; len(book.Students) != 1 || book.Students[0].Total != total {
			t.Errorf("%s gives %+v", name, book)
		}
	}
}

func opened(t *testing.T, name string) *pagetest.Host {
	h := pagetest.New()
	h.App.Opener.Receive(h.NewFile(name, fixture(t, name)))
	h.Settle()
	return h
}

// Format 1 held EM's counts by place alone. These are one step on the candy, where P(bag = one) is 0.6124.
func TestFormat1EMFollowsEdits(t *testing.T) {
	h := opened(t, "format1-em.json")
	h.App.SetNotes("This stores it as format 2.")
	h.Settle()
	h = h.Reload()
	h.Canvas.Editor.PromoteState(2, 1)
	pagetest.Must(t, h.Canvas.Editor.RenameState(1, 0, "first"))
	s := h.Settle()
	pagetest.WantTable(t, s, "bag", "[][0.61 0.39]")
	pagetest.WantTable(t, s, "flavor", "[first][0.33 0.67] [two][0.61 0.39]")
	if !pagetest.Show(h, page.TablesTab, empanel.Section).Status.Result.Current {
		t.Error("EM's record is taken for outdated")
	}
}

func TestFormat1KeepsTheTruthOfASample(t *testing.T) {
	s := opened(t, "format1-truth.json").Settle()
	pagetest.WantNear(t, "the true P(bent)", s.Tables.Result.Tables[0].Rows[0].True[0], 0.3, 0)
	pagetest.WantNear(t, "the true P(toss | bent)", s.Tables.Result.Tables[1].Rows[0].True[0], 0.8, 0)
	if !s.Project.Network.HasWholeTruth() {
		t.Error("the next sample would come from estimates")
	}
}

// In format 1 the counts 1,500 and 4,5 were 1.5 and 4.5.
func TestFormat1CommasStayDecimalMarks(t *testing.T) {
	pagetest.WantTable(t, opened(t, "format1-commas.json").Reload().Settle(), "coin", "[][0.25 0.75]")
}

func TestAFormat1AssignmentCanBeEditedBeforeItIsGraded(t *testing.T) {
	h := opened(t, "format1.json").Reload()
	h.App.Graph.RemoveArc(drawing.Arc{From: 1, To: 2})
	h.Settle()
	h = h.Reload()
	h.App.Opener.Receive(h.NewFile("hand-in", fixture(t, "format1.handin.json")))
	pagetest.WantTotals(t, h, "Ada 3 + ? of 5")
}

// Format 1 named a bin by twelve digits of its edges, and evidence and typed rows have those names.
func TestFormat1KeepsTheNamesOfItsBins(t *testing.T) {
	const document = `{"bayespad": 1, "readings": {"x": {"role": "numeric", "bins": 3, "equalWidth": true}},
		"nodes": [{"name": "x", "observed": "≤ 5.83333333333"},
			{"name": "y", "parents": ["x"], "typed": [{"given": {"x": "≤ 5.83333333333"}, "cells": {"true": "0.9"}}]}],
		"data": {"name": "typed", "columns": ["x"], "rows": [["4.3"], ["6"], ["8.9"]]}}`
	h := pagetest.New()
	h.App.Opener.Receive(h.NewFile("bins.json", []byte(document)))
	h.Settle()
	for _, h := range []*pagetest.Host{h, h.Reload()} {
		pagetest.WantNear(t, "P(y | the first bin)", h.Settle().Beliefs.Result.Nodes[2].Log[0].P(), 0.9, 1e-9)
	}
}

// Format 1 had plain text. The hand-in names the version that the prompts had no part in.
func TestFormat1NotesAndPromptsReadAsTheyDid(t *testing.T) {
	const text = "# 1: is 2*3*4 worth $5 or 6$?\n1. See a_b_ in C:\\*.csv"
	old, err := stored.Decode(fixture(t, "format1.json"))
	pagetest.Must(t, err)
	old.Notes = text
	old.Assignment.Questions[0].Prompt = text
	h := pagetest.New()
	h.App.Opener.Receive(h.NewFile("old.json", old.Encode(false)))
	h.Settle()
	h.App.SetTitle("This stores it as format 2.")
	h.Settle()
	h = h.Reload()
	p := h.Settle().Project
	for _, markdown := range []string{p.Notes, p.Assignment.Questions[0].Prompt} {
		if markdown == text || prose.HTML(markdown) != "<p>"+text+"</p>" {
			t.Errorf("%q shows as %q", markdown, prose.HTML(markdown))
		}
	}
	h.App.Opener.Receive(h.NewFile("hand-in", fixture(t, "format1.handin.json")))
	book := h.Settle().Gradebook.Result
	if len(book.Students) != 1 || book.Students[0].Total != 3 {
		t.Errorf("the hand-in gives %+v", book)
	}
}
