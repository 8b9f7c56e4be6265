// Package form words a definition, or what happens in a mission, as sentences with blanks, each of which changes it.
// A form changes only what its blanks are told to, so it drops nothing that it does not show.
package form

import (
	"encoding/json"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/sheet"
)

// Form is one definition being written.
type Form struct {
	def camp.Define
	// content is asked for afresh, as more can be added while the form is open.
	content func() companyview.Content
}

// New starts from a copy of a definition.
func New(def camp.Define, content func() companyview.Content) *Form {
	return &Form{clone(def), content}
}

func clone(def camp.Define) (copied camp.Define) {
	data, _ := json.Marshal(def) // it is plain data
	_ = json.Unmarshal(data, &copied)
	if def.Item != nil {
		copied.Item.ShootSummary = def.Item.ShootSummary // which only TOML holds
	}
	return copied
}

// Definition is a copy of the definition as it stands.
func (f *Form) Definition() camp.Define { return clone(f.def) }

// Restore goes back to an earlier Definition.
func (f *Form) Restore(def camp.Define) {
	if def.Kind() != f.def.Kind() {
		return
	}
	if def.Item != nil {
		def.Item.ShootSummary = f.def.Item.ShootSummary
	}
	f.def = def
}

// Kind is the sort of thing being written.
func (f *Form) Kind() companyview.Kind { return companyview.Kind(f.def.Kind()) }

// About is the name and the summary, to read or to change.
func (f *Form) About() *catalog.About { return f.def.About() }

// Sections is the definition in sentences. Ask again after any blank is used.
func (f *Form) Sections() []*Section {
	w := writer{f.content(), f.content().Catalog()}
	switch def := f.def; f.Kind() {
	case companyview.KindItem:
		return w.item(def.Item)
	case companyview.KindAbility:
		return w.power(def.Ability)
	case companyview.KindSpell:
		return w.power(def.Spell)
	case companyview.KindCompanion:
		return w.companion(def.Companion)
	case companyview.KindCreature:
		return w.creature(def.Creature)
	case companyview.KindTrait:
		return w.trait(def.Trait)
	}
	return w.archetype(f.def.Archetype)
}

// Card is how a definition will read. A companion or a creature has a Figure as well.
type Card struct {
	Article sheet.Article
	Figure  *sheet.Figure
}

// Card tries the definition out, and says why it could not be kept. There is no card if its name is refused.
func (f *Form) Card() (*Card, error) {
	def := f.Definition()
	if def.About().Name == "" {
		def.About().Name = "Unnamed " + def.Kind()
	}
	tried, id, err := f.content().Try(def)
	if tried == nil {
		return nil, err
	}
	card := &Card{Article: tried.Article(def.Kind(), id)}
	if def.Companion != nil || def.Creature != nil {
		card.Figure = new(tried.ProfileSheet(tried.Profile(id)))
	}
	return card, err
}
