// Package model makes one network with tables out of a project and its data. The features build on that.
//
// Bind finds each node its column and its states. TableOf says where a node's numbers come from.
// Fill works out every table, and a Reasoner answers questions of them.
package model

import (
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
	"bayespad/bayes/em"
)

// cache is what an engine remembers from one request to the next.
type cache struct {
	files                map[string]*dataset.Table
	typedData, typedTest worker.Memo[*dataset.Table]
	renamed              worker.Memo[*dataset.Table]
	allRows, firstRows   worker.Memo[*Dataset]
	unitedRows           worker.Memo[*Dataset] // read again with the states that shared tables need
	filled               worker.Memo[*Filled]
	tree                 worker.Memo[compiled]
	inTree               loadedTree // whose tables the tree holds
	patterns             worker.Memo[*em.PatternSet]
	problem              worker.Memo[*em.Problem] // on the present tree
	likelihood           worker.Memo[worker.Log]
}

func cacheIn(e *worker.Engine) *cache { return worker.Held[cache](e) }

func filesIn(e *worker.Engine) map[string]*dataset.Table {
	c := cacheIn(e)
	if c.files == nil {
		c.files = map[string]*dataset.Table{}
	}
	return c.files
}

// Requests are those that any feature may need.
var Requests = []worker.Handler{
	worker.Handle[Load](), worker.Handle[LoadTables](), worker.Handle[Describe](), worker.Handle[Read](), worker.Handle[Fit](),
}
