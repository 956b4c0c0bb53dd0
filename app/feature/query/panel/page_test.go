package panel_test

import (
	"strings"
	"testing"

	"bayespad/app/pagetest"
)

// The figures in these tests are Russell and Norvig's.
func TestBothCallsGiveABurglary(t *testing.T) {
	u := pagetest.Open(t, "#example=burglary")
	u.Press("JohnCalls = true", "MaryCalls = true")
	u.Node("Burglary").Want("true 0.284")
	u.Reload()
	u.ShowTab("Query")
	u.Tick("Find the most probable explanation")
	u.Choose("Ask about a node", "Burglary")
	u.Region("The answer").Want("true 0.284 false 0.716")
	u.Panel().Want("The evidence has probability 0.00208", "Burglary = false Earthquake = false Alarm = true")
	u.Choose("Ask about a node", "Earthquake")
	u.Region("The answer").Want("false false 0.540") // (0.000628 + 0.000498) / 0.002084
	u.Press("Share")
	pagetest.Open(t, u.Link()).Node("Burglary").Want("0.284")
	u.Press("Close", "JohnCalls = true", "Clear evidence")
	u.Node("Burglary").Want("true 0.001")
}

func TestStepThroughAQuery(t *testing.T) {
	u := pagetest.Open(t, "#example=burglary")
	u.Press("JohnCalls = true", "MaryCalls = true")
	u.ShowTab("Query")
	u.Press("Working")
	u.Choose("Ask about a node", "Burglary")
	u.Press("Next step")
	u.Panel().Want("2. Sum out Alarm", "true true 0.5985")
	u.Press("Eliminate Earthquake sooner", "All steps")
	u.Panel().Want("2. Sum out Earthquake", "true 0.0005922 0.2842 false 0.001492 0.7158")
	u.Tick("Enumeration")
	u.Press("All steps")
	u.Panel().Want("4 terms, with the sum 0.0005922", "0.2842")
}

func TestTheQueryIsAboutTheChosenNodeAlone(t *testing.T) {
	u := pagetest.Open(t, "#example=burglary")
	u.ShowTab("Query")
	u.Panel().Want("Choose a node to ask about")
	u.Choose("Ask about a node", "Earthquake")
	u.Region("The answer").Want("true 0.002")
	u.Button("Remove Burglary").WantCount(0)
}

// Given the alarm, neither calls with probability 0.1 × 0.3.
func TestQueryTakesEventsAndSets(t *testing.T) {
	u := pagetest.Open(t, "#example=burglary")
	u.Press("Alarm = true")
	u.ShowTab("Query")
	u.Fill("Event", "johncalls or MaryCalls")
	u.Find(".equation").Want("= 0.970")
	u.Fill("Event", "JohnCalls or")
	u.Find("[role=alert]").Want("lacks a value")

	u.Press("Independence")
	u.Choose("Add to X", "Earthquake")
	u.Choose("Add to Y", "JohnCalls")
	u.Find(".verdict").Want("No.")
	u.Choose("Condition on a node", "Alarm")
	u.Find(".verdict").Want("{Burglary, Earthquake} and {JohnCalls, MaryCalls} are d-separated given Alarm")
}

// Neither happens with (0.9 × 0.2 + 0.5 × 0.8) / 2 = 0.29.
func TestATypedEventIsKeptAndFollowsRenames(t *testing.T) {
	u := pagetest.Open(t, "#example=sprinkler")
	u.ShowTab("Query")
	u.Fill("Event", "Rain = true or Sprinkler = true")
	u.WantKept(func(u *pagetest.User) { u.Find(".equation").Want("= 0.710") })

	u.SelectNode("Rain")
	u.Key("F2")
	u.Enter("Light or heavy rain")
	u.ShowTab("Tables")
	u.Fill("State 1", "falls")
	u.ShowTab("Query")
	u.WantKept(func(u *pagetest.User) {
		u.Control("Event").Want("Light or heavy rain", "falls")
		u.Find(".equation").Want("= 0.710")
	})
}

func TestAnEventThatIsStillBeingTypedOutlastsAReload(t *testing.T) {
	u := pagetest.Open(t, "#example=sprinkler")
	u.ShowTab("Query")
	u.Control("Event").Click()
	u.Type("Rain or Sprinkler")
	u.Reload()
	u.Find(".equation").Want("= 0.710")
}

func TestLaTeXIsCopiedWhole(t *testing.T) {
	u := pagetest.Open(t, "#example=burglary")
	u.ShowTab("Query")
	u.Fill("Event", "JohnCalls or MaryCalls or Burglary or Earthquake or Alarm")
	u.Find(".equation").Want("…")
	u.Press("Copy LaTeX")
	if got := u.Clipboard(); !strings.Contains(got, "Alarm") || strings.Contains(got, "…") {
		t.Errorf("the event was copied as %s", got)
	}

	u = pagetest.Open(t, "")
	u.Paste("a, b, c, d, e -> f")
	u.Tick("Beliefs")
	u.Press("a = true", "b = true", "c = true", "d = true", "e = false")
	u.ShowTab("Query")
	u.Fill("Event", "f")
	u.Find(".equation").Want("evidence")
	u.Press("Copy LaTeX")
	if got := u.Clipboard(); !strings.Contains(got, "d = true, e = false") {
		t.Errorf("the evidence was copied as %s", got)
	}
}
