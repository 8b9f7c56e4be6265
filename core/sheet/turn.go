package sheet

// Activation is the creature whose go it is, with what it does.
type Activation struct {
	Figure string `json:"figure"`
	// Number counts from 1 among the Of creatures of the phase.
	Number int    `json:"number"`
	Of     int    `json:"of"`
	Says   string `json:"says"`
	// Target is whom it fights, if that is known. Shot marks one that would sooner shoot than close.
	Target string `json:"target,omitempty"`
	Shot   bool   `json:"shot,omitempty"`
}

// Outcome is a choice that a result leaves open. Play can go on without it.
type Outcome struct {
	Text    string   `json:"text"`
	Actions []Action `json:"-"`
}

// Opponents are the figures that a piece is in combat with.
func (t *Table) Opponents(p *Piece) []*Piece {
	opponents := make([]*Piece, len(p.InCombatWith))
	for i, id := range p.InCombatWith {
		opponents[i] = t.Piece(id)
	}
	return opponents
}
