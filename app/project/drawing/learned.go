package drawing

// Learned fills a table from the data. It is the source that a new node has.
type Learned struct {
	// StandIn fills the table while the node or one of its parents has no column.
	StandIn Numbers
}

// Held implements Source.
func (l Learned) Held() Numbers { return l.StandIn }

// Holding implements Source.
func (Learned) Holding(numbers Numbers) Source { return Learned{StandIn: numbers} }

// IsLearned implements Source.
func (Learned) IsLearned() bool { return true }

// IsTied implements Source.
func (Learned) IsTied() bool { return false }

func (l Learned) hasTable() bool { return !l.StandIn.IsBlank() }

func (l Learned) released() Source { return l }

func (l Learned) reshaped(change reshaping) Source {
	return Learned{StandIn: l.StandIn.reshaped(change)}
}

func (l Learned) writeTo(wire *wireNode) { wire.Learned = l.StandIn }

// StandingIn is the source of a node that comes with a table of probabilities.
func StandingIn(listing *Listing) Learned {
	return Learned{StandIn: Numbers{Entries: Entries{Listing: listing}}}
}
