package sequence

import (
	"bayespad/app/project/choice"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
)

// The choices of the timeline.
var (
	// FollowedSequence is counted from 0.
	FollowedSequence = choice.Position("sequence")
	FollowedNode     = choice.Node("followed")
	// WorkedStep and FirstShown are counted from 1. Until the user turns to other steps, those around the worked one show.
	WorkedStep = choice.Position("workedStep")
	FirstShown = choice.Position("firstShownStep")
	Ahead      = choice.Whole{Name: "ahead", Default: 1, Most: MaxAhead}
)

// StepsAtOnce is as many as fit across the panel.
const StepsAtOnce = 6

// FollowIn is the timeline that a workspace has chosen.
func FollowIn(w workspace.Workspace) Follow {
	c := w.Choices
	from := FirstShown.In(c) - 1
	if from < 0 {
		from = max(WorkedStep.In(c)-1, 0) / StepsAtOnce * StepsAtOnce
	}
	return Follow{
		Model: w.Model, Sequence: FollowedSequence.In(c), Node: FollowedNode.In(c),
		Shown: worker.Span{From: from, Count: StepsAtOnce}, Ahead: Ahead.In(c), Worked: WorkedStep.In(c),
	}
}
