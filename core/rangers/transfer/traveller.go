package transfer

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/text"
)

// Visits carries rangers between campaigns.
type Visits struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
}

// maxTrail is how many past journeys a passport remembers.
const maxTrail = 200

// Traveller is one ranger, packed to go to another campaign.
type Traveller struct {
	Ranger     company.Hero    `json:"ranger"`
	Companions []company.Hero  `json:"companions,omitempty"` // the fallen too, so that the news gets home
	Custom     catalog.Section `json:"custom,omitzero"`
}

// Pack packs a ranger with his companions and the custom content they need.
func (v *Visits) Pack(ranger *company.Hero) (Traveller, error) {
	if !ranger.IsRanger() {
		return Traveller{}, text.Refuse("%s is a companion, and travels only with a ranger.", ranger.Name)
	}
	if err := v.roster.BetweenGames(); err != nil {
		return Traveller{}, err
	}
	t := Traveller{Ranger: v.packed(ranger)}
	for _, h := range v.company.Heroes {
		if h.Ranger == ranger.ID && h.Guest == "" && h.Standing != company.Departed {
			t.Companions = append(t.Companions, v.packed(h))
		}
	}
	custom := v.company.Custom
	t.Custom.Companions = needed(t, "companion", custom.Companions) // first: their gear may be custom too
	t.Custom.Items = needed(t, "item", custom.Items)
	t.Custom.Abilities = needed(t, "ability", custom.Abilities)
	t.Custom.Spells = needed(t, "spell", custom.Spells)
	return t.clone()
}

// packed is a hero without what belongs to this campaign alone.
func (v *Visits) packed(h *company.Hero) company.Hero {
	packed := *h
	packed.Passport = &company.Passport{ID: v.passportID(h)}
	if h.Passport != nil {
		packed.Passport.Trail = h.Passport.Trail
	}
	if !h.Gone() && h.Standing != company.Reserve {
		packed.Standing = company.Active
	}
	packed.Heir, packed.LastBand = "", nil
	packed.Items = slices.DeleteFunc(slices.Clone(h.Items), func(item company.Item) bool { return v.catalog.Item(item.Def).Until != "" })
	return packed
}

// passportID is the same for a hero wherever he goes. A campaign's seed tells
// it from other campaigns.
func (v *Visits) passportID(h *company.Hero) string {
	if h.Passport != nil {
		return h.Passport.ID
	}
	return fmt.Sprintf("%08x-%s", v.run.Dice.Seed, h.ID)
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
	for _, p := range t.Custom.Companions {
		if !company.EachID(yield, "item", p.Gear, p.Options, p.MayUse) || !company.EachID(yield, "spell", p.Spells) {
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

func needed[T catalog.Definition](t Traveller, kind string, defs []T) []T {
	return slices.DeleteFunc(slices.Clone(defs), func(def T) bool {
		for k, id := range t.references {
			if k == kind && *id == def.Info().ID {
				return false
			}
		}
		return true
	})
}

func (t Traveller) clone() (Traveller, error) {
	var twin Traveller
	data, err := json.Marshal(t)
	if err == nil {
		err = json.Unmarshal(data, &twin)
	}
	return twin, err
}

// fingerprint is equal for two copies of a company that differ only in ids and
// in the ranger's name, which each campaign gives for itself.
func (t Traveller) fingerprint() string {
	var lines []string
	for _, original := range company.Where(t.heroes(), func(h *company.Hero) bool { return h.IsRanger() || !h.Gone() }) {
		h := *original
		if h.IsRanger() {
			h.Name = ""
		}
		if h.Standing == company.Departed {
			h.Standing = company.Active
		}
		h.ID, h.Ranger, h.Passport, h.Items = "", "", nil, slices.Clone(h.Items)
		for i := range h.Items {
			h.Items[i].ID = ""
		}
		line, _ := json.Marshal(h) // plain data, which has been through clone
		lines = append(lines, string(line))
	}
	slices.Sort(lines)
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, lines)))
}
