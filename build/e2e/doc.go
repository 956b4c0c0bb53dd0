// Package e2e holds the tests that use the built site in a real browser, with
// real mouse and key events.
package e2e
