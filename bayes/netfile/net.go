package netfile

import "strings"

type netParser struct {
	*tokens
	builder
}

func readNET(text string) (*File, error) {
	p := netParser{tokens: newTokens(text, "{}();|=", "%"), builder: builder{weights: true}}
	if p.take("class") {
		p.builder.name = p.tokens.name()
		p.block(func() {
			if !p.element() {
				p.attribute()
			}
		})
	}
	for p.kind != endToken {
		if !p.element() {
			p.unexpected("net, node or potential")
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return p.build()
}

func (p *netParser) element() bool {
	p.node = ""
	p.take("discrete")
	switch line, kind := p.line, strings.ToLower(p.text); {
	case p.take("net"):
		p.builder.name = strings.Join(p.attributes()["name"], " ")
	case p.take("node"):
		p.variable(line)
	case p.take("potential"):
		p.potential(line)
	case p.take("decision"), p.take("utility"), p.take("continuous"), p.take("function"), p.take("instance"):
		p.take("node")
		p.node = p.text
		p.fail(notChance(kind))
	default:
		return false
	}
	return true
}

func notChance(kind string) string {
	return "it is a " + kind + " node. Bayespad reads Bayesian networks of discrete chance nodes only"
}

func (p *netParser) attribute() (key string, values []string) {
	key = p.tokens.name()
	p.expect("=")
	return key, p.wordsUntil(";", "()=|")
}

func (p *netParser) attributes() map[string][]string {
	all := map[string][]string{}
	p.block(func() {
		key, values := p.attribute()
		all[key] = values
	})
	return all
}

func (p *netParser) variable(line int) {
	p.node = p.tokens.name()
	attributes := p.attributes()
	d := &draft{line: line, label: strings.Join(attributes["label"], " ")}
	d.Name, d.States = p.node, attributes["states"]
	// Numbered nodes may leave their states unnamed.
	if values := attributes["state_values"]; len(values) == len(d.States) && strings.Join(d.States, "") == "" {
		d.States = values
	}
	d.setPosition(attributes["position"], -1)
	p.drafts = append(p.drafts, d)
}

func (p *netParser) potential(line int) {
	p.expect("(")
	p.node = p.tokens.name()
	if p.kind >= wordToken {
		p.fail("a potential can be for one node only")
	}
	d := definition{node: p.node, parents: p.wordsUntil(")", "|"), line: line}
	cells := p.attributes()["data"]
	d.fill = func(t *tableDraft) error { return t.setFlat(cells, line, false) }
	p.definitions = append(p.definitions, d)
}
