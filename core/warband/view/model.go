package view

import (
	"maps"
	"slices"

	"rangerbook/core/fate"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
)

// Model is one of a roster's, with all that can be done with it between games.
type Model struct {
	Card sheet.Figure
	// Band is its band's id, and VP what that could pay for an advance.
	Band   string
	VP, XP int
	Notes  string
	// Role and Stats are set for a figure that its player entered.
	Role  string
	Count int
	Stats map[string]int
	// Mates is the others of its band.
	Mates   []Named
	Actions []sheet.Action
}

// Takers lists where an item of its can go.
func (m Model) Takers() []Named {
	return append(slices.Clone(m.Mates), Named{Name: "Nobody: throw it away"})
}

// Pricing says where to find what an advance costs.
func (g Game) Pricing() string { return "Prices are in your " + g.Name + " rulebook." }

// Model finds a model by its id or its name.
func (r Rosters) Model(key string) (Model, error) {
	m, err := r.rosters.Member(key)
	if err != nil {
		return Model{}, err
	}
	card, between := r.modelCard(m.Model), r.season.Between()
	actions := []sheet.Action{{Label: "Edit " + card.Name + "…", Command: command.EditModel{Model: m.ID}, Barred: between, Form: true}}
	if m.Profile != "" {
		advance := command.Advance{Model: m.ID, XP: r.season.Campaign().AdvanceXP}
		actions = append(actions, sheet.Action{Label: "Look up its profile", Article: "profile/" + m.Profile}, sheet.Action{Label: "Advance…", Command: advance, Barred: between, Form: true})
		actions = slices.Concat(actions, r.marks(m), r.moves(m))
	}
	for _, item := range card.Items {
		if item.Spent < item.Uses {
			actions = append(actions, sheet.Action{Label: "Spend a use of " + item.Name, Command: command.SpendItem{Model: m.ID, Item: item.ID}})
		}
		actions = append(actions, sheet.Action{Label: "Hand over " + item.Name + "…", Command: command.PassItem{Model: m.ID, Item: item.ID}, Barred: between, Form: true})
	}
	missed := sheet.Action{Label: "Died in an earlier game…", Command: fate.MarkDead{Hero: m.ID}, Barred: between, Form: true}
	return Model{
		Card: card, Band: m.Band.ID, VP: m.Band.VP(), XP: m.XP, Notes: m.Notes, Role: m.Role, Count: m.Heads(), Stats: maps.Clone(m.Stats),
		Mates:   slices.DeleteFunc(slice.Map(m.Band.All(), named), func(mate Named) bool { return mate.ID == m.ID }),
		Actions: append(actions, missed, sheet.Action{Label: "Discharge", Command: command.Discharge{Model: m.ID}, Barred: m.CanDischarge()}),
	}, nil
}

func (r Rosters) marks(m roster.Member) []sheet.Action {
	var actions []sheet.Action
	for _, trait := range r.catalog.Traits {
		if mark := (command.MarkModel{Model: m.ID, Trait: trait.ID, Off: slices.Contains(m.Marks, trait.ID)}); mark.Off {
			actions = append(actions, sheet.Action{Label: "No longer " + trait.Name, Command: mark, Barred: r.season.Between()})
		} else if trait.Optional && m.CanMark(trait.ID) == nil {
			actions = append(actions, sheet.Action{Label: "Mark as " + trait.Name, Command: mark})
		}
	}
	return actions
}

func (r Rosters) moves(m roster.Member) []sheet.Action {
	var actions []sheet.Action
	side := m.Band.Party()
	for _, to := range side.Bands() {
		if m.Mobile() && to != m.Band {
			actions = append(actions, sheet.Action{Label: "Move to " + to.Name, Command: command.Transfer{Model: m.ID, To: to.ID}, Barred: m.CanTransfer(to)})
		}
	}
	if side.Airlift != nil && len(m.Statuses) > 0 {
		actions = append(actions, sheet.Action{Label: "Fly out and replace", Command: command.Evacuate{Model: m.ID}, Barred: m.CanEvacuate()})
	}
	return actions
}

// MaxPoints is the most that an advance can add to a model's cost.
const MaxPoints = roster.MaxNumber
