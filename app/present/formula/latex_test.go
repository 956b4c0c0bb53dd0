package formula

import "testing"

func TestLaTeX(t *testing.T) {
	got := Formula{P(`50% \input{x}`, "a_b")}.Equals(Exact("2/9")).Equals(Pow(Var("θ"), Count(1200)), Num("1.5×10⁻¹²")).LaTeX()
	const want = `P ( \text{50\% \textbackslash{}input\{x\}} \mid \text{a\_b} ) = \frac{2}{9} = {\theta}^{1{,}200} 1.5\times 10^{-12}`
	if got != want {
		t.Errorf("got %s", got)
	}
}
