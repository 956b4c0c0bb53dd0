package all_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"bayespad/app/feature/all"
	"bayespad/app/feature/featuretest"
	"bayespad/app/project"
	"bayespad/app/project/drawing"
	"bayespad/app/project/frozen"
	"bayespad/app/project/workspace"
	"bayespad/app/question"
	"bayespad/bayes/estimate"
)

// values reads "name" and "name=state", parted by commas.
func values(list string) (values []project.Value) {
	for item := range strings.SplitSeq(list, ",") {
		name, state, _ := strings.Cut(item, "=")
		values = append(values, project.Value{Name: name, State: state})
	}
	return values
}

// posed is a question on an example, with its key.
type posed struct {
	project.Question
	*featuretest.Case
	kind *question.Kind
	key  question.Key
}

func pose(t *testing.T, example string, ask project.Ask) posed {
	t.Helper()
	p := posed{Case: featuretest.Example(t, example), kind: all.Features.Questions().Named(ask.Kind)}
	if ask.Estimator.Method == "" {
		ask.Estimator = estimate.Default
	}
	p.Question = project.Question{Ask: ask, Points: 1, Tolerance: p.kind.Tolerance}
	p.Assignment = &project.Assignment{ID: "a"}
	p.key = p.kind.KeyOf(p.Engine, p.Project, p.Question, true)
	if !p.key.Exists() {
		t.Fatalf("there is no key: %s%s", p.key.Problem, p.key.Undefined)
	}
	return p
}

// filled is a response that has some texts in the cells of the grid, row by row.
func (p posed) filled(texts string) (r project.Response) {
	for i, text := range strings.Fields(texts) {
		r.Cells = r.Cells.With(p.key.Grid.Cells()[i].Label, text)
	}
	return r
}

func (p posed) want(t *testing.T, r project.Response, credit float64, slip string) {
	t.Helper()
	j := p.kind.Judge(p.Question, p.key, r, p.Network)
	if math.Abs(j.Credit()-credit) > 1e-9 || !strings.Contains(j.Slip, slip) || slip == "" && j.Slip != "" {
		t.Errorf("%s earns %v for %q, want %v for %q", question.Written(r), j.Credit(), j.Slip, credit, slip)
	}
}

func typed(text string) project.Response { return project.Response{Text: text} }

// The counts are Mitchell's.
func TestATableEarnsCreditForEachCellAndNamesEachRowsSlip(t *testing.T) {
	p := pose(t, "tennis", project.Ask{Kind: "table", About: values("outlook")})
	p.want(t, p.filled("2/9 4/9 0.333 3/5 0 0.4"), 1, "")
	p.want(t, p.filled("2/9 4/9 1/3 4/8 1/8 3/8"), 0.5, "add-one")
	p.want(t, p.filled("2/9 4/9 1/3"), 0.5, question.Blank)
	p.want(t, p.filled("2/9 4/9 1/3 4/8 0 0.123"), 4.0/6, question.Unknown)
	rows := p.kind.Judge(p.Question, p.key, p.filled("2/5 4/4 3/5 4/8 1/8 3/8"), p.Network).Rows
	if len(rows) != 2 || rows[0].Row != "yes" || !strings.Contains(rows[0].Slip, "reversed") || !strings.Contains(rows[1].Slip, "add-one") {
		t.Errorf("the rows are %+v", rows)
	}
}

