package company

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Injure gives a hero a permanent injury. It reports false, and changes
// nothing, if the hero already has as many of that injury as can count.
func (h Member) Injure(def *catalog.InjuryDef) bool {
	if slice.Count(h.Injuries, def.ID) >= max(def.Limit, 1) {
		return false
	}
	h.Injuries = append(h.Injuries, def.ID)
	return true
}

// Cure removes one level of an injury.
func (h Member) Cure(injury string) error {
	i := slices.Index(h.Injuries, injury)
	if i < 0 {
		return text.Refuse("%s does not suffer from %s.", h.Name, h.catalog.Injuries.Name(injury))
	}
	h.Injuries = slices.Delete(h.Injuries, i, i+1)
	return nil
}

// CareerEndingInjury is the injury that stops a hero from going on, or nil.
func (h Member) CareerEndingInjury() *catalog.InjuryDef {
	return slice.Find(h.catalog.Injuries.All(), func(def *catalog.InjuryDef) bool {
		return def.EndsCareer && slice.Count(h.Injuries, def.ID) >= def.Limit
	})
}

func (h Member) injuryParts(id string) []stat.Part {
	var parts []stat.Part
	for i, injury := range h.Injuries {
		def, ok := h.catalog.Injuries.Get(injury)
		if ok && (h.IsRanger() || !def.RangersOnly) && slice.Count(h.Injuries[:i], injury) < max(def.Limit, 1) {
			parts = append(parts, stat.Parts(def.Name, id, def.Modifiers)...)
		}
	}
	return parts
}
