package site

// WasmFlags are those of go build for the page's module. Inlining everywhere makes a first
// visit a fifth longer, so only the runtime and the mathematics get it.
var WasmFlags = []string{
	"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l",
	"-gcflags=runtime=", "-gcflags=internal/runtime/...=", "-gcflags=internal/byteorder=",
	"-gcflags=math/bits=", "-gcflags=math=", "-gcflags=encoding/binary=",
	"-gcflags=bayespad/bayes/...=",
}

// Effort is Brotli's quality.
type Effort int

// Smallest takes most of a minute, and Quick a second.
const (
	Quick    Effort = 4
	Smallest Effort = 11
)
