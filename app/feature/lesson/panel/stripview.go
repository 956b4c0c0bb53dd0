package panel

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/mode"
	"bayespad/app/project"
	"bayespad/app/ui"
)

func (p *Panel) presentButton() g.Node {
	return ui.Button("button quiet", "Present", func() { p.Show.Present(max(p.StoppedAt, 1)) }, h.ID(presentElement),
		h.Title("Fill the screen, in large type"))
}

// firstStepButton is the quiet way into writing a lesson. Once there is one, the strip has the button.
func (p *Panel) firstStepButton() g.Node {
	isOffered := p.Project.Lesson == nil && !p.Project.IsBlank() && p.May(mode.Edit) && !p.Opener.Embedded
	return g.If(isOffered, ui.Button("link first-step", "Add a step", p.Author.AddStep, h.Title(stepHint)))
}

const stepHint = "Keep the page, as it is set up now, as a step of a lesson"

// strips stand under the page's header: the way back to a lesson, and the list of the project's own steps.
func (p *Panel) strips() g.Node {
	isBranch := p.Opener.Origin() != ""
	hasSteps := p.Project.Lesson != nil && p.May(mode.Edit) && !p.Opener.Embedded
	if !isBranch && !hasSteps {
		return nil
	}
	return h.Nav(h.Class("strips"), h.Aria("label", "Lesson"), g.Iff(isBranch, p.wayBack), g.Iff(hasSteps, p.steps))
}

func (p *Panel) wayBack() g.Node {
	return ui.Div("strip",
		ui.Button("button small", "Back to "+p.Opener.Origin(), p.Opener.Return, h.ID(returnElement)),
		ui.Paragraph("muted", "This is a project of its own. Nothing that you do here changes "+p.Opener.Origin()+"."))
}

func (p *Panel) steps() g.Node {
	steps := p.Lesson().All()
	onPage := p.OnPage
	return ui.Div("strip",
		// One who has only watched the lesson is more likely a student than its author.
		g.If(p.Saver.IsUntouched() && p.May(mode.Browse), ui.Button("button small", "Start your own", p.Opener.NewProject)),
		ui.Button("button small primary", "Add a step", p.Author.AddStep, h.Title(stepHint)),
		g.If(onPage > 0 && onPage <= len(steps),
			ui.Button("button small", "Update step "+strconv.Itoa(onPage), func() { p.Author.Update(onPage) })),
		h.Ol(ui.Each(steps, func(i int, step project.Slide) g.Node {
			title := step.Script.Title(i + 1)
			return h.Li(h.Button(h.Type("button"), h.ID("step-"+strconv.Itoa(i+1)), h.Title("Edit: "+title),
				ui.OnClick(func() { p.Author.Open(i + 1) }),
				ui.Span("muted", strconv.Itoa(i+1)), g.Text(" "+title)))
		})),
		ui.Button("link", "Handout", p.DownloadHandout),
	)
}
