package drawing

// Typed fills a table with probabilities or counts of the user's own, even where the data could fill it.
type Typed struct{ Numbers Numbers }

// Held implements Source.
func (t Typed) Held() Numbers { return t.Numbers }

// Holding implements Source.
func (Typed) Holding(numbers Numbers) Source { return Typed{Numbers: numbers} }

// IsLearned implements Source.
func (Typed) IsLearned() bool { return false }

// IsTied implements Source.
func (Typed) IsTied() bool { return false }

func (t Typed) hasTable() bool { return !t.Numbers.IsBlank() }

func (t Typed) released() Source { return Learned{StandIn: t.Numbers} }

// reshaped gives the table back to the data where its numbers were learned for other parents, or none are left.
// Repeated for each state of a new parent, learned numbers would say that this parent makes no difference.
func (t Typed) reshaped(change reshaping) Source {
	next := Typed{Numbers: t.Numbers.reshaped(change)}
	if change.hasOtherParents && (t.Numbers.Fitted || next.Numbers.IsBlank()) {
		return next.released()
	}
	return next
}

func (t Typed) writeTo(wire *wireNode) { wire.Typed = &t.Numbers }
