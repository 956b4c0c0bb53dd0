package stored

import (
	"fmt"
	"reflect"

	"bayespad/app/project"
)

type storedEdition struct {
	Version string    `json:"version"`
	Project *Document `json:"project"`
	// SameData stands for the data of the author's copy, which is then stored only once.
	SameData bool `json:"sameData,omitempty"`
}

func editionsOf(p project.Project) (stored []storedEdition) {
	for _, edition := range p.Editions.All() {
		shared := edition.Project()
		sameData := shared.Data != nil && reflect.DeepEqual(shared.Data, p.Data)
		if sameData {
			shared.Data = nil
		}
		stored = append(stored, storedEdition{Version: edition.Version, Project: Of(shared), SameData: sameData})
	}
	return stored
}

func restoreEditions(p *project.Project, stored []storedEdition) error {
	var editions project.Editions
	for i, s := range stored {
		if s.Project == nil || s.Project.Assignment == nil || s.Project.Editions != nil || p.Assignment == nil {
			return fmt.Errorf("edition %d of its assignment is damaged", i+1)
		}
		shared, err := s.Project.Restore()
		if err != nil {
			return fmt.Errorf("in edition %d of its assignment, %w", i+1, err)
		}
		if s.SameData {
			shared.Data = p.Data
		}
		editions = append(editions, project.EditionOf(shared, s.Version))
	}
	if editions != nil {
		p.Editions = &editions
	}
	return nil
}
