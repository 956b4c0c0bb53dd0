package share_test

import (
	"strings"
	"testing"

	"bayespad/app/feature/featuretest"
	"bayespad/app/feature/share"
	"bayespad/app/files"
	"bayespad/app/model"
	"bayespad/app/project/datafile"
	"bayespad/app/project/stored"
)

func TestWithoutTheRowsTheCountsTravel(t *testing.T) {
	c := featuretest.Example(t, "tennis")
	c.Data = &datafile.File{Name: "secret.csv", File: c.Data.File}
	featuretest.Run(c, share.Pack{Write: files.Write{Project: c.Project}})
	if strings.Contains(c.Output.String(), "secret") {
		t.Errorf("the data travels: %s", c.Output)
	}
	_, received, err := stored.Open(c.Output.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	outlook := featuretest.Run(c, model.Fit{Model: received.Model, First: received.Network.Named("outlook")}).Tables[0]
	c.Has(outlook.Rows[0].Exact, "[2/9 4/9 3/9]")
}
