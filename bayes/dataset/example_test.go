package dataset_test

import (
	"fmt"
	"strings"

	"bayespad/bayes/dataset"
)

func Example() {
	table, err := dataset.Read(strings.NewReader("flavor;count\ncherry;560\nlime;440\n"), dataset.Format{})
	if err != nil {
		fmt.Println(err)
		return
	}
	data := dataset.Interpret(table, nil)
	fmt.Println(data.Columns[0].States, data.Columns[1].Role, data.Total)
	// Output: [cherry lime] count 1000
}
