package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func question(number int) locator { return group(fmt.Sprint("Question ", number)) }

func TestOwnSamplesAreGradedOnTheCommandLine(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=candy-homework")
	p.fill("Your name or student number", "Zoë 17")
	p.click(tab("Data"))
	cherries := strings.Count(readFile(t, p.download(button("Download as CSV"))), "cherry")
	p.click(tab("Assignment"))
	p.fill("Answer 2", fmt.Sprintf("(%d+2)/34", cherries))
	p.want(question(2), "Correct")
	marks := command(t, "grade", example("candy-homework.json"), p.download(button("Hand in")), "--json")
	if !strings.Contains(marks, `"marks":[0,1,0,0,0,0,0,0,0]`) {
		t.Errorf("the marks are %s", marks)
	}
}

func TestAWrittenQuestionIsTypesetForTheStudent(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=burglary")
	p.click(tab("Assignment"))
	p.choose("Add a question", "Your own multiple choice")
	p.fill("Prompt", "What is $P(A \\mid B)$ **called**?")
	p.fill("Option 1", "A prior")
	p.fill("Option 2", "A conditional")
	p.click(control("Option 2 is right"), control("Graded"), button("Share"))
	follow(t, p.link()).wantCount(question(1).find("math, strong"), 2)
}