// The figures are Russell and Norvig's, in the chapter on probabilistic reasoning.
func TestQuestionsOnTheBurglarAlarm(t *testing.T) {
	calls := values("JohnCalls=true,MaryCalls=true")
	p := pose(t, "burglary", project.Ask{Kind: "distribution", About: values("Burglary"), Given: calls})
	p.want(t, p.filled("0.284 0.716"), 1, "")
	p.want(t, p.filled("0.00059224 0.0014919"), 0, "not dividing")

	// Summing the alarm out gives a × 0.9 × 0.7 + (1 − a) × 0.05 × 0.01 in each cell.
	elimination := project.Ask{Kind: "factor", About: values("Burglary"), Given: calls, Others: values("Alarm")}
	p = pose(t, "burglary", elimination)
	p.want(t, p.filled("0.598525 0.59223 0.183055 0.0011295"), 1, "")
	elimination.Others = values("Alarm,Earthquake")
	p = pose(t, "burglary", elimination)
	p.want(t, p.filled("0.59224 0.0014933"), 1, "")
	elimination.Kind = "largest-factor"
	p = pose(t, "burglary", elimination)
	p.want(t, typed("8"), 1, "")
	p.want(t, typed("4"), 0, "after the node is summed out")

	p = pose(t, "burglary", project.Ask{Kind: "event", About: calls, Event: "_ or _", Given: values("Alarm=true")})
	p.want(t, typed("1 - 0.1*0.3"), 1, "")
	p.want(t, typed("1.6"), 0, "overlap")
	p.want(t, typed("0.63"), 0, "and for or")

	// The likeliest story is an alarm without a cause: 0.000628 against 0.000591 for a burglary.
	p = pose(t, "burglary", project.Ask{Kind: "explanation", Given: calls})
	p.want(t, p.filled("false false true"), 1, "")
	p.want(t, p.filled("true false true"), 0, question.Unknown)
	p.want(t, p.filled("false false"), 0, "without a state")
}

func TestSetsOfNodes(t *testing.T) {
	chosen := func(names ...string) project.Response { return project.Response{Chosen: names} }
	p := pose(t, "burglary", project.Ask{Kind: "blanket", About: values("Burglary")})
	p.want(t, chosen("Alarm", "Earthquake"), 1, "")
	p.want(t, chosen("Alarm"), 0.5, "other parents")
	p.want(t, chosen("Alarm", "Earthquake", "JohnCalls", "MaryCalls"), 0, "too many")
	p.want(t, chosen("Alarm", "Alarm"), 0.5, "other parents")

	p = pose(t, "burglary", project.Ask{Kind: "ancestors", About: values("Burglary")})
	p.want(t, typed(question.None), 1, "")
	p.want(t, typed(""), 0, question.Blank)
	p = pose(t, "asia", project.Ask{Kind: "descendants", About: values("tub")})
	p.want(t, chosen("either", "xray", "dysp"), 1, "")
	p = pose(t, "asia", project.Ask{Kind: "independent", About: values("tub"), Given: values("either,smoke")})
	p.want(t, chosen("bronc", "xray", "dysp"), 1, "")

	sets := project.Ask{Kind: "set-separation", About: values("asia,tub"), Others: values("smoke,bronc")}
	pose(t, "asia", sets).want(t, typed("yes"), 1, "")
	sets.Given = values("xray")
	pose(t, "asia", sets).want(t, typed("no"), 1, "")
}

// The figures are Russell and Norvig's, for the two bags of candy.
func TestAStepOfEM(t *testing.T) {
	p := pose(t, "candy-em", project.Ask{Kind: "em-step", About: values("flavor")})
	p.want(t, p.filled("0.6684 0.3316 0.3887 0.6113"), 1, "")
	p.want(t, p.filled("0.6 0.4 0.4 0.6"), 0, "before the step")
}

// Naïve Bayes gets all of the tennis days right but the sixth, which it takes for a yes.
func TestAccuracyAndTheConfusionMatrix(t *testing.T) {
	onTraining := workspace.Classifier{Scheme: workspace.Scheme{Rows: workspace.Training}}
	ask := project.Ask{Kind: "accuracy", About: values("play"), Classifier: onTraining}
	pose(t, "tennis", ask).want(t, typed("92.9%"), 1, "")
	ask.Kind = "confusion"
	p := pose(t, "tennis", ask)
	p.want(t, p.filled("9 0 1 4"), 1, "")
	p.want(t, p.filled("9 1 0 4"), 0.5, "swapping")
}

