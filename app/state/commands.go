package state

import (
	"slices"
	"strings"

	"bayespad/app/present/diagram"
)

// Command is something that a button or a key does.
type Command struct {
	Label, Hint string
	Keys        []string
	run         func(*App)
	enabled     func(State) bool
}

// Enabled reports whether the command has anything to act on.
func (c *Command) Enabled(s State) bool { return c.enabled == nil || c.enabled(s) }

// Commands is every command, for the keyboard and for the list of keys.
var Commands []*Command

func command(label, hint, keys string, run func(*App), enabled func(State) bool) *Command {
	c := &Command{label, hint, strings.Fields(keys), run, enabled}
	Commands = append(Commands, c)
	return c
}

// authoring keeps a command from a student's copy of an assignment.
func authoring(enabled func(State) bool) func(State) bool {
	return func(s State) bool { return !s.Solving() && (enabled == nil || enabled(s)) }
}

func hasNodes(s State) bool      { return len(s.Project.Network.Nodes) > 0 }
func nodesSelected(s State) bool { return s.Canvas.Selection.NodeCount() > 0 }
func oneSelected(s State) bool   { return s.Canvas.Selection.OnlyNode() != 0 }
func arcSelected(s State) bool   { return s.Canvas.Selection.HasArc() && s.DrawsArcs() }

// The commands.
var (
	UploadData     = command("Upload data", "Read a CSV file. It stays on this device", "U", (*App).chooseData, authoring(nil))
	AddNode        = command("Node", "Add a node", "N", (*App).addNode, authoring(nil))
	NaiveBayes     = command("Naïve Bayes", "Draw the classifier as a network", "", (*App).drawNaiveBayes, authoring(nil))
	LearnStructure = command("Learn structure", "Propose a graph that suits the data", "L", (*App).learnStructure,
		authoring(func(s State) bool { return hasNodes(s) && s.Project.Data != nil }))
	Tidy   = command("Tidy", "Lay the network out", "T", (*App).tidy, hasNodes)
	AsText = command("As text", "Read or type the arcs as text", "A", (*App).editOutline, authoring(nil))
	Undo   = command("Undo", "Take back the last edit", "Ctrl+Z", (*App).undo, func(s State) bool { return s.CanUndo })
	Redo   = command("Redo", "Make the edit again", "Ctrl+Shift+Z Ctrl+Y", (*App).redo, func(s State) bool { return s.CanRedo })

	Rename     = command("Rename", "Rename the node", "F2", func(a *App) { a.StartRename(a.now.Canvas.Selection.OnlyNode()) }, authoring(oneSelected))
	EditStates = command("Edit states", "Edit the node's states", "S", (*App).editStates, authoring(oneSelected))
	Connect    = command("Connect", "Draw an arc from the node, to the next one that you select", "C", (*App).startConnecting, func(s State) bool { return oneSelected(s) && s.DrawsArcs() && len(s.Project.Network.Nodes) > 1 })
	Reverse    = command("Reverse", "Turn the arc round", "R", (*App).reverseArc, arcSelected)
	Delete     = command("Delete", "Delete the selection", "Delete Backspace", (*App).deleteSelection,
		func(s State) bool { return nodesSelected(s) && !s.Solving() || arcSelected(s) })
	Retract = command("Clear evidence", "Retract every observation", "0", (*App).retractAll, func(s State) bool { return len(s.Project.Evidence.All()) > 0 })

	ZoomIn  = command("Zoom in", "Zoom in", "+ =", func(a *App) { a.zoom(1.25) }, nil)
	ZoomOut = command("Zoom out", "Zoom out", "-", func(a *App) { a.zoom(0.8) }, nil)
	Fit     = command("Fit", "Show the whole network", "F", func(a *App) { a.frame(diagram.MinZoom) }, hasNodes)

	Help = command("Help", "Show the keys and the manual", "?", func(a *App) { a.ShowHelp("") }, nil)

	_ = command("Select all", "Select every node", "Ctrl+A", (*App).selectAll, hasNodes)
	_ = command("Deselect", "Clear the selection and the message", "Escape", (*App).escape, nil)
	_ = command("Left", "Move the selection left", "ArrowLeft", func(a *App) { a.nudge(-1, 0) }, nil)
	_ = command("Right", "Move the selection right", "ArrowRight", func(a *App) { a.nudge(1, 0) }, nil)
	_ = command("Up", "Move the selection up", "ArrowUp", func(a *App) { a.nudge(0, -1) }, nil)
	_ = command("Down", "Move the selection down", "ArrowDown", func(a *App) { a.nudge(0, 1) }, nil)
)

func (a *App) escape() {
	a.abandonGesture()
	a.Dismiss()
	a.choose(Selection{})
}

// Run carries out a command, if it is enabled.
func (a *App) Run(c *Command) {
	if c.Enabled(a.now) {
		a.abandonGesture()
		c.run(a)
	}
}

// Key is a key press. Ctrl stands for Command too.
type Key struct {
	Name             string
	Ctrl, Shift, Alt bool
	Typing           bool // the focus is in a text box
}

func (k Key) String() string {
	name := k.Name
	if len(name) == 1 {
		name = strings.ToUpper(name)
	}
	if k.Ctrl && k.Shift {
		name = "Shift+" + name
	}
	if k.Ctrl {
		name = "Ctrl+" + name
	}
	return name
}

// CanvasKey runs the command of a key pressed while the canvas has the focus.
func (a *App) CanvasKey(key Key) bool { return !key.Typing && a.runKey(key, Commands) }

// PageKey runs Help, Undo and Redo wherever the focus is. In a text box that is being
// typed in, they are the box's own.
func (a *App) PageKey(key Key) bool {
	return a.now.Dialog == "" && (!key.Typing && a.runKey(key, []*Command{Help}) || (!key.Typing || a.now.Draft.Field == "") && a.runKey(key, []*Command{Undo, Redo}))
}

func (a *App) runKey(key Key, commands []*Command) bool {
	for _, c := range commands {
		if !key.Alt && slices.Contains(c.Keys, key.String()) && c.Enabled(a.now) {
			a.Run(c)
			return true
		}
	}
	return false
}
