package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"

	"bayespad/bayes"
)

func (b bench) file(name string) string    { return filepath.Join(b.scratch, name) }
func (b bench) network(name string) string { return filepath.Join(b.networks, name+".bif") }

// made writes a file unless an earlier run has.
func (b bench) made(name string, content func() []byte) string {
	if _, err := os.Stat(b.file(name)); err != nil {
		check(os.WriteFile(b.file(name), content(), 0o644))
	}
	return b.file(name)
}

func (b bench) sample(network string, rows int, missing float64) string {
	return b.made(fmt.Sprint(network, "-", rows, "-", missing, ".csv"), func() []byte {
		return run(
			nil,
			"go",
			"run",
			"./app/cmd/bayespad",
			"sample",
			"--net",
			b.network(network),
			"--rows",
			fmt.Sprint(rows),
			"--seed",
			"1",
			"--missing",
			fmt.Sprint(missing),
		)
	})
}

func (b bench) pixels(rows, columns int) string {
	return b.made(fmt.Sprint("pixels-", rows, "-", columns, ".csv"), func() (text []byte) {
		for c := range columns {
			text = fmt.Appendf(text, "p%d,", c)
		}
		text = append(text, "digit\n"...)
		random := bayes.NewRandom(uint64(rows))
		for range rows {
			digit := random.Below(10)
			for c := range columns {
				text = append(text, "01"[random.Pick([]float64{0.6 + 0.3*math.Sin(float64(c*digit)), 1})], ',')
			}
			text = fmt.Appendf(text, "%d\n", digit)
		}
		return text
	})
}

func (b bench) messages(rows int) string {
	return b.made("messages.csv", func() []byte {
		text := []byte("kind,message\n")
		random := bayes.NewRandom(1)
		for range rows {
			kind := random.Below(2)
			text = append(text, []string{"ham,", "spam,"}[kind]...)
			for range 5 + random.Below(20) {
				text = fmt.Appendf(text, "w%d ", 20*kind+int(math.Pow(8000, random.Float())))
			}
			text = append(text, '\n')
		}
		return text
	})
}
