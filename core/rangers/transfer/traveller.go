package transfer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Visits carries rangers between campaigns.
type Visits struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
	now     time.Time                      // as told to Locate
	reports func() ([]sheet.Report, error) // as told to Recall
}

// Traveller is one ranger, packed to go to another campaign.
type Traveller struct {
	Ranger     company.Hero               `json:"ranger"`
	Companions []company.Hero             `json:"companions,omitempty"` // the fallen too, so that the news gets home
	Custom     catalog.Section            `json:"custom,omitzero"`
	Games      []company.Game             `json:"games,omitempty"`
	Charges    map[string]company.Charges `json:"charges,omitempty"` // by item
	// Conditions are those of the player's own that the band is under.
	Conditions []scenario.OwnStatus `json:"conditions,omitempty"`
	// LeftOut is the marks of the reserves who did not fit the budget where he was packed.
	LeftOut []string `json:"left_out,omitempty"`
	// From is the place that packed him. It is empty in a file from 1.0.0.
	From string `json:"from,omitempty"`
	// Seed is that campaign's, by which 1.0.0 knew its heroes.
	Seed uint32 `json:"seed,omitempty"`
}

// Record is what a ranger's file needs from beside the state.
type Record struct {
	Name    string // the campaign's
	Reports []sheet.Report
}

// Find looks up a ranger by id or name. One who has fallen or been sent home still has news to send.
func (v *Visits) Find(idOrName string) (*company.Hero, error) {
	return company.FindHero(slice.Filter(v.company.Heroes, (*company.Hero).IsRanger), idOrName, "ranger")
}

// Rangers lists all whom Find could give.
func (v *Visits) Rangers() (rangers []sheet.Option) {
	for _, h := range slice.Filter(v.company.Heroes, (*company.Hero).IsRanger) {
		detail := fmt.Sprintf("Level %d", h.Level)
		if h.Standing == company.Departed {
			detail += ", gone home"
		} else if h.Gone() {
			detail += ", " + string(h.Standing)
		}
		rangers = append(rangers, sheet.Option{ID: h.ID, Label: h.Name, Detail: detail, Blocked: text.Reason(v.CanPack(h))})
	}
	return rangers
}

// CanPack says why a hero cannot be exported just now.
func (v *Visits) CanPack(ranger *company.Hero) error {
	if !ranger.IsRanger() {
		return text.Refuse("%s is a companion, and travels only with a ranger.", ranger.Name)
	}
	return v.roster.BetweenGames()
}

// Pack packs a ranger with his companions, his games, his rules and the custom content that they need.
func (v *Visits) Pack(ranger *company.Hero, record Record) (Traveller, error) {
	if err := v.CanPack(ranger); err != nil {
		return Traveller{}, err
	}
	t := Traveller{Ranger: v.packed(ranger), Games: v.gamesOf(ranger, record), Charges: v.charges(v.now), From: v.place(), Seed: v.run.Dice.Seed}
	t.Companions = slice.Map(v.band(ranger)[1:], v.packed)
	papers, own := t.Ranger.Papers(), cmp.Or(ranger.Passport, &company.Passport{})
	papers.Seen, papers.Excess, papers.Foreign = v.crossings(ranger, v.now), own.Excess, own.Foreign
	papers.Rules = &ruleset.Own{Settings: v.rulesOf(ranger).Settings, Text: v.roster.CampaignOf(ranger).Rules.Text()}
	t.gather(v.company.Custom, catalog.Section{})
	t.Conditions, t.LeftOut = t.under(v.run.OwnStatuses), v.leftOut(ranger, t)
	return clone(t)
}

// under keeps those conditions that somebody in the band is under.
func (t *Traveller) under(conditions []scenario.OwnStatus) []scenario.OwnStatus {
	return slice.Filter(conditions, func(c scenario.OwnStatus) bool {
		return slices.ContainsFunc(t.heroes(), func(h *company.Hero) bool { return slices.Contains(h.Conditions, c.ID) })
	})
}

func (v *Visits) rulesOf(ranger *company.Hero) ruleset.Own {
	if ranger.Passport != nil && ranger.Passport.Rules != nil {
		return *ranger.Passport.Rules
	}
	return ruleset.Own{Settings: v.company.Rules}
}

