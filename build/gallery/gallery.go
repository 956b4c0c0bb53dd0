// Package gallery bundles the example projects into the one file that the page fetches.
package gallery

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// Name is the bundle's name among the page's assets.
const Name = "gallery.json"

// Names lists the examples in a folder, in the order of its order.txt.
func Names(folder string) ([]string, error) {
	order, err := os.ReadFile(filepath.Join(folder, "order.txt"))
	return strings.Fields(string(order)), err
}

// Bundle joins the examples in a folder.
func Bundle(folder string) ([]byte, error) {
	names, err := Names(folder)
	if err != nil {
		return nil, err
	}
	examples := make([]struct {
		Name     string
		Document json.RawMessage
	}, len(names))
	for i, name := range names {
		examples[i].Name = name
		examples[i].Document, err = os.ReadFile(filepath.Join(folder, name+".json"))
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(examples)
}
