package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Things lists what there is to try.
func (r *Runner) Things() []sheet.Thing {
	var things []sheet.Thing
	for _, a := range r.openActions() {
		thing := sheet.Thing{ID: a.ID, Mark: a.Mark, Label: a.Label, Text: strings.TrimSpace(a.Text), Party: a.Party}
		if !a.Repeat {
			thing.Left = max(a.Uses, 1) - r.Game.Used[a.ID]
		}
		if test := firstTest(a.Do); test != nil {
			thing.Test = test.TestName()
		}
		if !a.Party {
			thing.Candidates = r.candidates(a)
		}
		if a.Party || len(thing.Candidates) > 0 {
			things = append(things, thing)
		}
	}
	return things
}

func (r *Runner) openActions() []script.Action {
	return slices.DeleteFunc(r.Hooks().Actions, func(a script.Action) bool {
		spent := !a.Repeat && r.Game.Used[a.ID] >= max(a.Uses, 1)
		return spent || !r.Holds(a.If, Context{})
	})
}

func (r *Runner) candidates(a script.Action) []sheet.Option {
	return r.FigureOptions(r.Matching(cmp.Or(a.By, &script.Filter{Hands: true}), Context{}), firstTest(a.Do))
}

// Announce heads something that the player has set going.
func (r *Runner) Announce(label string) { r.Tell(sheet.LineHeading, label) }

// Lasting lists the table-wide statuses, timers and counters that are in view.
func (r *Runner) Lasting() []sheet.Entry {
	var entries []sheet.Entry
	if r.Game != nil {
		entries = r.Describe(r.Game.Statuses)
		for _, timer := range r.Game.Timers {
			if timer.Label != "" {
				entries = append(entries, sheet.Entry{Name: timer.Label, Text: fmt.Sprintf("End of turn %d.", timer.Due)})
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.Counters)) {
		if counter := r.Counters[name]; counter.Label != "" {
			entries = append(entries, sheet.Entry{Name: strings.ReplaceAll(counter.Label, "{value}", strconv.Itoa(counter.Value))})
		}
	}
	return entries
}

// ActivationOrder lists the enemies on the table, healthiest first.
func (r *Runner) ActivationOrder() []*Figure {
	enemies := r.Matching(&script.Filter{Who: script.Enemies, Places: []sheet.Place{sheet.OnTable}}, Context{})
	slices.SortStableFunc(enemies, func(a, b *Figure) int { return cmp.Compare(b.Health, a.Health) })
	return enemies
}

// Brief is what players may know of a scenario beforehand. The Host adds the enemies.
func (r *Runner) Brief(def *script.Def) sheet.Brief {
	brief := sheet.Brief{
		ID: def.ID, Title: def.Title, Page: def.Page, Briefing: strings.TrimSpace(def.Briefing),
		Miniatures: def.Miniatures, Terrain: def.Terrain, Setup: def.Setup, Diagram: def.Diagram,
		Turns: def.Turns, CardTurns: def.CardTurns,
	}
	rules := def.Rules
	if m := r.Library.Mission(def.Mission); m != nil {
		brief.Mission, brief.Plan, rules = m.Title, r.Plan(m), slices.Concat(rules, m.Rules)
	}
	for _, rule := range rules {
		brief.Rules = append(brief.Rules, sheet.Entry{Name: rule.Title, Text: strings.TrimSpace(rule.Text)})
	}
	for _, card := range r.Deck(def) {
		brief.Cards = append(brief.Cards, card.Name())
	}
	for _, award := range r.Library.HooksFor(def).Awards {
		if !award.Secret && award.XP != 0 {
			brief.Awards = append(brief.Awards, award.Fact())
		}
	}
	return brief
}
