package dag_test

import (
	"fmt"

	"bayespad/bayes/dag"
)

// A burglary and an earthquake are independent, until the alarm that both can cause is heard.
func Example() {
	const burglary, earthquake, alarm = 0, 1, 2
	g := dag.Graph{alarm: {burglary, earthquake}}
	fmt.Println(dag.Given(g, nil).ActivePath(burglary, earthquake))
	fmt.Println(dag.Given(g, []int{alarm}).ActivePath(burglary, earthquake))
	// Output:
	// []
	// [0 2 1]
}
