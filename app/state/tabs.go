package state

import (
	"slices"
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
)

// Tabs lists the tabs in order.
var Tabs = []Tab{TablesTab, DataTab, ClassifyTab, QueryTab, HypothesesTab}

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
	if tab != a.now.Tab {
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
	at := slices.Index(Tabs, a.now.Tab)
	next, isStep := map[string]int{"ArrowLeft": at + len(Tabs) - 1, "ArrowRight": at + 1, "Home": 0, "End": len(Tabs) - 1}[key]
	if isStep {
		a.ShowTab(Tabs[next%len(Tabs)])
		a.host.Focus(a.now.Tab.ID())
	}
	return isStep
}
