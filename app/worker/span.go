package worker

// Span is a run of rows, columns or tables.
type Span struct{ From, Count int }

// Within returns the bounds of the span in a list of this length.
func (s Span) Within(length int) (from, to int) {
	from = min(max(s.From, 0), length)
	return from, min(from+s.Count, length)
}

// Everything is the span that leaves nothing out.
var Everything = Span{From: 0, Count: 1 << 30}
