package state

import (
	"slices"

	"bayespad/app/project"
)

// Tab is a page of the side panel.
type Tab string

// The tabs, by their titles.
const (
	TablesTab     Tab = "Tables"
	DataTab       Tab = "Data"
	ClassifyTab   Tab = "Classify"
	QueryTab      Tab = "Query"
	HypothesesTab Tab = "Hypotheses"
	AssignmentTab Tab = "Assignment"
)

// TabsOf lists a project's tabs in order. A student gets none that would give an answer away.
func TabsOf(p project.Project) []Tab {
	switch {
	case p.Solution == nil:
		return []Tab{TablesTab, DataTab, ClassifyTab, QueryTab, HypothesesTab, AssignmentTab}
	case p.Data == nil:
		return []Tab{AssignmentTab}
	}
	return []Tab{AssignmentTab, DataTab}
}

// Section is a part of a tab, by its title. The empty Section is the one that the tab opens on.
type Section string

// The sections of Tables.
const (
	LikelihoodSection Section = "Likelihood"
	ChainSection      Section = "Chain rule"
)

// ID is the id of the tab's button.
func (t Tab) ID() string { return "tab-" + string(t) }

// Section is the part of the open tab that shows.
func (s State) Section() Section { return s.sections.Get(s.Tab) }

// ShowTab opens a tab.
func (a *App) ShowTab(tab Tab) {
	if tab != a.now.Tab && slices.Contains(TabsOf(a.now.Project), tab) {
		// A grid that is shown anew is at its top.
		a.now.Tab, a.now.Windows.Data, a.now.Windows.Predictions = tab, Scroll{}, Scroll{}
	}
}

// ShowSection opens a part of a tab.
func (a *App) ShowSection(tab Tab, section Section) {
	if a.ShowTab(tab); section != a.now.Section() {
		a.now.sections, a.now.Windows.Predictions = a.now.sections.With(tab, section), Scroll{}
	}
}

// StepTab moves between the tabs with the arrow keys, Home and End.
func (a *App) StepTab(key string) bool {
	tabs := TabsOf(a.now.Project)
	at := slices.Index(tabs, a.now.Tab)
	next, isStep := map[string]int{"ArrowLeft": at + len(tabs) - 1, "ArrowRight": at + 1, "Home": 0, "End": len(tabs) - 1}[key]
	if isStep {
		a.ShowTab(tabs[next%len(tabs)])
		a.host.Focus(a.now.Tab.ID())
	}
	return isStep
}

// FocusTabs takes the keyboard past the canvas, where each node is a stop.
func (a *App) FocusTabs() { a.host.Focus(a.now.Tab.ID()) }
