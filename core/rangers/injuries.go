package rangers

import (
	"slices"

	"rangerbook/core/stat"
)

// Injure gives a hero a permanent injury. It reports false, and changes
// nothing, if the hero already has as many of that injury as can count.
func (s *Session) Injure(h *Hero, def *InjuryDef) bool {
	if occurrences(h.Injuries, def.ID) >= max(def.Limit, 1) {
		return false
	}
	h.Injuries = append(h.Injuries, def.ID)
	return true
}

// Cure removes one level of an injury.
func (s *Session) Cure(h *Hero, injury string) error {
	i := slices.Index(h.Injuries, injury)
	if i < 0 {
		return refuse("%s does not suffer from %s.", h.Name, s.Catalog.Injuries.Name(injury))
	}
	h.Injuries = slices.Delete(h.Injuries, i, i+1)
	return nil
}

// CareerEndingInjury is the injury that stops a hero from going on, or nil.
func (s *Session) CareerEndingInjury(h *Hero) *InjuryDef {
	for _, def := range s.Catalog.Injuries.All() {
		if def.EndsCareer && occurrences(h.Injuries, def.ID) >= def.Limit {
			return def
		}
	}
	return nil
}

func (s *Session) injuryParts(h *Hero, id string) []stat.Part {
	var parts []stat.Part
	for i, injury := range h.Injuries {
		def, ok := s.Catalog.Injuries.Get(injury)
		if ok && (h.IsRanger() || !def.RangersOnly) && occurrences(h.Injuries[:i], injury) < max(def.Limit, 1) {
			parts = append(parts, stat.Parts(def.Name, id, def.Modifiers)...)
		}
	}
	return parts
}

func occurrences(ids []string, id string) int {
	n := 0
	for _, other := range ids {
		if other == id {
			n++
		}
	}
	return n
}
