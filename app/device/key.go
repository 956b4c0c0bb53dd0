package device

import "strings"

// Key is a key press. Ctrl stands for Command too.
type Key struct {
	Name             string
	Ctrl, Shift, Alt bool
	Typing           bool // the focus is in a text box
	// Claimed holds where the keyboard has gone to a control that has its own use for this key, as a slider has for an arrow.
	Claimed bool
}

func (k Key) String() string {
	name := k.Name
	if len(name) == 1 {
		name = strings.ToUpper(name)
	}
	if k.Ctrl && k.Shift {
		name = "Shift+" + name
	}
	if k.Ctrl {
		name = "Ctrl+" + name
	}
	return name
}
