package sheet

// Grid is a test that figures take as they activate, with a row for each one on the table.
type Grid struct {
	Title string `json:"title"`
	// Modifiers and Outcomes head the columns.
	Modifiers []Entry   `json:"modifiers,omitempty"`
	Outcomes  []Entry   `json:"outcomes"`
	Rows      []GridRow `json:"rows"`
}

// GridRow is one figure's test in this turn.
type GridRow struct {
	Figure string `json:"figure"`
	Name   string `json:"name"`
	// Roll is its die and what it adds, as "d8 +1", and Why the parts that no column shows.
	Roll  string `json:"roll"`
	Why   string `json:"why,omitempty"`
	Acted bool   `json:"acted,omitempty"`
	// Standing names the modifiers that are set. They stay from turn to turn.
	Standing []string `json:"standing,omitempty"`
	// Modifiers are switches, and of Outcomes the one that it came to is On. Both follow the columns.
	Modifiers []Action `json:"-"`
	Outcomes  []Action `json:"-"`
}
