// Package wasm says how Go builds the page's modules, and rewrites what its linker writes so that it is smaller and faster.
// The format of a module is at https://webassembly.github.io/spec/core/binary/modules.html.
package wasm

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"slices"
)

// flags are those of go build. Inlining everywhere would make the download a seventh larger, so only the standard library, the
// mathematics and the readers of data get it.
var flags = []string{
	"-trimpath", "-buildvcs=false", "-ldflags=-w", "-gcflags=all=-l",
	"-gcflags=std=", "-gcflags=github.com/orisano/gosax/...=", "-gcflags=bayespad/bayes/...=",
	"-gcflags=bayespad/bayes/netfile=-l", "-gcflags=bayespad/bayes/unpack=-l",
}

// Build writes a program to a path, built as the page's modules are.
func Build(program, path string) error {
	if err := Link(".", path, program); err != nil {
		return err
	}
	linked, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	module, err := Rewrite(linked, WithLines)
	if err != nil {
		return err
	}
	return os.WriteFile(path, module, 0o644)
}

// Link runs go build in a folder, and leaves the modules for Rewrite. With several programs, path must be a folder.
func Link(folder, path string, programs ...string) error {
	command := exec.Command("go", slices.Concat([]string{"build"}, flags, []string{"-o", path}, programs)...)
	command.Dir = folder
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("go build %s: %w\n%s", programs, err, output)
	}
	return nil
}

// Traces is how much a module tells of where it panicked.
type Traces int

// Each of these adds to the one before.
const (
	WithoutNames Traces = iota
	WithNames           // of functions
	WithLines           // and files and arguments. A browser's profiler then has the names too
)

const (
	preambleSize  = 8
	customSection = 0
	codeSection   = 10
	dataSection   = 11
)

type section struct {
	id      byte
	content cursor
}

func sectionsOf(module []byte) (sections []section) {
	for unread := cursor(module[preambleSize:]); len(unread) > 0; {
		sections = append(sections, section{id: unread.byte(), content: unread.vector()})
	}
	return sections
}

// Rewrite takes a module as Go's linker writes it. The result does the same, with direct jumps and with its data in one piece.
func Rewrite(module []byte, kept Traces) ([]byte, error) {
	sections := sectionsOf(module)
	names, err := namesIn(sections)
	if err != nil {
		return nil, err
	}
	rewritten := slices.Clone(module[:preambleSize])
	for _, s := range sections {
		switch {
		case s.id == customSection && kept < WithLines:
			continue
		case s.id == codeSection:
			s.content, err = withDirectJumps(s.content, names)
		case s.id == dataSection:
			s.content, err = inOneSegment(s.content, kept)
		}
		if err != nil {
			return nil, err
		}
		rewritten = appendVector(append(rewritten, s.id), s.content)
	}
	return rewritten, nil
}

// cursor is the bytes that are still to be read.
type cursor []byte

func (c *cursor) take(count int) []byte {
	taken := (*c)[:count]
	*c = (*c)[count:]
	return taken
}

func (c *cursor) byte() byte { return c.take(1)[0] }

// number reads an unsigned LEB128 number, which Go calls a varint. A signed one that is not negative reads the same.
func (c *cursor) number() int {
	value, size := binary.Uvarint(*c)
	c.take(size)
	return int(value)
}

// vector reads bytes that follow their length.
func (c *cursor) vector() cursor { return c.take(c.number()) }

func appendNumber(to []byte, number int) []byte { return binary.AppendUvarint(to, uint64(number)) }

func appendVector(to, content []byte) []byte {
	return append(appendNumber(to, len(content)), content...)
}
