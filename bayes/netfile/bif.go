package netfile

import (
	"strconv"
	"strings"
)

type bifParser struct {
	*tokens
	builder
}

func readBIF(text string) (*File, error) {
	p := bifParser{tokens: newTokens(text, "{}()[];|", "//")}
	for p.kind != endToken {
		switch line := p.line; {
		case p.take("network"):
			for p.kind >= wordToken {
				p.builder.name = strings.TrimSpace(p.builder.name + " " + p.next())
			}
			p.block(func() { p.property() })
		case p.take("variable"):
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
	return p.build()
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
	d.Name = p.tokens.name()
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
		p.expect("{")
		d.States = p.wordsUntil("}", "")
		if p.err == nil && declared != strconv.Itoa(len(d.States)) {
			p.fail(
				"it declares " + declared + " states and lists " + strconv.Itoa(len(d.States)) +
					". A state with a space in it needs quotation marks",
			)
		}
	})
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
	p.expect("(")
	p.node = p.tokens.name()
	d := definition{node: p.node, parents: p.wordsUntil(")", "|"), line: line}
	var entries, defaults []func(*tableDraft) error
	p.block(func() {
		switch line := p.line; {
		case p.take("table"):
			cells := p.wordsUntil(";", "")
			entries = append(entries, func(t *tableDraft) error { return t.setFlat(cells, line, true) })
		case p.take("default"):
			cells := p.wordsUntil(";", "")
			defaults = append(defaults, func(t *tableDraft) error { return t.setDefault(cells, line) })
		case p.take("("):
			given := p.wordsUntil(")", "")
			cells := p.wordsUntil(";", "")
			entries = append(entries, func(t *tableDraft) error { return t.setRow(given, cells, line) })
		default:
			p.property()
		}
	})
	d.fill = inTurn(append(entries, defaults...))
	p.definitions = append(p.definitions, d)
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
