package bayes_test

import (
	"bytes"
	"fmt"
	"log"
	"os"

	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/infer"
	"bayespad/bayes/netfile"
)

// This is the program of docs/library.md, on Mitchell's PlayTennis data. Its output is worked out from the rows' counts.
// Of the 14 days, 9 are yes and 5 are no. The no days are 3 sunny, 0 overcast and 2 rain, and 2 of the yes days are sunny.
//
//	ML:           3/5, 0/5, 2/5
//	Bayes, α = 1: 4/8, 1/8, 3/8
//	The query:    yes has 10/16 · 3/12 = 5/32, and no has 6/16 · 4/8 = 6/32, so P(yes | sunny) = 5/11
//	The case:     yes has 9/14 · 2/9 · 3/9 · 3/9 · 3/9 = 1/189, and no has 5/14 · 3/5 · 1/5 · 4/5 · 3/5 = 18/875,
//	              so P(no) = 486/611
func Example_playTennis() {
	content := must(os.ReadFile("../web/examples/tennis.csv"))
	data := must(dataset.Read(bytes.NewReader(content), dataset.Format{}))
	graph := must(netfile.ParseStructure("play -> outlook, temperature, humidity, wind"))

	// Fill the tables twice. Strength is the prior's α.
	ml := estimate.Estimator{Method: estimate.ML, Strength: 1}
	bayesOptimal := estimate.Estimator{Method: estimate.Bayes, Strength: 1}
	plain := must(estimate.Fit(graph, data, ml))
	smoothed := must(estimate.Fit(graph, data, bayesOptimal))

	// A table has one row for each combination of the parents' states.
	outlook := must(plain.Find("outlook"))
	fmt.Println("outlook", plain.Variables[outlook].States, "given play", plain.Given(outlook, 0))
	fmt.Printf("ML:            %.3f\n", plain.Tables[outlook].Row(0))
	fmt.Printf("Bayes optimal: %.3f\n", smoothed.Tables[outlook].Row(0))

	// Ask the smoothed network a query.
	evidence := map[string]string{"outlook": "sunny"}
	play := must(infer.Posterior(smoothed, "play", evidence))
	fmt.Printf("P(play = yes | outlook = sunny) = %.3f\n", play["yes"])

	// Classify a new day with Naïve Bayes.
	model := must(classify.NaiveBayes(data, "play", ml))
	day := map[string]string{"outlook": "sunny", "temperature": "cool", "humidity": "high", "wind": "strong"}
	class, posterior, err := model.Predict(day)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Naïve Bayes says %s, with probability %.3f\n", class, posterior[class])
	// Output:
	// outlook [sunny overcast rain] given play [no]
	// ML:            [0.600 0.000 0.400]
	// Bayes optimal: [0.500 0.125 0.375]
	// P(play = yes | outlook = sunny) = 0.455
	// Naïve Bayes says no, with probability 0.795
}
