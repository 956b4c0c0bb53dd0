package wasm

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// tangleSupport has what the tangled functions share. Each step stirs x, so a wrong turn anywhere changes what is printed.
const tangleSupport = `package main

import "runtime"

var (
	table   = [5]uint64{3, 1, 4, 1, 5}
	part    = table[:]
	pointer *uint64
)

func deep(n uint64) uint64 {
	if n == 0 {
		runtime.Gosched()
		return 1
	}
	return deep(n-1) + n
}

func run(tangle func(uint64) uint64, seed uint64) {
	defer func() {
		if recover() != nil {
			println("panicked")
		}
	}()
	println(tangle(seed))
}
`

// tangleSteps leave a function in each way that the runtime has: for another goroutine, for a larger stack, and by a panic.
var tangleSteps = []string{
	"", "", "", "",
	"runtime.Gosched()",
	"x += deep(x >> 56)",
	"for i := range x >> 61 { x += part[i%5] }",
	"for range x >> 62 { runtime.Gosched(); x++ }",
	"if x>>58 == 0 { x += part[x>>8%7] }",
	"if x>>58 == 1 { x += *pointer }",
	"if x>>58 == 2 { x /= x >> 8 % 2 }",
	"if x>>59 == 3 { panic(x) }",
	"if x>>58 == 3 { pointer = new(x); runtime.GC(); x += *pointer; pointer = nil }",
}

// tangle writes a function whose steps jump to each other at random, so its loops overlap and have several ways in.
func tangle(random *rand.Rand) string {
	var text strings.Builder
	text.WriteString("func(x uint64) (fuel uint64) {\n")
	if random.IntN(2) == 0 {
		text.WriteString("defer func() { recover(); fuel += x }()\n")
	}
	steps := 1 + random.IntN(12)
	for step := range steps {
		fmt.Fprintf(&text, "step%d:\nx = x*6364136223846793005 + %d\n", step, 2*step+1)
		fmt.Fprintf(&text, "if fuel++; fuel > 60 { return x }\n%s\n", tangleSteps[random.IntN(len(tangleSteps))])
		fmt.Fprintf(&text, "if x>>40%%%d == 0 { goto step%d }\n", 1+random.IntN(3), random.IntN(steps))
	}
	for step := range steps {
		fmt.Fprintf(&text, "if x>>32%%%d == %d { goto step%d }\n", steps+1, step, step)
	}
	return text.String() + "return x\n}"
}

func TestTangledJumpsGoWhereTheyDoNatively(t *testing.T) {
	const tangles, seeds = 150, 20
	random := rand.New(rand.NewPCG(1, 2))
	source := tangleSupport + "func main() {\ngo func() { for { runtime.Gosched() } }()\n"
	for range tangles {
		source += fmt.Sprintf("for seed := range uint64(%d) { run(%s, seed) }\n", seeds, tangle(random))
	}
	program := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(program, []byte(source+"}\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	want := strings.Fields(goTool(t, "run", program))
	got := strings.Fields(runRewritten(t, linked(t, program), WithNames))
	if len(want) != tangles*seeds || len(got) != len(want) {
		t.Fatalf("natively there are %d results, and as wasm %d, ending in %v", len(want), len(got), got[max(len(got)-40, 0):])
	}
	for at := range want {
		if got[at] != want[at] {
			t.Fatalf("tangle %d gives %s for seed %d, and natively %s", at/seeds, got[at], at%seeds, want[at])
		}
	}
}

// A function that flowOf does not recognise is left as it is. So a new release of Go could undo the gain without failing another test.
func TestEveryFunctionWithJumpsIsRewritten(t *testing.T) {
	withJumps := func(module []byte) (count int) {
		for _, s := range sectionsOf(module) {
			if s.id != codeSection {
				continue
			}
			for range s.content.number() {
				_, code, err := readFunction(s.content.vector())
				if err != nil {
					t.Fatal(err)
				}
				if f := flowOf(code, nil); f != nil && f.hasLoop {
					count++
				}
			}
		}
		return count
	}
	original := linked(t, "./testdata/stacks")
	rewritten, err := Rewrite(original, WithNames)
	if err != nil {
		t.Fatal(err)
	}
	if before, after := withJumps(original), withJumps(rewritten); before < 1000 || after > 0 {
		t.Errorf("%d functions jumped through their tables, and %d still do", before, after)
	}
}
