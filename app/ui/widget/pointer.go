package widget

import (
	g "maragu.dev/gomponents"

	"bayespad/app/session"
	"bayespad/app/ui"
)

// OnPointer hands one kind of pointer event to a command.
func OnPointer(event ui.PointerEvent, command func(session.Pointer)) g.Node {
	return ui.OnPointer(event, func(p ui.Pointer) { command(session.Pointer(p)) })
}