func TestAModelIsMarkedOnItsArcsAndItsAnswers(t *testing.T) {
	built := func(arc drawing.NamedArc, cells frozen.Map[string, string]) project.Response {
		return project.Response{Arcs: []drawing.NamedArc{arc}, Cells: &cells}
	}
	p := pose(t, "candy-wrapper", project.Ask{Kind: "model"})
	cells := frozen.Map[string, string]{
		"P(flavor = cherry)": "0.56", "P(wrapper = red | flavor = cherry)": "366/560", "P(wrapper = green | flavor = lime)": "261/440",
	}
	p.want(t, built(drawing.NamedArc{"flavor", "wrapper"}, cells), 1, "")
	cells["P(flavor = cherry)"] = "0.5"
	p.want(t, built(drawing.NamedArc{"flavor", "wrapper"}, cells), 0.5+0.5*2/3, "other probabilities for flavor")
	// The joint probabilities have the right ratio, but are no conditional ones.
	cells["P(flavor = cherry)"] = "0.56"
	cells["P(wrapper = red | flavor = cherry)"], cells["P(wrapper = green | flavor = cherry)"] = "0.366", "0.194"
	p.want(t, built(drawing.NamedArc{"flavor", "wrapper"}, cells), 0.5+0.5*2/3, "does not add up to 1")

	// The other way round, the same counts give the same joint distribution.
	reversed := built(drawing.NamedArc{"wrapper", "flavor"}, frozen.Map[string, string]{
		"P(wrapper = red)": "545/1000", "P(flavor = cherry | wrapper = red)": "366/545", "P(flavor = cherry | wrapper = green)": "194/455",
	})
	p.want(t, reversed, 0.5, "a reversed arc")
	p.Equivalent = true
	p.want(t, reversed, 1, "")
}

func TestKeysFollowFromAStudentsOwnSlips(t *testing.T) {
	follows := func(later posed, want float64, earlier ...question.Answered) {
		t.Helper()
		keys := later.kind.CarriedKeys(later.Engine, later.Project, later.Question, earlier)
		isWanted := func(key question.Key) bool { return math.Abs(key.Value-want) < 1e-9 }
		if math.IsNaN(want) != (len(keys) == 0) || len(keys) > 0 && !slices.ContainsFunc(keys, isWanted) {
			t.Errorf("the keys are %+v, want %v", keys, want)
		}
	}
	table := pose(t, "tennis", project.Ask{Kind: "table", About: values("outlook")})
	answer := func(p posed, r project.Response) question.Answered {
		return question.Answered{Question: p.Question, Key: p.key, Response: r}
	}
	prior := answer(pose(t, "tennis", project.Ask{Kind: "cell", About: values("play=yes")}), typed("1/2"))
	for _, kind := range []project.QuestionKind{"probability", "posterior"} {
		ask := project.Ask{Kind: kind, About: values("play=no"), Given: values("outlook=sunny")}
		later := pose(t, "tennis", ask)
		follows(later, math.NaN(), answer(table, table.filled("2/9 4/9 3/9 3/5 0 2/5")))
		follows(later, 5*0.5/(5*0.5+2), answer(table, table.filled("2/9 4/9 3/9 4/8 1/8 3/8")))
		// These rows add up to less than 1, and the student uses them as they are.
		follows(later, 5*3.0/(5*3+9*2), answer(table, table.filled("2/14 4/14 3/14 3/14 0 2/14")))
		follows(later, 0.6/(0.6+2.0/9), prior)
		follows(later, 0.5/(0.5+2.0/9), prior, answer(table, table.filled("2/9 4/9 3/9 4/8 1/8 3/8")))

		ask.Estimator = estimate.Estimator{Method: estimate.Bayes, Strength: 1}
		follows(pose(t, "tennis", ask), math.NaN(), prior)
	}

	// With only the arc to outlook, there are 1 + 2 × 2 + 2 + 1 + 1 parameters.
	graph := question.Answered{Response: project.Response{Arcs: []drawing.NamedArc{{"play", "outlook"}}}}
	parameters := pose(t, "tennis", project.Ask{Kind: "parameters"})
	follows(parameters, math.NaN(), graph) // which answers a question about another graph
	graph.IsNetwork = true
	follows(parameters, 9, graph)
	follows(parameters, 1+2+2+1+1, question.Answered{Response: typed(question.NoArcs), IsNetwork: true})

	overFourteen := answer(table, table.filled("2/14 4/14 3/14 3/14 0 2/14"))
	joint := project.Ask{Kind: "probability", About: values("outlook=sunny,wind=weak"), Given: values("play=yes")}
	follows(pose(t, "tennis", joint), 2.0/14*6/9, overFourteen)
	event := project.Ask{Kind: "event", Event: "_ given _", About: values("play=no,outlook=sunny")}
	follows(pose(t, "tennis", event), 15.0/33, overFourteen)
	table.Tolerance = "0.06"
	follows(pose(t, "tennis", event), 2.75/4.75, answer(table, table.filled("2/9 4/9 3/9 0.55 0 0.45")))
}
