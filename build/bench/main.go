// Command bench runs Bayespad's engine in wasm beside native libraries on one thread, on data
// that it samples, and prints the ratios. Run it from the project's root, as make bench does.
//
//	go run ./build/bench NETWORKS PEERS [PATTERN]
//
// NETWORKS is a folder of the bnlearn repository's BIF files, and PEERS a conda environment with
// the libraries and a current Node. Node 20 optimises wasm far later than today's browsers do.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bayespad/build/wasm"
)

type result struct{ Seconds, MB, Check float64 }

type bench struct {
	networks, peers, scratch, runner string
	wanted                           *regexp.Regexp
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: go run ./build/bench NETWORKS PEERS [PATTERN]")
	}
	b := bench{
		networks: os.Args[1],
		peers:    filepath.Join(os.Args[2], "bin"),
		scratch:  filepath.Join("dist", "bench"),
		wanted:   regexp.MustCompile(strings.Join(os.Args[3:], "|")),
	}
	check(os.MkdirAll(b.scratch, 0o755))
	b.runner = filepath.Join(strings.TrimSpace(string(run(nil, "go", "env", "GOROOT"))), "lib", "wasm", "wasm_exec_node.js")
	check(wasm.Build("./build/bench/jobs", b.file("jobs.wasm")))
	fmt.Println("| Job | Bayespad | Memory | Times as fast as |\n|---|---|---|---|")
	b.againstPeers()
	b.wholeProcess()
	b.classifiers()
	b.growth()
	b.marginals()
	b.weighting()
	b.shapes()
	b.slopes()
	b.em()
	b.structure()
	b.decisions()
	b.causes()
	b.sequences()
	b.alone()
}

func (b bench) againstPeers() {
	million := func() string { return b.sample("alarm", 1_000_000, 0) }
	b.compare(
		"CSV to fitted tables, `alarm`, 1,000,000 rows",
		func() []string { return []string{"fit", million(), b.network("alarm")} },
		"pyAgrum",
		"bnlearn",
	)
	b.compare(
		"CSV to Naïve Bayes predictions, the same file",
		func() []string { return []string{"predict", million(), "BP"} },
		"bnlearn",
		"scikit-learn",
	)
	b.compare("The same with 10 folds", func() []string { return []string{"folds", million(), "BP"} }, "bnlearn", "scikit-learn")
}

func (b bench) alone() {
	b.compare("Growth: fitted tables, 100,000 rows",
		func() []string { return []string{"fit", b.sample("alarm", 100_000, 0), b.network("alarm")} },
	)
	for _, columns := range []int{100, 1000} {
		b.compare(
			fmt.Sprintf("Growth: predictions, 50,000 rows of %d columns", columns),
			func() []string { return []string{"predict", b.pixels(50_000, columns), "class"} },
		)
	}
	b.compare(
		"784 pixels, 5,000 training and 1,000 test rows",
		func() []string { return []string{"test", b.pixels(5000, 784), "class", b.pixels(1000, 784)} },
	)
	b.compare("Structure search, 20,000 `alarm` rows",
		func() []string { return []string{"search", b.sample("alarm", 20_000, 0), b.network("alarm")} },
	)
	b.compare(
		"Grading 300 hand-ins, each on its own sample",
		func() []string { return []string{"grade", "web/examples/diagnosis-homework.json"} },
	)
}

// compare prints a job's line.
func (b bench) compare(title string, prepare func() []string, peers ...string) {
	if b.wanted.MatchString(title) {
		job := prepare()
		ours := measure(filepath.Join(b.peers, "node"), slices.Concat([]string{b.runner, b.file("jobs.wasm")}, job)...)
		b.report(title, job, ours, peers)
	}
}

// compareNatively is compare for the engine as the command line has it, on one thread.
func (b bench) compareNatively(title string, prepare func() []string, peers ...string) {
	if b.wanted.MatchString(title) {
		job := prepare()
		run(nil, "go", "build", "-o", b.file("jobs"), "./build/bench/jobs")
		b.report(title, job, measure(b.file("jobs"), job...), peers)
	}
}

// report stops where a peer gets another answer.
func (b bench) report(title string, job []string, ours result, peers []string) {
	var ratios []string
	for _, peer := range peers {
		script := []string{"python", "build/bench/peers.py", peer}
		if peer == "pyAgrum" {
			script = []string{"python", "build/bench/peers_agrum.py"}
		}
		if peer == "hmmlearn" {
			script = []string{"python", "build/bench/peers_hmm.py"}
		}
		if peer == "bnlearn" {
			script = []string{"Rscript", "build/bench/peers.R"}
		}
		theirs := measure(filepath.Join(b.peers, script[0]), append(script[1:], job...)...)
		if math.Abs(theirs.Check-ours.Check) > 1e-3 { // folds and priors differ a little
			log.Fatalf("%s: %s gets %v, and Bayespad %v", title, peer, theirs.Check, ours.Check)
		}
		ratios = append(
			ratios,
			fmt.Sprintf("**%.1f×** %s (%s, %.0f MB)", theirs.Seconds/ours.Seconds, peer, duration(theirs.Seconds), theirs.MB),
		)
	}
	fmt.Printf("| %s | %s | %.0f MB | %s |\n", title, duration(ours.Seconds), ours.MB, strings.Join(ratios, "; "))
}

var oneThread = []string{"OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1", "GOMAXPROCS=1"}

// measure takes the best of three runs, each in a process of its own, since a busy machine only ever adds time.
func measure(program string, args ...string) result {
	results := make([]result, 3)
	for i := range results {
		check(json.Unmarshal(run(oneThread, program, args...), &results[i]))
	}
	return slices.MinFunc(results, func(a, b result) int { return cmp.Compare(a.Seconds, b.Seconds) })
}

func duration(seconds float64) string {
	if seconds < 1 {
		return fmt.Sprintf("%.3g ms", 1000*seconds)
	}
	return fmt.Sprintf("%.3g s", seconds)
}

func run(env []string, program string, args ...string) []byte {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = os.Stderr
	if filepath.Base(program) == "node" {
		command.Env = env // Go's loader has room for only a small environment
	}
	output, err := command.Output()
	check(err)
	return output
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
