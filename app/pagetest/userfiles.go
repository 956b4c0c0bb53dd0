package pagetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"bayespad/app/device"
)

// File is a file on the user's disk.
type File struct{ Name, Content string }

// NewFile makes one.
func NewFile(name, content string) File { return File{Name: name, Content: content} }

// ReadFile reads one from the real disk.
func ReadFile(t *testing.T, path string) File {
	t.Helper()
	content, err := os.ReadFile(path)
	Must(t, err)
	return NewFile(filepath.Base(path), string(content))
}

// Example reads a file of web/examples.
func Example(t *testing.T, name string) File {
	t.Helper()
	return ReadFile(t, filepath.Join(projectRoot(), "web", "examples", name))
}

func projectRoot() string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..")
}

// Save writes the file to the real disk until the test ends, and gives its path.
func (f File) Save(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), f.Name)
	Must(t, os.WriteFile(path, []byte(f.Content), 0o600))
	return path
}

func (u *User) offer(file File) device.File { return u.host.NewFile(file.Name, []byte(file.Content)) }

// PickFile gives a file to the chooser that open brings up.
func (u *User) PickFile(file File, open func()) {
	u.t.Helper()
	u.host.Chosen = u.offer(file)
	open()
}

// PressAndPick presses a button that asks for a file, and gives it one.
func (u *User) PressAndPick(button string, file File) {
	u.t.Helper()
	u.PickFile(file, u.Button(button).Click)
}

// Upload opens a data file, and ends the test if the page does not take it.
func (u *User) Upload(file File) {
	u.t.Helper()
	u.PressAndPick("Upload data", file)
	u.Status().Want(file.Name)
}

// Drop drops files on the page, all at once.
func (u *User) Drop(files ...File) {
	var dropped []device.File
	for _, file := range files {
		dropped = append(dropped, u.offer(file))
	}
	u.host.App.Opener.Drop(dropped)
	u.settle()
}

// Download presses a button, and gives the file that it saves.
func (u *User) Download(button string) (file File) {
	u.t.Helper()
	clear(u.host.Downloads)
	u.Press(button)
	if len(u.host.Downloads) != 1 {
		u.t.Fatalf("%s saved %d files. The notice is: %s", button, len(u.host.Downloads), u.Notice().Text())
	}
	for name, content := range u.host.Downloads {
		file = NewFile(name, content)
	}
	return file
}

// CommandLine runs the program bayespad, and gives its output and its notes.
func CommandLine(t *testing.T, arguments ...string) (output, notes string) {
	t.Helper()
	var complaints strings.Builder
	program := exec.Command("go", append([]string{"run", "./app/cmd/bayespad"}, arguments...)...)
	program.Dir = projectRoot()
	program.Stderr = &complaints
	printed, err := program.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, &complaints)
	}
	return string(printed), complaints.String()
}
