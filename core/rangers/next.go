package rangers

import "rangerbook/core/sheet"

// Errand is the kind of thing that there is to do next.
type Errand string

// The errands.
const (
	ErrandBuild   Errand = "build"   // there is no ranger
	ErrandRecruit Errand = "recruit" // the band is empty, over budget or owes a choice
	ErrandPrepare Errand = "prepare" // a scenario is to be chosen and set up
	ErrandPlay    Errand = "play"
	ErrandAfter   Errand = "after"
)

// NextStep is the one thing to do next. Item is the hero or scenario concerned, if any.
type NextStep struct {
	Errand Errand
	Item   string
	Label  string
	Detail string
}

// NextStep says what to do next.
func (s *Session) NextStep() NextStep { return NextStep{Errand: ErrandBuild, Label: "Build a ranger"} }

// NextBrief is the scenario on the table, or else the next to be played.
func (s *Session) NextBrief() (sheet.Brief, error) { return sheet.Brief{}, refuse("No scenario is next.") }
