package pagetest

import (
	"errors"
	"strings"

	"bayespad/app/device"
)

// NewTab is one that the page has opened, with the file that it has for it.
type NewTab struct {
	Address string
	File    device.Blob
}

// Visit loads the tab, with storage of its own, and settles.
func (t NewTab) Visit() *Host {
	site, fragment, _ := strings.Cut(t.Address, "#")
	h := StartVisit(&Storage{}, device.Place{Site: site, Fragment: fragment})
	h.handed = t.File
	h.Settle()
	return h
}

// HandOver implements device.Host.
func (h *Host) HandOver(address string, done func(error)) (give func(device.Blob)) {
	if h.BlocksTabs {
		h.later(func() { done(errors.New("the browser did not allow that")) })
		return func(device.Blob) {}
	}
	h.NewTab = NewTab{Address: address}
	return func(file device.Blob) {
		h.NewTab.File = file
		h.later(func() { done(nil) })
	}
}

// TakeOver implements device.Host.
func (h *Host) TakeOver(done func(device.File, error)) {
	h.later(func() {
		content, isHanded := h.handed.([]byte)
		if !isHanded {
			done(device.File{}, errors.New("no page has any for this tab"))
			return
		}
		done(h.NewFile("", content), nil)
	})
}
