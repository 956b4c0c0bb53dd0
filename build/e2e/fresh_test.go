package e2e

import "testing"

// catchProgram keeps what the wasm module hands to the glue, so that a test can ask it for a fresh rendering.
const catchProgram = `Object.defineProperty(globalThis, "bayespadGlue", { configurable: true, set(glue) {
	const { start } = glue;
	glue.start = (program) => { window.program = program; start(program) };
	Object.defineProperty(globalThis, "bayespadGlue", { value: glue });
} })`

// firstDifference compares the page with a fresh rendering, node by node, with what its controls hold.
// The glue itself opens dialogs, and makes an element focusable when the focus falls to it.
const firstDifference = `{
	const template = document.createElement("template");
	template.innerHTML = program.render();
	const attributes = (e) => [...e.attributes].filter((a) => a.name !== "open" && !(a.name === "tabindex" && a.value === "-1"))
		.map((a) => a.name + "=" + a.value).sort().join(" ");
	const held = (e) => e.matches("[type=checkbox], [type=radio]") ? e.checked : e.matches("input, textarea, select") ? e.value : "";
	const describe = (n) => n instanceof Element ? "<" + n.tagName + " " + attributes(n) + "> " + held(n) : n?.data;
	const compare = (shown, fresh) => {
		if (describe(shown) !== describe(fresh)) return "the page has " + describe(shown) + " for " + describe(fresh);
		if (shown.tagName === "TEXTAREA") return "";
		for (let i = 0; i < Math.max(shown.childNodes.length, fresh.childNodes.length); i++) {
			const difference = compare(shown.childNodes[i], fresh.childNodes[i]);
			if (difference) return difference + (shown.id ? " in #" + shown.id : "");
		}
		return "";
	};
	compare(document.getElementById("app"), template.content.firstElementChild) }`

// openWatched is open for a page that wantFresh can check.
func openWatched(t testing.TB, fragment string) *page {
	p := newProfile(t)
	p.beforeLoad(catchProgram)
	p.visit(address + fragment)
	return p
}

// wantFresh holds that all the patches have led to the page that one rendering would give.
func (p *page) wantFresh() {
	p.t.Helper()
	p.until(func() string { return evaluate[string](p, "%s", firstDifference) })
}
