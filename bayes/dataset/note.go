package dataset

// Topic is the kind of decision that a Note tells of.
type Topic int

// The topics run from the decision that changes the most.
const (
	OnRows       Topic = iota // lines that are skipped, or read as the header
	OnCounts                  // a column that weighs the rows
	OnLeftOut                 // a column that is not used
	OnNumbers                 // how numbers are spelled, and words among them
	OnText                    // a column that is a bag of words, or could be
	OnLetterCase              // labels that are merged, kept apart or added
	OnMissing                 // words that stand for a missing value
	OnOffer                   // a column that could be the counts, or be left out
	OnBins                    // it does not hold where numbers get bell curves
	OnBells                   // it holds only there
	OnFile                    // anything else about the file
)

// Note tells of a decision about a file or a column, and how to reverse it.
type Note struct {
	Topic Topic
	Text  string
	// Several is what to say after the names of several columns that have this note: "are cut into bins."
	Several string `json:",omitempty"`
	// Remedy, if there is one, words the other choice. Reading and Format hold only what that changes.
	Remedy  string  `json:",omitempty"`
	Reading Reading `json:",omitzero"`
	Format  Format  `json:",omitzero"`
	// Asks marks a remedy for which the user must give a value of their own, in place of the one in Format.
	Asks bool `json:",omitempty"`
}

// Holds reports whether the note is true of a model in which numbers are binned, or of one in which they are not.
func (n Note) Holds(binned bool) bool {
	return (n.Topic != OnBins || binned) && (n.Topic != OnBells || !binned)
}
