package wasm

import (
	"errors"
	"regexp"
)

// names has the name of each function of Go, by its number in the module.
type names map[int]string

func namesIn(sections []section) (names, error) {
	for _, s := range sections {
		if s.id != customSection || string(s.content.vector()) != "name" {
			continue
		}
		s.content.byte() // which says that functions are named next
		list, found := s.content.vector(), names{}
		for range list.number() {
			function := list.number()
			found[function] = string(list.vector())
		}
		return found, nil
	}
	return nil, errors.New("the module does not name its functions. Link it without -s")
}

// neverReturning matches the functions after whose calls Go's compiler writes no code. It also matches sigpanic and morestack,
// which always unwind the stack.
var neverReturning = regexp.MustCompile(`^runtime\.(gopanic|goPanic(Index|Slice)\w*|throw|sigpanic|morestack(_noctxt)?|` +
	`panic(divide|overflow|shift|wrap|rangestate|dottype[EI]|nildottype|makeslice(len|cap)|unsafe(slice|string)(len|nilptr)))$`)

// afterRecovery is the function whose call the runtime jumps to, once a deferred function has recovered from a panic.
const afterRecovery = "runtime.deferreturn"
