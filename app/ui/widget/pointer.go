package widget

import (
	g "maragu.dev/gomponents"

	"bayespad/app/session/gesture"
	"bayespad/app/ui"
)

// OnPointer hands one kind of pointer event to a command.
func OnPointer(event ui.PointerEvent, command func(gesture.Pointer)) g.Node {
	return ui.OnPointer(event, func(p ui.Pointer) { command(gesture.Pointer(p)) })
}
