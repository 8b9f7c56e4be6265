package scoring

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/roster"
)

// close carries the game's results to the rosters and moves the campaign on.
func (a *Aftermath) close(scenario.ScriptStep, scenario.Answer) error {
	report := a.report()
	a.rosters.ForgetGaps()
	for _, f := range a.run.Query().HeroesAt(sheet.Places...) {
		var events []string
		m, found := a.rosters.MemberByID(f.ID)
		if found && f.Place != sheet.Away && (f.Place != sheet.Dead || m.Count == 0) { // a group goes by its one survivor
			events = a.carryOver(f, m.Model, a.run.Earned)
		}
		if f.Place == sheet.Dead {
			a.bury(f.Name, a.battle.Model(f), &report)
		} else {
			report.Events = append(report.Events, events...)
		}
	}
	listTheDead(&report)
	a.battle.End()
	a.rosters.MoveOn()
	if ending := a.season.Progress().Ending; ending != "" {
		report.Events = append(report.Events, ending)
	}
	a.run.Journal.Reports = append(a.run.Journal.Reports, report)
	return nil
}

// carryOver gives a model its figure's experience and lasting conditions, and names those.
func (a *Aftermath) carryOver(f *scenario.Figure, m roster.Model, earned []scenario.Earned) (events []string) {
	lasting := slice.Filter(f.Statuses, func(st scenario.Status) bool { return a.expiry(st.ID).Outlasts() })
	m.Statuses = nil
	for _, status := range lasting {
		m.Statuses = append(m.Statuses, status.ID)
	}
	events = slice.Map(a.run.Statuses().Describe(lasting), func(condition sheet.Entry) string { return f.Name + ": " + condition.Name + "." })
	for _, line := range earned {
		if line.Figure == f.ID {
			m.XP += line.Worth()
		}
	}
	return events
}

func (a *Aftermath) bury(name string, dead roster.Model, report *sheet.Report) {
	report.Fallen = append(report.Fallen, sheet.Fallen{Name: name, Kind: dead.Kind(), Fate: "Fell in " + report.Title})
	a.rosters.Slay(dead)
	m, found := a.rosters.MemberByID(dead.ID)
	if !found {
		return
	}
	a.rosters.Dig(roster.Grave{Name: name, Game: report.Number, Band: m.Band.ID, Model: m.Single()})
	if m.Bury() {
		a.run.Journal.Tell(sheet.LinePlain, breakUp(m.Band))
		report.Events = append(report.Events, breakUp(m.Band))
	}
}

func breakUp(b roster.Band) string {
	return b.Name + " breaks up. The others may take in its survivors."
}

// report sums up the game in hand, before its dead are buried.
func (a *Aftermath) report() sheet.Report {
	report := sheet.Report{
		Number: len(a.season.Progress().Played), Scenario: a.run.Game.Scenario, Title: a.run.Def().Title,
		Mission: a.season.Mission().Title, Outcome: cmp.Or(a.winners(), a.run.Game.Outcome), Finds: a.battle.Finds(), Awards: a.Tally(),
	}
	for _, line := range a.run.Earned {
		report.XP += line.Worth()
	}
	report.Cast, report.Slain = a.run.Tally().Cast()
	var scores []string
	for _, f := range a.battle.Forces() {
		if f.Order != "" {
			scores = append(scores, fmt.Sprintf("%s %d VP", f.Name(), a.sheet(f).total()))
			report.Events = append(report.Events, a.sheet(f).account())
		}
	}
	if len(scores) > 0 {
		report.Outcome = strings.Join(scores, ", ") + "."
	}
	return report
}

// Tally is the experience earned so far in the game in hand, one side after another.
func (a *Aftermath) Tally() []sheet.Fact {
	facts, sums := []sheet.Fact{}, map[string]int{}
	place := func(line scenario.Earned) int {
		return slices.IndexFunc(a.battle.Forces(), func(f battle.Force) bool { return f.Side == line.Side })
	}
	for _, line := range slices.SortedStableFunc(slices.Values(a.run.Earned), func(x, y scenario.Earned) int { return place(x) - place(y) }) {
		label, reason := a.tallyLabel(line)
		at := slices.IndexFunc(facts, func(f sheet.Fact) bool { return f.Label == label })
		if at < 0 {
			at, facts = len(facts), append(facts, sheet.Fact{Label: label})
		}
		sums[label] += line.Worth()
		if facts[at].Value = fmt.Sprintf("%+d", sums[label]); reason != "" {
			facts[at].Detail = strings.TrimPrefix(fmt.Sprintf("%s; %s %+d", facts[at].Detail, reason, line.Worth()), "; ")
		}
	}
	return facts
}

func (a *Aftermath) tallyLabel(line scenario.Earned) (label, reason string) {
	figure, err := a.run.Game.Figure(line.Figure)
	switch {
	case err != nil:
		return "For you to share out", line.Label
	case a.catalog.Style.TallyBySide:
		return cmp.Or(a.rosters.Side(line.Side).Name, line.Side) + ": " + text.LowerFirst(line.Label), ""
	}
	return figure.Name, line.Label
}
