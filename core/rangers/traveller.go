package rangers

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
)

// maxTrail is how many past journeys a passport remembers.
const maxTrail = 200

// Passport identifies a hero across campaigns.
type Passport struct {
	ID      string `json:"id"`
	Visitor bool   `json:"visitor,omitempty"`
	// Trail has a fingerprint of the ranger's company at each crossing. It tells
	// a later copy from an older one, and from one that went its own way.
	Trail []string `json:"trail,omitempty"`
}

// IsVisitor reports whether a hero's home is another campaign.
func (h *Hero) IsVisitor() bool { return h.Passport != nil && h.Passport.Visitor }

// Traveller is one ranger, packed to go to another campaign.
type Traveller struct {
	Ranger     Hero    `json:"ranger"`
	Companions []Hero  `json:"companions,omitempty"` // the fallen too, so that the news gets home
	Custom     Section `json:"custom,omitzero"`
}

// Traveller packs a ranger with his companions and the custom content they need.
func (s *Session) Traveller(ranger *Hero) (Traveller, error) {
	if !ranger.IsRanger() {
		return Traveller{}, refuse("%s is a companion, and travels only with a ranger.", ranger.Name)
	}
	if err := s.betweenGames(); err != nil {
		return Traveller{}, err
	}
	t := Traveller{Ranger: s.packed(ranger)}
	for _, h := range s.Company.Heroes {
		if h.Ranger == ranger.ID && h.Guest == "" && h.Standing != Departed {
			t.Companions = append(t.Companions, s.packed(h))
		}
	}
	custom := s.Company.Custom
	t.Custom.Companions = needed(t, "companion", custom.Companions) // first: their gear may be custom too
	t.Custom.Items = needed(t, "item", custom.Items)
	t.Custom.Abilities = needed(t, "ability", custom.Abilities)
	t.Custom.Spells = needed(t, "spell", custom.Spells)
	return t.clone()
}

// packed is a hero without what belongs to this campaign alone.
func (s *Session) packed(h *Hero) Hero {
	packed := *h
	packed.Passport = &Passport{ID: s.passportID(h)}
	if h.Passport != nil {
		packed.Passport.Trail = h.Passport.Trail
	}
	if !h.Gone() && h.Standing != Reserve {
		packed.Standing = Active
	}
	packed.Heir, packed.LastBand = "", nil
	packed.Items = slices.DeleteFunc(slices.Clone(h.Items), func(item Item) bool { return s.Catalog.Item(item.Def).Until != "" })
	return packed
}

// passportID is the same for a hero wherever he goes. A campaign's seed tells
// it from other campaigns.
func (s *Session) passportID(h *Hero) string {
	if h.Passport != nil {
		return h.Passport.ID
	}
	return fmt.Sprintf("%08x-%s", s.Run.Dice.Seed, h.ID)
}

func (t *Traveller) heroes() []*Hero {
	heroes := []*Hero{&t.Ranger}
	for i := range t.Companions {
		heroes = append(heroes, &t.Companions[i])
	}
	return heroes
}

// references yields the kind and id of every definition that a traveller depends on.
func (t *Traveller) references(yield func(kind string, id *string) bool) {
	for _, p := range t.Custom.Companions {
		if !each(yield, "item", p.Gear, p.Options, p.MayUse) || !each(yield, "spell", p.Spells) {
			return
		}
	}
	for _, h := range t.heroes() {
		for kind, id := range h.references {
			if !yield(kind, id) {
				return
			}
		}
	}
}

func needed[T definition](t Traveller, kind string, defs []T) []T {
	return slices.DeleteFunc(slices.Clone(defs), func(def T) bool {
		for k, id := range t.references {
			if k == kind && *id == def.about().ID {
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
	for _, original := range heroesWhere(t.heroes(), func(h *Hero) bool { return h.IsRanger() || !h.Gone() }) {
		h := *original
		if h.IsRanger() {
			h.Name = ""
		}
		if h.Standing == Departed {
			h.Standing = Active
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
