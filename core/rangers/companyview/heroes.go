package companyview

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Heroes is what can be done to one hero, and corrected in his record.
type Heroes struct{ r *rangers.Rules }

// Menu is what a hero's card offers.
type Menu struct {
	Ranger      *RangerMenu // nil for a companion
	PicksSpells bool
	Actions     []sheet.Action
	// Played is set for one who could have died in an earlier game.
	Played   bool
	Farewell Farewell
}

// RangerMenu is what only a ranger's card offers.
type RangerMenu struct {
	Build            catalog.Build
	Text             string // his band's sheet, to paste elsewhere
	Closed, Detained error  // why he cannot be rebuilt, or exported
}

// Menu is a living hero's.
func (hs Heroes) Menu(id string) Menu {
	h, market := hs.r.Company.Hero(id), hs.r.Camp.Market
	member := hs.r.Roster.Member(h)
	menu := Menu{Played: h.Played, PicksSpells: member.SpellPicks() > 0, Farewell: dismissal(hs.r.Company, market, h)}
	if h.IsRanger() {
		build, closed := hs.r.Camp.Builder.Reopen(h)
		detained := hs.r.Visits.CanPack(h)
		menu.Ranger = &RangerMenu{build, hs.r.Sheets.Band(h).Text(), closed, detained}
		if h.Standing != company.Absent && len(hs.r.Company.Rangers()) > 1 {
			menu.Actions = append(menu.Actions, sheet.Action{
				Label: "Sit out", Note: "For a night when only the others can play.", Command: camp.Attend{Ranger: id, Absent: true},
			})
		}
	}
	if cost := member.BaseProfile().ExtraSpellCost; cost > 0 {
		label, note := "Buy one more spell", "Costs %d recruitment points."
		if h.ExtraSpell {
			label, note = "Give up the extra spell", "Frees %d recruitment points."
		}
		menu.Actions = append(menu.Actions, sheet.Action{
			Label: label, Note: fmt.Sprintf(note, cost), Command: camp.ExtraSpell{Hero: id, On: !h.ExtraSpell}, Barred: market.CanSetExtraSpell(h, !h.ExtraSpell),
		})
	}
	menu.Actions = append(menu.Actions, hs.loans(h)...)
	return menu
}

// loans offers a hired companion to each of the other rangers.
func (hs Heroes) loans(h *company.Hero) (actions []sheet.Action) {
	for _, to := range hs.r.Company.Rangers() {
		if !h.IsRanger() && h.Guest == "" && to.ID != h.Ranger && to.ID != h.Lender {
			lend := sheet.Offer(hs.r.Camp.Market, "Lend to "+to.Name, camp.Lend{Hero: h.ID, To: to.ID})
			lend.Note = fmt.Sprintf("For one mission. %s pays the %d RP.", to.Name, hs.r.Roster.Member(h).Cost())
			actions = append(actions, lend)
		}
	}
	return actions
}

// Spells is what a companion could prepare, or nothing if there is no such hero.
func (hs Heroes) Spells(id string) []Group[[]string] {
	h := hs.r.Company.Hero(id)
	if h == nil {
		return nil
	}
	picks, spells := hs.r.Roster.Member(h).SpellPicks(), hs.r.Roster.Member(h).Limits().Choices(catalog.PartSpell)
	for _, spell := range catalog.Choices(hs.r.Catalog.Spells.Unlisted()) {
		if slices.Contains(h.Spells, spell.ID) && !slices.ContainsFunc(spells, func(c catalog.Choice) bool { return c.ID == spell.ID }) {
			spells = append(spells, fromAnotherEdition(spell))
		}
	}
	chosen := fmt.Sprintf("%d of %d chosen.", len(h.Spells), picks)
	for i := range spells {
		if len(h.Spells) >= picks {
			spells[i].Why = chosen + " Give one up to take another."
		}
	}
	list := List{Choices: spells, Many: true, Sought: Sought{Kind: KindSpell}}
	return []Group[[]string]{list.Group(h.Name+": "+chosen+" A spell taken twice can be cast twice.", h.Spells)}
}

// Record is the part of a hero's sheet that is corrected by number.
type Record struct {
	Ranger              bool
	Level, XP, Progress int
	// TakeBack removes each correction that has been made.
	TakeBack []sheet.Action
}

// Record is a living hero's.
func (hs Heroes) Record(id string) Record {
	h := hs.r.Company.Hero(id)
	return Record{h.IsRanger(), h.Level, h.XP, h.Progress, slice.Map(h.Corrections(), func(g company.Gain) sheet.Action {
		label := fmt.Sprintf("Take back %+g %s", g.By, hs.r.Catalog.ValueName(g.To))
		return sheet.Action{Label: label, Note: g.Source, Command: camp.RemoveCorrection{Hero: id, To: g.To, Reason: g.Source}}
	})}
}

// Amendments changes a hero's abilities, spells, traits and injuries. There are none if there is no such hero.
func (hs Heroes) Amendments(id string) []Group[sheet.Command] {
	h := hs.r.Company.Hero(id)
	if h == nil {
		return nil
	}
	group := func(list List, has []string, amend func(entry string, remove bool) camp.Amend) Group[sheet.Command] {
		options := counted(list, has, func(entry string) (add, remove sheet.Command) { return amend(entry, false), amend(entry, true) })
		return Group[sheet.Command]{list.Name, "Each click is saved, and marked in the journal as by hand.", options, list.Sought, func(entry string) sheet.Command { return amend(entry, false) }}
	}
	content := New(hs.r).Content
	return []Group[sheet.Command]{
		group(content.Abilities(), h.Abilities, func(e string, remove bool) camp.Amend { return camp.Amend{Hero: id, Ability: e, Remove: remove} }),
		group(content.Spells(), h.Spells, func(e string, remove bool) camp.Amend { return camp.Amend{Hero: id, Spell: e, Remove: remove} }),
		group(content.Traits(), h.Traits, func(e string, remove bool) camp.Amend { return camp.Amend{Hero: id, Trait: e, Remove: remove} }),
		group(content.Injuries(), h.Injuries, func(e string, remove bool) camp.Amend { return camp.Amend{Hero: id, Injury: e, Remove: remove} }),
	}
}
