package trial

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/pack"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Report is what a trial has found so far.
type Report struct {
	Rounds    int
	DeadEnds  []Finding
	Unreached []Finding
	Scenarios []Coverage
}

// Finding is one thing to look into, in a scenario or a mission.
type Finding struct {
	Where, What string
	// Certain is false where the bot may only have been unlucky.
	Certain bool
}

// Coverage is how much of a scenario has been played.
type Coverage struct {
	Title        string
	Games        int
	Drawn, Cards int
}

// Report tells of the rounds played.
func (t *Trial) Report() Report {
	report := Report{Rounds: t.rounds, DeadEnds: slices.Clone(t.deadEnds), Unreached: t.unreached()}
	for _, def := range t.scenarios() {
		played, missed := *cmp.Or(t.tallies[def.ID], &tally{}), t.undrawn(def.ID, def.Cards)
		report.Scenarios = append(report.Scenarios, Coverage{def.Title, played.games, len(def.Cards) - len(missed), len(def.Cards)})
		if def.Turns == 0 && played.games > 0 && played.calledOff == played.games {
			report.DeadEnds = append(report.DeadEnds, Finding{Where: def.Title, What: "It has no turn limit, and nothing ended it in " +
				text.Count(played.longest-1, "turn") + ". Players will have to end the game themselves."})
		}
	}
	return report
}

// scenarios lists the pack's own, in the order of their missions.
func (t *Trial) scenarios() []*script.Def {
	var ids []string
	for _, mission := range t.missions {
		ids = append(ids, mission.Scenarios...)
	}
	for _, part := range t.source.Parts {
		if part.Scenario != nil {
			ids = slice.AppendNew(ids, part.Scenario.ID)
		}
	}
	return slice.Map(ids, func(id string) *script.Def { return t.game.Library.Scenarios[id] })
}

func (t *Trial) unreached() (found []Finding) {
	for _, def := range t.scenarios() {
		switch {
		case def.Mission == "":
			found = append(found, Finding{def.Title, "It belongs to no mission, so the bot did not play it.", true})
		case t.tallies[def.ID] == nil:
			found = append(found, Finding{def.Title, "Play never came to this scenario.", false})
		default:
			found = append(found, t.missedHooks(def.ID, def.Title, def.Hooks, t.drawsCards(def))...)
			found = append(found, t.shortDeck(def)...)
		}
	}
	for _, mission := range t.missions {
		found = append(found, t.missedHooks("", mission.Title, mission.Hooks, true)...)
		var unread []string
		for _, note := range mission.Notes {
			if !t.seen[sighting{"", "note", fmt.Sprint(mission.ID, "/", note.Number)}] {
				unread = append(unread, strconv.Itoa(note.Number))
			}
		}
		found = append(found, listing(mission.Title, "Notes never read", unread)...)
	}
	for _, part := range t.source.Parts {
		found = append(found, t.missedRows(part)...)
	}
	return found
}

func listing(where, lead string, names []string) []Finding {
	if len(names) == 0 {
		return nil
	}
	return []Finding{{Where: where, What: lead + ": " + strings.Join(names, ", ") + "."}}
}

func titled(name, title string) string {
	if title == "" {
		return name
	}
	return name + " (" + title + ")"
}

func (t *Trial) undrawn(scenario string, cards []script.Card) (names []string) {
	for _, card := range cards {
		if !t.seen[sighting{scenario, "card", cardName(card)}] {
			names = append(names, titled(card.Name(), card.Title))
		}
	}
	return names
}

func (t *Trial) missedHooks(scenario, title string, hooks script.Hooks, draws bool) []Finding {
	found := listing(title, "Cards never drawn", t.undrawn(scenario, hooks.Cards))
	if len(found) > 0 && !draws {
		found = []Finding{{title, "Its deck is never used, because no turn draws a card.", true}}
	}
	var untried []string
	for _, action := range hooks.Actions {
		if !t.seen[sighting{scenario, "action", action.ID}] {
			untried = append(untried, "“"+action.Label+"”")
		}
	}
	return append(found, listing(title, "Nobody had the chance to try", untried)...)
}

func (t *Trial) drawsCards(def *script.Def) bool {
	draws := len(def.CardTurns) > 0
	t.game.Library.Tour(nil, func(e script.Effect) {
		_, isDraw := e.(*script.Draw)
		draws = draws || isDraw
	}).Hooks(def.Hooks)
	return draws || len(t.undrawn(def.ID, def.Cards)) < len(def.Cards)
}

// shortDeck finds turns on which a card is due and none is left.
func (t *Trial) shortDeck(def *script.Def) []Finding {
	turns, cards := slice.SortedSet(def.CardTurns), len(t.game.Library.HooksFor(def).Cards)
	if cards >= len(turns) {
		return nil
	}
	return []Finding{{def.Title, fmt.Sprintf("The deck runs out: it has %s for %d turns, so from turn %d nothing is drawn.",
		text.Count(cards, "card"), len(turns), turns[cards]), true}}
}

func (t *Trial) missedRows(part *pack.Part) (found []Finding) {
	for i := range part.Tables {
		table := &part.Tables[i]
		var missed []string
		for _, row := range table.Rows {
			if !t.seen[sighting{"", "row", rowName(table, row)}] {
				missed = append(missed, titled(text.Span(row.From, row.To), row.Title))
			}
		}
		if len(missed) == len(table.Rows) {
			found = append(found, Finding{Where: table.Title, What: "This table was never rolled on."})
		} else {
			found = append(found, listing(table.Title, "Never rolled", missed)...)
		}
	}
	return found
}
