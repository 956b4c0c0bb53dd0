package dataset

// takeOrangeHeader follows the types and the roles that a file of Orange's declares.
func (t *Table) takeOrangeHeader(lines [][]string) {
	types := map[string]Role{"discrete": Categories, "d": Categories, "continuous": Numeric, "c": Numeric}
	roles := map[string]Role{"ignore": Ignored, "i": Ignored, "weight": Count, "w": Count}
	t.guesses.Columns = make([]Guess, len(t.columns))
	for i, line := range lines {
		for c, text := range line[:min(len(line), len(t.columns))] {
			switch guess := &t.guesses.Columns[c]; {
			case i == 0:
				guess.Type = types[text]
			case text != "meta" && text != "m":
				guess.Role = roles[text]
			case !newDraft(t, c, *guess, Hint{}).holdsText(t.Rows): // Orange keeps the texts of a corpus among these
				guess.Role = Ignored
			}
		}
	}
}
