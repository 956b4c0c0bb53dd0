package panel_test

import (
	"testing"

	"bayespad/app/pagetest"
)

func TestTennisHomeworkChecksAnswers(t *testing.T) {
	u := pagetest.Open(t, "#example=tennis-homework")
	u.Region("Question 1").Want("P(outlook = sunny | play = yes) by maximum likelihood")
	u.Find("[role=tab]").WantCount(2)
	u.Find(".node .figure, .factorisation").WantCount(0)
	for answer, said := range map[string]string{"2/9": "Correct", "0.25": "add-one smoothing", "2/5": "reversed conditioning"} {
		u.Control("Answer 1").Click()
		u.Type(answer)
		u.Press("Check")
		u.Region("Question 1").Find("[role=status]").Want(said)
	}
	u.Press("Show the solution")
	u.Region("Question 1").Want("freq", "2/9 = 0.2222")
	u.Fill("Answer 4", "79,5%")
	u.Region("Question 4").Want("Correct")
	u.Reload()
	u.Control("Answer 4").Want("79,5%")
}

func TestAStudentCountsRowsAndChecksATable(t *testing.T) {
	u := pagetest.Open(t, "#example=tennis-homework")
	u.Find(".students-rows .value").WithText("yes").Click()
	u.Region("The data").Want("play = yes", "9 of 14 rows")
	u.Choose("Highlight a value", "humidity = high")
	u.Region("The data").Want("3 of 14 rows")

	u.Control("Answer 7, P(humidity = high | play = yes)").Click()
	u.Enter("3/9", "6/9", "5/7", "2/7")
	u.Region("Question 7").Want("The row for no is what you get by add-one smoothing", "It earns 1 of 2 points")
	u.Region("Question 7").Find("td.right").WantCount(2)
	// From that table, P(yes | high) is 3 / (3 + 5 × 5/7).
	u.Control("Answer 8, P(play = yes)").Click()
	u.Enter("0.457", "0.543")
	u.Region("Question 8").Want("That follows from your earlier answer", "2 of 2 points")
}

func TestALabPartHasItsTabs(t *testing.T) {
	u := pagetest.Open(t, "#example=candy-homework")
	u.Press("Part C: Lab")
	u.ShowTab("Classify")
	u.Smooth()
	u.Choose("Test on", "Cross-validation")
	u.Fill("Folds", "5")
	u.Fill("Seed", "1")
	accuracy := u.Find(".scores strong").Nth(0).Text()
	u.ShowTab("Assignment")
	u.Fill("Answer 8", accuracy)
	u.Region("Question 8").Want("Correct")
	u.Press("Part B: Your tables")
	u.Tab("Classify").WantCount(0)
	u.Fill("Your name or student number", "Ada")
	u.Region("P(wrapper | flavor)").Want("cherry 0.")
}

func TestAStudentBuildsAModel(t *testing.T) {
	u := pagetest.Open(t, "#example=diagnosis-homework")
	u.Tick("Practice")
	u.Press("Preview as a student", "Part B: A test")
	u.Find(".arc").WantCount(0)
	u.Connect("ill", "test")
	u.Fill("Answer 8, P(ill = true)", "1%")
	u.Fill("Answer 8, P(test = positive | ill = true)", "0.9")
	u.Fill("Answer 8, P(test = positive | ill = false)", "0.5")
	u.Press("Check")
	u.Region("Question 8").Want("other probabilities for test", "3.33 of 4 points")
	u.Fill("Answer 8, P(test = positive | ill = false)", "0.05")
	u.Press("Check")
	u.Region("Question 8").Want("Correct")
}

func TestStartAgainLeavesACopy(t *testing.T) {
	u := pagetest.Open(t, "#example=tennis-homework")
	u.Fill("Answer 1", "2/9")
	u.Press("Start again")
	u.Notice().Want("1 answer", "Undo")
	u.Reload()
	u.Press("Open")
	u.Find(".projects li").WithText("before Start again").Find("button").Click()
	u.Control("Answer 1").Want("2/9")
}

func TestAnswersShowHowTheyAreRead(t *testing.T) {
	u := pagetest.Open(t, "#example=tennis-homework")
	u.Fill("Your name or student number", "Ada")
	u.Fill("Answer 1", "2/9 = 0.222")
	u.Region("Question 1").Want("Read as 0.222222", "Correct")
	u.Fill("Answer 4", "0.79 or 0.8")
	u.Region("Question 4").Want("is not a number")
	u.Press("Hand in")
	u.Notice().Want("question 4 cannot be read")
	u.Download("Hand in anyway")
}
