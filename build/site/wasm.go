package site

// WasmFlags are those of go build for the page's module. Inlining everywhere makes a first
// visit a fifth longer, so only the runtime, the mathematics and the readers of data get it.
var WasmFlags = []string{
	"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l",
	"-gcflags=runtime=", "-gcflags=internal/runtime/...=", "-gcflags=internal/byteorder=",
	"-gcflags=math/bits=", "-gcflags=math=", "-gcflags=encoding/binary=",
	"-gcflags=bayespad/bayes/...=",
	"-gcflags=bayespad/bayes/netfile=-l", "-gcflags=bayespad/bayes/phrase=-l", "-gcflags=bayespad/bayes/unpack=-l",
}

// Effort says how small the module is made.
type Effort struct {
	level     int // of xz
	keepLines bool
}

// Smallest takes about ten seconds, and the others one. Only with Debug does a panic name files and lines.
var (
	Debug    = Effort{level: 1, keepLines: true}
	Quick    = Effort{level: 1}
	Smallest = Effort{level: 9}
)
