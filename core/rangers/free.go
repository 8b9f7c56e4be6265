package rangers

import (
	"slices"

	"rangerbook/core/free"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/slice"
)

// freeRolls is the rules as free rolls see them.
type freeRolls struct{ *Rules }

// Free implements campaign.Rules.
func (r *Rules) Free() free.Game { return freeRolls{r} }

func (freeRolls) Noun() string { return "hero" }

func (r freeRolls) Members() (members []free.Member) {
	for _, h := range r.Roster.Figures.Heroes() {
		band := r.Company.RangerOf(h).Name + "'s band"
		members = append(members, free.Member{ID: h.ID, Name: h.Name, Band: band, Leader: h.IsRanger(), Conditions: &h.Conditions})
	}
	return members
}

// numbers lists some stats, and then every skill.
func (r freeRolls) numbers(stats ...string) (all []free.Number) {
	all = slice.Map(stats, func(id string) free.Number { return free.Number{ID: id, Name: r.Catalog.ValueName(id)} })
	for _, skill := range r.Catalog.Skills.All() {
		all = append(all, free.Number{ID: skill.ID, Name: skill.Name, Skill: true})
	}
	return all
}

// Rollable starts with Will, the stat that is rolled most.
func (r freeRolls) Rollable() []free.Number {
	return r.numbers(catalog.Will, catalog.Move, catalog.Fight, catalog.Shoot, catalog.Armour, catalog.Health)
}

// Modifiable leaves out Health, which is changed by wounds and healing.
func (r freeRolls) Modifiable() []free.Number {
	return slices.Concat(
		r.numbers(catalog.Move, catalog.Fight, catalog.Shoot, catalog.Armour, catalog.Will),
		[]free.Number{
			{ID: catalog.ToRolls, Name: "All rolls"}, {ID: catalog.ToDamage, Name: "Melee damage"}, {ID: catalog.ToShotDamage, Name: "Shot damage"},
		})
}

// Treasure lists the tables that a token can lead to, as it comes to them.
func (r freeRolls) Treasure() (tables []*script.Table) {
	library := r.Run.Library
	library.Tour(nil, func(e script.Effect) {
		if roll, ok := e.(*script.Roll); ok && library.Tables[roll.Table] != nil {
			tables = slice.AppendNew(tables, library.Tables[roll.Table])
		}
	}).Script(r.Catalog.Rules.Scripts.Treasure)
	return tables
}

// StandIn is a hero as he is between games: with his wounds, and the conditions that he carries.
func (h *host) StandIn(id string) *scenario.Figure {
	hero := h.Company.Hero(id)
	if hero == nil || hero.Gone() {
		return nil
	}
	f := h.Roster.Figures.New(hero)
	f.Health, f.Statuses = max(f.Max-hero.Wounds, 0), scenario.Carried(hero.Conditions)
	return f
}

func (h *host) StandIns() (all []*scenario.Figure) {
	for _, hero := range h.Company.Party() {
		if f := h.StandIn(hero.ID); f != nil {
			all = append(all, f)
		}
	}
	return all
}