// band is a ranger, then the companions who travel with him, alive or not.
func (v *Visits) band(ranger *company.Hero) []*company.Hero {
	return append([]*company.Hero{ranger}, slice.Filter(v.company.Heroes, func(h *company.Hero) bool {
		return cmp.Or(h.Lender, h.Ranger) == ranger.ID && h.Guest == "" && fate(h) != ""
	})...)
}

// packed is a hero without what belongs to this campaign alone.
func (v *Visits) packed(h *company.Hero) company.Hero {
	packed := *h
	packed.GiveBack()
	packed.Mark, packed.Name, packed.Standing = v.mark(h), ownName(h), standingOf(&packed)
	packed.Passport, packed.Heir, packed.LastBand = nil, "", nil
	if id, travelled := oldID(h, 0); travelled {
		packed.Papers().ID = id
	}
	if !packed.Gone() && packed.Standing != company.Reserve {
		packed.Standing = company.Active
	}
	packed.Items = v.ownItems(h.Items)
	for i, item := range packed.Items {
		packed.Items[i].Mark = v.itemMark(item)
	}
	return packed
}

// lift gives a file from 1.0.0 marks and a crossing of its own, which are the same each time that it is read.
func (v *Visits) lift(t *Traveller) {
	old := &company.Company{Travel: company.Travel{Place: company.Digest(written(t))}, Heroes: t.heroes()}
	there, _ := New(old, v.catalog, v.run)
	t.Ranger.Passport = &company.Passport{ID: t.Ranger.Passport.ID}
	t.Ranger.Passport.Seen, t.From = there.crossings(&t.Ranger, time.Time{}), there.place()
	for _, h := range t.heroes() {
		h.Mark = there.mark(h)
		for i, item := range h.Items {
			h.Items[i].Mark = there.itemMark(item)
		}
	}
}

// disown makes a traveller a ranger of this campaign's own, with no past in any other.
func (v *Visits) disown(t *Traveller) {
	fresh := func(mark string) string {
		return company.Digest(mark, v.place(), written([]int{v.company.LastHero, v.company.LastItem}))
	}
	rules := t.Ranger.Passport.Rules
	for _, h := range t.heroes() {
		h.Mark, h.Passport = fresh(h.Mark), nil
		for i, item := range h.Items {
			h.Items[i].Mark = fresh(item.Mark)
		}
	}
	t.Ranger.Papers().Rules, t.Games, t.Charges = rules, nil, nil
}

func (t *Traveller) heroes() []*company.Hero {
	heroes := []*company.Hero{&t.Ranger}
	for i := range t.Companions {
		heroes = append(heroes, &t.Companions[i])
	}
	return heroes
}

// references yields the kind and id of every definition that a traveller depends on.
func (t *Traveller) references(yield func(kind string, id *string) bool) {
	for kind, id := range t.Custom.References {
		if !yield(kind, id) {
			return
		}
	}
	for _, h := range t.heroes() {
		for kind, id := range h.References {
			if !yield(kind, id) {
				return
			}
		}
	}
}

// Uses is the ids of all the definitions that a traveller depends on.
func (t *Traveller) Uses() map[string]bool {
	ids := map[string]bool{}
	for _, id := range t.references {
		ids[*id] = true
	}
	return ids
}

// gather gives a traveller the custom content that he needs, and all that it
// needs in turn. He takes what is in always, needed or not.
func (t *Traveller) gather(from, always catalog.Section) {
	for size := -1; size != t.Custom.Size(); {
		size = t.Custom.Size()
		ids := t.Uses()
		t.Custom = catalog.Section{
			Items: needed(ids, from.Items, always.Items), Abilities: needed(ids, from.Abilities, always.Abilities),
			Spells: needed(ids, from.Spells, always.Spells), Companions: needed(ids, from.Companions, always.Companions),
			Traits: needed(ids, from.Traits, always.Traits), Archetypes: needed(ids, from.Archetypes, always.Archetypes),
			Creatures: always.Creatures,
		}
	}
}

func needed[T catalog.Definition](ids map[string]bool, defs, always []T) []T {
	return slice.Filter(defs, func(def T) bool {
		return ids[def.Info().ID] || catalog.IndexOfDef(always, def.Info().ID) >= 0
	})
}

func clone[T any](value T) (twin T, err error) {
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &twin)
	}
	return twin, err
}
