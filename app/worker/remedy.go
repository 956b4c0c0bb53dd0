package worker

import "errors"

// Remedy names another way to an answer, which the page can offer as a button.
type Remedy string

type remedied struct {
	error
	remedy Remedy
}

// WithRemedy marks an error. The mark comes with it over the wire.
func WithRemedy(err error, remedy Remedy) error { return remedied{error: err, remedy: remedy} }

// RemedyOf is empty for an error that has none.
func RemedyOf(err error) Remedy {
	marked, _ := errors.AsType[remedied](err)
	return marked.remedy
}
