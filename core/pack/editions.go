package pack

import (
	"slices"

	"rangerbook/core/rangers/catalog"
)

func (f *file) layer() catalog.Layer {
	return catalog.Layer{Section: f.rangers, Powers: f.powers, OnlyIn: f.onlyIn, Replaces: f.replaces, BuiltIn: !f.own}
}

// inBuiltInEdition reports whether a file is built in, and belongs to one edition.
func (f *file) inBuiltInEdition() bool { return !f.own && f.onlyIn != "" }

// editionsYield takes out of the built-in editions whatever a player's pack also defines.
// One who entered a later spell for himself keeps his own, under the id that his heroes know it by.
func editionsYield(under, pack []*file) []*file {
	under = slices.Clone(under)
	for i, original := range under {
		if !original.inBuiltInEdition() {
			continue
		}
		f := *original
		for _, other := range pack {
			if other.onlyIn == "" {
				f.yieldRules(other.rangers)
			}
		}
		under[i] = &f
	}
	return under
}

// overlay checks what a file says of the edition that it is in and of what it replaces.
func (k *checker) overlay(f *file, earlier []*file) {
	s := k.in(f)
	if f.onlyIn != "" {
		edition, _ := k.Rangers.Book.FindEdition(f.onlyIn)
		s.at("only_in").known("edition", f.onlyIn, edition.ID == f.onlyIn)
		played := f.Mission != nil || f.Scenario != nil || len(f.Cards)+len(f.Triggers)+len(f.Awards)+len(f.Notes) > 0
		s.at("only_in").need(!played, "missions, scenarios, cards, triggers, awards and notes are in every edition, so they need another file")
	}
	for _, name := range f.replaces {
		if s.faults.full() {
			return
		}
		s.at("replaces").need(f.layer().Defines(name), `this file defines no %.100q; name each as "spell/heal" is named`, name)
		s.at("replaces").need(slices.ContainsFunc(earlier, func(other *file) bool { return other.layer().Defines(name) }),
			"nothing before this file defines %.100q", name)
	}
	for _, challenge := range f.rangers.Challenges {
		s.at("challenge", challenge.ID, "id").known("scenario", challenge.ID, k.Library.Scenarios[challenge.ID] != nil)
	}
}
