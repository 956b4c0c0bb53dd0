package samplers

import (
	"slices"
	"strconv"

	"bayespad/app/model"
	"bayespad/app/present/parse"
	"bayespad/app/project"
)

// Activity is what the section does with the samplers.
type Activity string

// The modes.
const (
	RunMany Activity = "Run many"
	Step    Activity = "Step through"
	Given   Activity = "Given samples"
)

// Activities lists them as the page does.
var Activities = []Activity{RunMany, Step, Given}

// Settings is what has been chosen in the section. Only a step of a lesson stores it.
type Settings struct {
	Activity Activity
	Method   Method
	// AskedState is that of the node which is asked about.
	AskedState           string
	Samples, Seed, Draws int
	// Numbers, Start and Typed are as they were typed: the random numbers, a chain's first states, and finished samples.
	Numbers, Start, Typed string
}

// Choices writes the settings as a step keeps them.
func (s Settings) Choices() map[string]string {
	return map[string]string{
		"mode": string(s.Activity), "sampler": string(s.Method), "askedState": s.AskedState,
		"samples": strconv.Itoa(s.Samples), "samplerSeed": strconv.Itoa(s.Seed), "draws": strconv.Itoa(s.Draws),
		"numbers": s.Numbers, "chainStart": s.Start, "givenSamples": s.Typed,
	}
}

// SettingsOf reads a step's choices. Whatever is missing or cannot be read has its default.
func SettingsOf(choices map[string]string) Settings {
	s := Settings{
		Activity: RunMany, Method: Rejection, Samples: 10_000, Seed: 1, Draws: 1,
		AskedState: choices["askedState"], Numbers: choices["numbers"], Start: choices["chainStart"], Typed: choices["givenSamples"],
	}
	if mode := Activity(choices["mode"]); slices.Contains(Activities, mode) {
		s.Activity = mode
	}
	if method := Method(choices["sampler"]); slices.Contains(Methods, method) {
		s.Method = method
	}
	_ = parse.WholeInto(&s.Samples, choices["samples"], 1, MaxSamples)
	_ = parse.WholeInto(&s.Seed, choices["samplerSeed"], 0, MaxSeed)
	_ = parse.WholeInto(&s.Draws, choices["draws"], 1, MaxDraws)
	return s
}

func (s Settings) target(p project.Project) Target {
	return Target{Observed: model.Observed{Model: p.Model, Evidence: p.Evidence}, Asked: p.Asked, State: s.AskedState}
}

// Compare is the request of the mode RunMany.
func (s Settings) Compare(p project.Project) Compare {
	return Compare{Target: s.target(p), Samples: s.Samples, Seed: uint64(s.Seed)}
}

// Walk is the request of the mode Step.
func (s Settings) Walk(p project.Project) Walk {
	return Walk{Target: s.target(p), Method: s.Method, Numbers: s.Numbers, Seed: uint64(s.Seed), Start: s.Start, Draws: s.Draws}
}

// Count is the request of the mode Given.
func (s Settings) Count(p project.Project) Count {
	return Count{Target: s.target(p), Method: s.Method, Samples: s.Typed}
}
