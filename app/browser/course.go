//go:build js

package browser

import (
	"syscall/js"
	"time"

	"bayespad/app/device"
)

func (p *Page) course() js.Value { return p.glue.Get("course") }

// WholePage implements device.Course.
func (p *Page) WholePage(done func(device.File, error)) { p.fetch("wholePage", "", done) }

// Packaged implements device.Course.
func (p *Page) Packaged() string { return p.course().Call("packaged").String() }

// CourseSystem implements device.Course.
func (p *Page) CourseSystem() func(function string, arguments ...string) string {
	system := p.course().Call("findSystem")
	if system.IsUndefined() {
		return nil
	}
	return func(function string, arguments ...string) string {
		values := []any{function}
		for _, argument := range arguments {
			values = append(values, argument)
		}
		return system.Invoke(values...).String()
	}
}

// Spare implements device.Course.
func (p *Page) Spare(name string) string { return p.course().Call("spare", name).String() }

// SetSpare implements device.Course.
func (p *Page) SetSpare(name, text string) bool {
	return p.course().Call("setSpare", name, text).Bool()
}

// OnLeaving implements device.Course.
func (p *Page) OnLeaving(leave func(isClosing bool) (isAtRisk bool)) {
	p.course().Call("onLeaving", js.FuncOf(func(_ js.Value, args []js.Value) any {
		defer p.show(time.Now())
		return leave(args[0].Bool())
	}))
}
