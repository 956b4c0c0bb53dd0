package project

// Snapshot is a project that is kept within another: a closed part of an assignment, or a step of a lesson.
type Snapshot struct {
	// Network is that of Work, which is written as JSON without it.
	Network *Network
	Work    Project
}

// SnapshotOf keeps a project.
func SnapshotOf(p Project) Snapshot {
	network := p.Network
	p.Network = nil
	return Snapshot{Network: network, Work: p}
}

// Project is what was kept.
func (s Snapshot) Project() Project {
	s.Work.Network = s.Network
	return s.Work
}

// WithWorkOf takes from another project its network, its data and its settings. All that is said or asked about them stays.
func (p Project) WithWorkOf(work Project) Project {
	work.Title, work.Notes = p.Title, p.Notes
	work.Assignment, work.Solution = p.Assignment, p.Solution
	work.Pile, work.Editions = p.Pile, p.Editions
	work.Lesson, work.Script = p.Lesson, p.Script
	return work
}

// Work is the network, the data and the settings alone.
func (p Project) Work() Project { return Project{}.WithWorkOf(p) }

// workspaces lists all that has a network and data of its own: the project, its closed parts, its steps, and those of each edition.
func (p Project) workspaces() []Project {
	all := []Project{p}
	if p.Assignment != nil {
		for _, closed := range p.Assignment.Closed {
			all = append(all, closed.Project())
		}
	}
	for _, step := range p.Lesson.All() {
		all = append(all, step.Project())
	}
	for _, edition := range p.Editions.All() {
		all = append(all, edition.Project().workspaces()...)
	}
	return all
}
