package turn

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// advice says in a line who may still act in this phase.
func (t *Turn) advice() string {
	switch t.run.Game.Phase {
	case rangerPhase:
		return t.joiningAdvice()
	case creaturePhase:
		if len(t.run.Activations().Due()) == 0 {
			return "No creature is left to act."
		}
	case companionPhase:
		return t.companionAdvice()
	}
	return ""
}

// band lists a ranger's companions in this game, wherever they now are.
func (t *Turn) band(ranger *company.Hero) []*scenario.Figure {
	return slice.Filter(t.run.Game.Figures, func(f *scenario.Figure) bool { return f.Hero && f.Side == ranger.ID && f.ID != ranger.ID })
}

// companions lists those on the table, band by band in order of initiative.
func (t *Turn) companions(rangers ...*company.Hero) []*scenario.Figure {
	var all []*scenario.Figure
	for _, ranger := range rangers {
		all = append(all, slice.Filter(t.band(ranger), func(f *scenario.Figure) bool { return f.Place == sheet.OnTable })...)
	}
	return all
}

// joining is how many companions may act in a ranger's phase, and how many have.
func (t *Turn) joining(ranger *company.Hero) (most, joined int) {
	shares := t.roster.Member(ranger).Rules().Recruitment.Shares()
	most = shares[min(len(t.roster.Figures.Rangers()), len(shares))-1].Joining
	for _, ceiling := range t.roster.Member(ranger).Value(catalog.ToMostJoining).Parts {
		most = min(most, int(ceiling.By))
	}
	most += int(t.roster.Member(ranger).Value(catalog.ToJoining).Effective())
	for _, f := range t.band(ranger) { // one who acted and fell has still had his place
		if t.run.Activations().Acted(f.ID) && !t.run.Query().Is(f, catalog.TagJoinsFreely) {
			joined++
		}
	}
	return max(most, 0), joined
}

func (t *Turn) joiningAdvice() string {
	var each []string
	var only, near string
	if inches := t.catalog.Rules.Recruitment.JoinWithin; inches > 0 {
		near = fmt.Sprintf(` within %d"`, inches)
	}
	for _, ranger := range t.roster.Figures.Initiative() {
		if t.roster.Figures.Of(ranger).Place != sheet.OnTable || len(t.companions(ranger)) == 0 {
			continue
		}
		most, joined := t.joining(ranger)
		left := max(most-joined, 0)
		each = append(each, fmt.Sprintf("%s %d", ranger.Name, left))
		switch {
		case left == 0:
			only = "No more companions act with " + ranger.Name + "."
		case joined > 0:
			only = text.Count(left, "more companion") + near + " may act with " + ranger.Name + "."
		default:
			only = text.Count(left, "companion") + near + " may act with " + ranger.Name + "."
		}
	}
	if len(each) > 1 {
		return "Companions" + near + " who may yet join: " + strings.Join(each, ", ") + "."
	}
	return only
}

func (t *Turn) companionAdvice() string {
	companions := t.companions(t.roster.Figures.Initiative()...)
	due := slices.DeleteFunc(companions, func(f *scenario.Figure) bool {
		return t.run.Activations().Acted(f.ID) || t.run.Query().Is(f, catalog.TagCannotAct)
	})
	if len(due) == 0 {
		return "No companion is left to act."
	}
	return "Yet to act: " + strings.Join(scenario.Names(due), ", ") + "."
}
