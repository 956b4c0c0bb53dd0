package netfile

import (
	"slices"
	"strconv"
	"strings"
)

type bifParser struct {
	*tokens
	builder
	headings []bifHeading // one for each definition
}

// bifHeading is what stands before and after the bar in "probability (child | parents)".
type bifHeading struct {
	child, parents string
	hasBar         bool
}

func readBIF(text string) (*File, error) {
	p := bifParser{tokens: newTokens(text, "{}()[];|", "//")}
	for p.kind != endToken {
		switch line := p.line; {
		case p.at("network"):
			p.builder.name = withoutQuotes(p.verbatim(startsWith("{")))
			p.block(func() { p.property() })
		case p.at("variable"):
			p.variable(line)
		case p.take("probability"):
			p.probability(line)
		default:
			p.unexpected("network, variable or probability")
		}
		p.node, p.onComment = "", nil
	}
	if p.err != nil {
		return nil, p.err
	}
	declared := declaredNames(p.drafts)
	for i, heading := range p.headings {
		err := heading.resolve(&p.definitions[i], declared)
		if err != nil {
			return nil, err
		}
	}
	return p.build()
}

// resolve finds the names in a heading, once all nodes are declared.
func (h bifHeading) resolve(d *definition, declared nameSet) error {
	list := h.parents
	if !h.hasBar && !declared.has(d.node) { // JavaBayes lists the child and then its parents
		list = h.child
	}
	d.parents = splitList(list, listStyle{separator: ",", brackets: true})
	if slices.ContainsFunc(d.parents, func(name string) bool { return !declared.has(name) }) {
		err := d.setParents(list, declared)
		if err != nil {
			return err
		}
	}
	if !h.hasBar && len(d.parents) > 0 {
		d.node, d.parents = d.parents[0], d.parents[1:]
	}
	return nil
}

// property returns the free text between the keyword and its semicolon.
func (p *bifParser) property() string {
	if p.kind != wordToken || !strings.EqualFold(p.text, "property") {
		p.unexpected("a property or “}”")
		return ""
	}
	end, quoted := 0, false
	for ; end < len(p.rest) && (quoted || p.rest[end] != ';'); end++ {
		quoted = quoted != (p.rest[end] == '"') && p.rest[end] != '\n'
	}
	text := p.advance(end)
	p.next()
	return text
}

func (p *bifParser) variable(line int) {
	d := &draft{line: line}
	d.Name = p.declaredName()
	p.node = d.Name
	p.drafts = append(p.drafts, d)
	p.onComment = d.setProperty
	p.block(func() {
		if !p.take("type") {
			d.setProperty(p.property())
			return
		}
		p.expect("discrete")
		p.expect("[")
		declared := p.tokens.name()
		p.expect("]")
		d.States = p.states(declared)
	})
}

// states reads the list in braces. The count that it declares tells how to part it.
func (p *bifParser) states(declared string) []string {
	if !p.at("{") {
		p.unexpected("“{”")
	}
	line, depth := p.line, 0
	list := p.verbatim(func(rest string) bool {
		switch rest[0] {
		case '{':
			depth++
		case '}':
			depth--
		}
		return depth < 0
	})
	states, found := splitListSo(list, func(states []string) bool { return strconv.Itoa(len(states)) == declared })
	if !found {
		p.line = line
		p.fail("it declares " + declared + " states and lists " + strconv.Itoa(len(states)) +
			". Correct the count, or put each state in quotation marks")
	}
	p.expect("}")
	return states
}

// setProperty takes a position or a label, as BIF and XMLBIF write them.
func (d *draft) setProperty(text string) {
	key, value, _ := strings.Cut(strings.Trim(text, "\" \t\n"), "=")
	switch strings.TrimSpace(key) {
	case "position":
		d.setPosition(strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune("(), \t", r) }), 1)
	case "label":
		d.label = value
	}
}

// setPosition takes x and y. down is −1 where the file's y grows upwards.
func (d *draft) setPosition(texts []string, down float64) {
	if len(texts) < 2 {
		return
	}
	x, errX := strconv.ParseFloat(texts[0], 64)
	y, errY := strconv.ParseFloat(texts[1], 64)
	if errX == nil && errY == nil && max(x, -x, y, -y) < 1e9 {
		d.position = &[2]float64{x, y * down}
	}
}

func (p *bifParser) probability(line int) {
	var heading bifHeading
	heading.child, heading.parents, heading.hasBar = p.heading()
	p.headings = append(p.headings, heading)
	d := definition{node: p.node, line: line}
	var entries, defaults []func(*tableDraft) error
	p.block(func() {
		switch line := p.line; {
		case p.take("table"):
			cells := p.cells("")
			entries = append(entries, func(t *tableDraft) error { return t.setFlat(cells, line, true) })
		case p.take("default"):
			cells := p.values("")
			defaults = append(defaults, func(t *tableDraft) error { return t.setDefault(cells, line) })
		case p.at("("):
			label := p.verbatim(endsLabel)
			p.expect(")")
			cells := p.values("")
			entries = append(entries, func(t *tableDraft) error { return t.setRow(statesIn(label, t), cells, line) })
		default:
			p.property()
		}
	})
	d.fill = inTurn(append(entries, defaults...))
	p.definitions = append(p.definitions, d)
}

// endsLabel holds at the bracket that numbers follow. An earlier one is part of a state, as in [0, 5).
func endsLabel(rest string) bool {
	if rest[0] != ')' {
		return false
	}
	next := strings.IndexAny(rest[1:], "()[]{};/\n")
	return next < 0 || strings.IndexByte("};\n", rest[1+next]) >= 0 ||
		strings.HasPrefix(rest[1+next:], "//") || strings.HasPrefix(rest[1+next:], "/*")
}

// statesIn parts the label of a row into a state of each parent, if it can.
func statesIn(label string, t *tableDraft) []string {
	isState := func(name string, parent int) bool {
		return slices.Contains(t.Variables[parent].States, stateName(name))
	}
	states, _ := splitListSo(label, func(states []string) bool { return slices.EqualFunc(states, t.Parents[t.node], isState) })
	return states
}

func inTurn(steps []func(*tableDraft) error) func(*tableDraft) error {
	return func(t *tableDraft) error {
		for _, step := range steps {
			if err := step(t); err != nil {
				return err
			}
		}
		return nil
	}
}
