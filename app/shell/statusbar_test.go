package shell_test

import (
	"strings"
	"testing"

	"bayespad/app/device"
	"bayespad/app/pagetest"
	"bayespad/app/session"
)

func TestWorkThatTheBrowserWillForgetIsNotCalledSaved(t *testing.T) {
	h := pagetest.Visit(&pagetest.Storage{Fleeting: true}, device.Place{Fragment: "example=tennis-homework", Framed: true})
	h.App.Notice = nil
	h.Assignment.Respond(1, "2/9")
	state := h.Settle()
	if state.Saving != session.Fleeting {
		t.Errorf("the status is %v", state.Saving)
	}
	pagetest.WantNotice(t, state, "only for this visit")
	h.App.Notice.Act()
	h.Settle()
	if !strings.Contains(string(pagetest.OnlyDownload(h).Blob.([]byte)), "2/9") {
		t.Error("the download lacks the answer")
	}

	h.App.Notice = nil
	h.Assignment.Respond(1, "3/9")
	h.Settle()
	if h.App.Notice != nil {
		t.Errorf("it warns again: %+v", h.App.Notice)
	}
	answer := h.Reload().App.Project.Solution.Responses.Get(1).Text
	if answer != "3/9" {
		t.Errorf("a reload gives %q", answer)
	}
}
