package sheet

import (
	"slices"
	"strings"
)

// Playbook is what a printed aid adds to a Brief, so that the game can be played from paper alone.
type Playbook struct {
	// Carried is what earlier games have left in force.
	Carried []Entry
	Things  []Passage
	// Tables are those that everybody may read, with the rules that go with them.
	Tables []Passage
	// Spoilers come last, to be read only when play sends you there. The aid is not whole without them.
	Spoilers []Passage
	// Markers is how many a blank key has lines for.
	Markers int
	// Conduct is how creatures act: the usual steps, then this scenario's exceptions.
	Conduct         []Entry
	Enemies, Allies []Force
	// Unnamed counts the kinds of enemy that only Secrets name.
	Unnamed int
	// Awards are in the order of the form that records the game.
	Awards   []Fact
	HasNotes bool
	// Heroes have the Health that they start on. AsksHealth says that what is left of it matters.
	Heroes     []Figure
	AsksHealth bool
	// Secrets is nil unless the player has asked for them.
	Secrets *Secrets
}

// Secrets is what players look up only as it comes. It holds no note of a built-in mission.
type Secrets struct {
	Counters []Counter
	// Events are the cards of the deck, each under its playing card.
	Events, Things, Moments, Tables, Procedures, Notes []Passage

	Enemies, Allies []Force
	Finds           []Entry
	Awards          []Fact
}

// Empty reports that there is nothing to give a page to. Secrets may be nil.
func (s *Secrets) Empty() bool {
	return s == nil || len(s.Events)+len(s.Things)+len(s.Moments)+len(s.Tables)+len(s.Procedures)+len(s.Notes)+len(s.Awards) == 0
}

// Force is one kind of figure, with how many a game begins with and how many more it can bring.
type Force struct {
	Figure
	AtStart, Later int
	// From says what brings the later ones, as in "event cards".
	From []string
	// Unique marks somebody in particular, of whom there is never more than one.
	Unique bool
}

// Counter is something to keep track of by pencil. A Flag is only ticked or not, and a Countdown holds a turn.
type Counter struct {
	Name      string
	Flag      bool
	Countdown bool
	Start     int
}

// Passage is a card, a table or a thing to try, in words.
type Passage struct {
	Mark, Title string
	// Story is read aloud, or says when the passage applies.
	Story string
	Steps []Instruction
	Uses  int // tick boxes
}

// Instruction is one paragraph of a Passage. It hangs on the last one of a lesser Depth.
type Instruction struct {
	Depth      int
	Lead, Text string
}

// LookedUpFrom lists the tables and procedures that some passages lead to, which they name in quotation marks.
func (s Secrets) LookedUpFrom(passages []Passage) (found []Passage) {
	left := slices.Concat(s.Tables, s.Procedures)
	for queue := slices.Clone(passages); len(queue) > 0; queue = queue[1:] {
		left = slices.DeleteFunc(left, func(p Passage) bool {
			named := slices.ContainsFunc(queue[0].Steps, func(step Instruction) bool { return strings.Contains(step.Text, "“"+p.Title+"”") })
			if named {
				found, queue = append(found, p), append(queue, p)
			}
			return named
		})
	}
	return found
}
