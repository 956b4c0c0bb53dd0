package e2e

import "fmt"

// locator is a JavaScript expression for a list of elements. Actions take the first.
type locator string

func css(selector string) locator {
	return locator(fmt.Sprintf("[...document.querySelectorAll(%q)]", selector))
}

// named picks the elements with this accessible name.
func named(selector, name string) locator {
	return css(selector) + locator(fmt.Sprintf(
		`.filter((e) => e.checkVisibility() && (e.ariaLabel ?? (e.labels?.[0] ?? e).textContent).trim() === %q)`, name))
}

func button(name string) locator {
	return named("button:not([role=tab]), [role=button]:not(.node)", name)
}
func tab(name string) locator     { return named("[role=tab]", name) }
func control(name string) locator { return named("input, select, textarea", name) }
func group(name string) locator   { return named("[role=group], section, dialog, figure", name) }
func node(name string) locator    { return named(".node", name) }
func arc(from, to string) locator { return named(".arc", from+" → "+to) }

func (l locator) find(selector string) locator {
	return l + locator(fmt.Sprintf(".flatMap((e) => [...e.querySelectorAll(%q)])", selector))
}

func (l locator) nth(i int) locator { return l + locator(fmt.Sprintf(".slice(%d, %d)", i, i+1)) }

func (l locator) withText(text string) locator {
	return l + locator(fmt.Sprintf(".filter((e) => e.textContent.includes(%q))", text))
}

var (
	panel  = css(".panel")
	notice = css(".notice")
)
