package pagetest

import (
	"strconv"

	"bayespad/app/ui"
)

// Press clicks the buttons with these names, in turn.
func (u *User) Press(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.Button(name).Click()
	}
}

// ShowTab switches to a tab.
func (u *User) ShowTab(name string) {
	u.t.Helper()
	u.Tab(name).Click()
}

// Tick clicks the check boxes or radio buttons with these labels, in turn.
func (u *User) Tick(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.Control(label).Click()
	}
}

// Enter types each text where the focus is, and presses Enter after it.
func (u *User) Enter(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		u.Type(text)
		u.Key("Enter")
	}
}

// Fill replaces the text of a box, and presses Enter.
func (u *User) Fill(label, text string) {
	u.t.Helper()
	u.Control(label).Click()
	u.Enter(text)
}

// Slide puts a slider some steps from its left end, or if they are negative from its right end, which is -1.
func (u *User) Slide(label string, steps int) {
	u.t.Helper()
	slider := u.Control(label).reach()
	end := attribute(slider[0], "min")
	if steps < 0 {
		end = attribute(slider[0], "max")
		steps++
	}
	from, err := strconv.Atoi(end)
	Must(u.t, err)
	u.moveFocus(slider)
	u.send(slider, "input", ui.Event{Value: strconv.Itoa(from + steps)})
	u.settle()
}

// AddNodes draws nodes with these names.
func (u *User) AddNodes(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.Press("Add node")
		u.Control("Node name").WantFocus()
		u.Enter(name)
	}
}

// SelectNode clicks a node's name.
func (u *User) SelectNode(name string) {
	u.t.Helper()
	u.Node(name).Find(".name").Click()
}

// Connect draws an arc, by a click on the dot under one node and a click on the other.
func (u *User) Connect(from, to string) {
	u.t.Helper()
	u.Node(from).Find(".handle-grip").Click()
	u.Node(to).Click()
}

// Smooth chooses Laplace smoothing, from the switch in Tables or the select in Classify.
func (u *User) Smooth() {
	u.t.Helper()
	const laplace = "Bayes optimal (Laplace)"
	if u.Control("Estimator").Count() > 0 {
		u.Choose("Estimator", laplace)
	} else {
		u.Tick(laplace)
	}
}

// Link is the one in the open Share dialog.
func (u *User) Link() string {
	u.t.Helper()
	u.Control("Link").Want("#project=")
	return u.Control("Link").Text()
}

// SharedLink opens Share for the project's link, and closes it again. The link has the user's own rows only if withRows holds.
func (u *User) SharedLink(withRows bool) string {
	u.t.Helper()
	u.Press("Share")
	rows := u.Control("Include my data rows")
	if rows.Count() > 0 && matches(rows.all()[0], "[checked]") != withRows {
		rows.Click()
	}
	if states := u.Control("Include these states"); states.Count() > 0 && !matches(states.all()[0], "[checked]") {
		states.Click()
	}
	link := u.Link()
	u.Press("Close")
	return link
}

// WantKept runs a check on the page as it is, on its link in another browser, and after a reload.
func (u *User) WantKept(check func(*User)) {
	u.t.Helper()
	check(u)
	check(Open(u.t, u.SharedLink(true)))
	u.Reload()
	check(u)
}
