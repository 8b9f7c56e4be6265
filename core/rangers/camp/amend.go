package camp

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Amend adds or removes an ability, a spell, a trait or an injury by hand. Give one of the four.
type Amend struct {
	Hero    string `json:"hero"`
	Ability string `json:"ability,omitempty"`
	Spell   string `json:"spell,omitempty"`
	Trait   string `json:"trait,omitempty"`
	Injury  string `json:"injury,omitempty"`
	Remove  bool   `json:"remove,omitempty"`
}

func (Amend) Verb() string { return "amend" }

// amendment is one entry in one of a hero's lists, and how often it may appear.
type amendment struct {
	list  *[]string
	entry catalog.About
	limit int
}

func (c Amend) Apply(cs *Corrections) (string, error) {
	h, err := cs.company.FindLiving(c.Hero)
	if err != nil {
		return "", err
	}
	a, err := c.target(cs, h)
	if err != nil {
		return "", err
	}
	defer cs.figures.Refit(h)
	has := slice.Count(*a.list, a.entry.ID)
	switch {
	case c.Remove && has == 0:
		return "", text.Refuse("%s does not have %s.", h.Name, a.entry.Name)
	case c.Remove:
		*a.list = slice.WithoutOne(*a.list, a.entry.ID)
		cs.run.Journal.Tellf(sheet.LinePlain, "By hand: %s no longer has %s.", h.Name, a.entry.Name)
		return fmt.Sprintf("Remove %s from %s", a.entry.Name, h.Name), nil
	case has >= a.limit:
		return "", text.Refuse("%s already has %s as often as it can count.", h.Name, a.entry.Name)
	case len(*a.list) >= catalog.MaxEntries:
		return "", text.Refuse("A list can hold at most %d entries.", catalog.MaxEntries)
	}
	*a.list = append(*a.list, a.entry.ID)
	cs.run.Journal.Tellf(sheet.LinePlain, "By hand: %s now has %s.", h.Name, a.entry.Name)
	return fmt.Sprintf("Add %s to %s", a.entry.Name, h.Name), nil
}

func (c Amend) target(cs *Corrections, h *company.Hero) (amendment, error) {
	if slice.Count([]string{c.Ability, c.Spell, c.Trait, c.Injury}, "") != 3 {
		return amendment{}, text.Refuse("Name one ability, spell, trait or injury.")
	}
	if c.Injury != "" {
		def, err := cs.catalog.Injuries.Find(c.Injury)
		if err != nil {
			return amendment{}, err
		}
		return amendment{&h.Injuries, def.About, max(def.Limit, 1)}, nil
	}
	member := cs.roster.Member(h)
	switch {
	case c.Trait != "":
		return known(member, catalog.PartTrait, cs.catalog.Traits, c.Trait)
	case c.Spell != "":
		return known(member, catalog.PartSpell, cs.catalog.Spells, c.Spell)
	}
	return known(member, catalog.PartAbility, cs.catalog.Abilities, c.Ability)
}

// known is an amendment to one of the lists that a hero chooses. By hand he can have one of what is barred to him.
func known[T catalog.Definition](h company.Member, part catalog.BuildPart, index catalog.Index[T], typed string) (amendment, error) {
	a := amendment{list: h.Known(part), entry: index.Info(typed)}
	// Its content may have gone with a pack, and it must still be removable.
	if !slices.Contains(*a.list, typed) {
		def, err := index.Find(typed)
		if err != nil {
			return a, err
		}
		a.entry = (*def).Info()
	}
	a.limit = max(h.Limits().Most(part, a.entry.ID).Most, 1)
	return a, nil
}

// Rename changes a hero's name.
type Rename struct {
	Hero string `json:"hero"`
	Name string `json:"name"`
}

func (Rename) Verb() string { return "rename" }

func (c Rename) Apply(cs *Corrections) (string, error) {
	h, err := cs.company.Find(c.Hero)
	if err != nil {
		return "", err
	}
	name, err := cs.roster.AvailableName(c.Name, h)
	if err != nil {
		return "", err
	}
	label := "Rename " + h.Name + " to " + name
	h.Name = name
	if f := cs.figures.Of(h); f != nil {
		f.Name = name
	}
	return label, nil
}

// SetNotes replaces the notes on a hero's sheet.
type SetNotes struct {
	Hero string `json:"hero"`
	Text string `json:"text,omitempty"`
}

func (SetNotes) Verb() string { return "hero-notes" }

func (c SetNotes) Apply(cs *Corrections) (string, error) {
	h, err := cs.company.Find(c.Hero)
	if err := cmp.Or(err, text.Fits("notes", c.Text, catalog.MaxNotes)); err != nil {
		return "", err
	}
	h.Notes = c.Text
	return "Edit " + h.Name + "'s notes", nil
}
