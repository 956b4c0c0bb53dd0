package pagetest

import "bayespad/app/device"

// Course is the course system around a tab. The zero Course is an ordinary page.
type Course struct {
	// Content is the assignment that the page carries.
	Content string
	System  func(function string, arguments ...string) string
	// Leave is what the page does as it is hidden or closed.
	Leave func(isClosing bool) (isAtRisk bool)
}

// Launch opens a package's page in a course system, and settles.
func Launch(storage *Storage, course Course) *Host {
	h := start(storage, device.Place{}, course)
	h.Settle()
	return h
}

// WholePage implements device.Course with a page that has no program.
func (h *Host) WholePage(done func(device.File, error)) {
	h.later(func() { done(h.NewFile("", []byte(`<head></head><script id="asset:none"></script>`)), nil) })
}

// Packaged implements device.Course.
func (h *Host) Packaged() string { return h.Course.Content }

// CourseSystem implements device.Course.
func (h *Host) CourseSystem() func(string, ...string) string { return h.Course.System }

// Spare implements device.Course.
func (h *Host) Spare(name string) string { return h.Storage.Spares[name] }

// SetSpare implements device.Course.
func (h *Host) SetSpare(name, text string) bool {
	if h.Storage.Refusal != nil {
		return false
	}
	if h.Storage.Spares == nil {
		h.Storage.Spares = map[string]string{}
	}
	h.Storage.Spares[name] = text
	return true
}

// OnLeaving implements device.Course.
func (h *Host) OnLeaving(leave func(bool) bool) { h.Course.Leave = leave }
