package ui

import (
	"io"

	g "maragu.dev/gomponents"
)

// Event is what the page reports. Each kind of event fills some of it.
type Event struct {
	Value   string // of a form control; the text of a paste
	Checked bool
	Key     Key
	Pointer Pointer
	Box     Box
	// answer takes the options of a long Choice.
	answer *string
}

// Key is a key press. Ctrl stands for Command too.
type Key struct {
	Name             string
	Ctrl, Shift, Alt bool
	Typing           bool // the focus is in a text box
	// Claimed holds where the keyboard has gone to a control that has its own use for this key, as a slider has for an arrow.
	Claimed bool
}

// Pointer is a mouse, finger or wheel, placed within the nearest data-surface.
type Pointer struct {
	ID, Button     int
	X, Y           float64
	WheelX, WheelY float64
	Ctrl, Shift    bool
}

// Box is an element's inner size and how far it is scrolled.
type Box struct{ Width, Height, Left, Top float64 }

// listener is an attribute that refers to a handler. Handlers live in their
// component's frame and nowhere else, so they go when it does.
type listener struct {
	event  string
	handle func(Event) bool
}

func (listener) Type() g.NodeType { return g.AttributeType }

func (l listener) Render(w io.Writer) error {
	f, live := w.(*frame)
	if !live {
		return nil
	}
	// The reference names the control, whose label may not be written yet, so it is filled in last.
	f.WriteString(" data-on-" + l.event + `="` + f.id + " ")
	f.listeners = append(f.listeners, placedListener{listener: l, offset: f.Len()})
	f.WriteString(blankKey + `"`)
	return nil
}

func on(event string, handle func(Event)) g.Node {
	return listener{event: event, handle: func(e Event) bool { handle(e); return true }}
}

// OnClick handles a click, or its keyboard equivalent.
func OnClick(handle func()) g.Node { return on("click", func(Event) { handle() }) }

// OnPick handles a click on any button within that has a value, as in HTML that was made elsewhere.
func OnPick(handle func(value string)) g.Node {
	return on("click", func(e Event) {
		if e.Value != "" {
			handle(e.Value)
		}
	})
}

// OnFocus handles the gain of focus.
func OnFocus(handle func()) g.Node { return on("focusin", func(Event) { handle() }) }

// OnBlur handles the loss of focus.
func OnBlur(handle func()) g.Node { return on("focusout", func(Event) { handle() }) }

// OnInput handles each new value of a text box, a slider or a select.
func OnInput(handle func(value string)) g.Node { return on("input", func(e Event) { handle(e.Value) }) }

// OnCheck handles a checkbox or a radio button.
func OnCheck(handle func(checked bool)) g.Node {
	return on("input", func(e Event) { handle(e.Checked) })
}

// OnKey handles a key press. A key that it declines goes on to the ancestors.
func OnKey(handle func(Key) bool) g.Node {
	return listener{event: "keydown", handle: func(e Event) bool { return handle(e.Key) }}
}

// OnPaste handles pasted text. Text that it declines goes on to the ancestors.
func OnPaste(handle func(text string, typing bool) bool) g.Node {
	return listener{event: "paste", handle: func(e Event) bool { return handle(e.Value, e.Key.Typing) }}
}

// PointerEvent is a kind of event that reports a Pointer.
type PointerEvent string

// After a press, the surface gets the moves and the release.
const (
	Press       PointerEvent = "pointerdown"
	Move        PointerEvent = "pointermove"
	Release     PointerEvent = "pointerup"
	Interrupt   PointerEvent = "pointercancel"
	DoubleClick PointerEvent = "dblclick"
	Wheel       PointerEvent = "wheel"
)

// OnPointer handles one kind of pointer event.
func OnPointer(event PointerEvent, handle func(Pointer)) g.Node {
	return on(string(event), func(e Event) { handle(e.Pointer) })
}

// OnSwipe handles a quick stroke of one finger to the left or to the right.
func OnSwipe(handle func(toLeft bool)) g.Node {
	return on("swipe", func(e Event) { handle(e.Value == "left") })
}

// OnScroll handles the element's scrolling.
func OnScroll(handle func(Box)) g.Node { return on("scroll", func(e Event) { handle(e.Box) }) }

// OnResize handles the element's first size, and each later one.
func OnResize(handle func(Box)) g.Node { return on("resize", func(e Event) { handle(e.Box) }) }

// OnClose handles a dialog that the browser has closed, as it does on Escape.
func OnClose(handle func()) g.Node { return on("close", func(Event) { handle() }) }

// OnFocusRemoved handles the loss of a focused element within, which a patch took out of the page.
// Such an element gets no OnBlur.
func OnFocusRemoved(handle func()) g.Node { return on("focusremoved", func(Event) { handle() }) }

// OnFollow handles a click on a link. If it declines, the browser follows the link.
func OnFollow(handle func() bool) g.Node {
	return listener{event: "click", handle: func(Event) bool { return handle() }}
}
