package pagetest

import (
	"cmp"
	"strings"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
)

const textBoxes = "input[type=text], textarea"

// words is what a person reads in an element, with what its controls hold. It agrees with page.text in build/e2e.
func words(node *html.Node) string {
	switch {
	case node.Type == html.TextNode:
		return node.Data
	case matches(node, textBoxes):
		return cmp.Or(valueOf(node), attribute(node, "placeholder"))
	case matches(node, "select"):
		return chosenLabel(node)
	case matches(node, "title"):
		return ""
	}
	var parts []string
	for child := range node.ChildNodes() {
		parts = append(parts, words(child))
	}
	if matches(node, "p, li, h2, h3, button:not(.cell)") {
		return strings.Join(parts, "")
	}
	return strings.Join(parts, " ")
}

func valueOf(box *html.Node) string {
	if matches(box, "textarea") {
		return textContent(box)
	}
	return attribute(box, "value")
}

func chosenLabel(choice *html.Node) string {
	option := cmp.Or(cascadia.Query(choice, compiled("option[selected]")), cascadia.Query(choice, compiled("option")))
	if option == nil {
		return ""
	}
	return textContent(option)
}

func textContent(element *html.Node) string {
	var text strings.Builder
	for node := range element.Descendants() {
		if node.Type == html.TextNode {
			text.WriteString(node.Data)
		}
	}
	return text.String()
}

// accessibleName is an element's aria-label, else the text of the label around it, else its own text.
func accessibleName(element *html.Node) string {
	if name := attribute(element, "aria-label"); name != "" {
		return strings.TrimSpace(name)
	}
	if label := pathTo(element).from("label"); label != nil && matches(element, controls) {
		element = label[0]
	}
	return strings.TrimSpace(textContent(element))
}
