package rangers

import (
	"cmp"
	"slices"

	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// reloadCustom checks the custom content and puts it in the catalog.
func (s *Session) reloadCustom() error {
	custom := s.Company.Custom
	if custom.size() > maxEntries {
		return refuse("A campaign can hold at most %d custom entries.", maxEntries)
	}
	s.Catalog = s.Catalog.With(custom)
	var faults []error
	for _, def := range slices.Concat(custom.Abilities, custom.Spells) {
		faults = append(faults, s.checkCustom(def.About, def.Modifiers), text.Within("Uses", def.Uses, 0, maxUses))
	}
	for _, def := range custom.Items {
		faults = append(faults, s.checkCustom(def.About, def.Modifiers), checkCustomItem(&def))
	}
	for _, p := range slices.Concat(custom.Companions, custom.Creatures) {
		faults = append(faults, s.checkCustom(p.About, slices.Concat(p.Modifiers, p.RangerModifiers)), s.checkCustomProfile(&p))
	}
	if err := cmp.Or(faults...); err != nil {
		return err
	}
	if faults := s.Catalog.Check(); len(faults) > 0 {
		return refuse("That cannot be saved: %v.", faults[0])
	}
	return nil
}

func (c Section) size() int {
	return len(c.Items) + len(c.Abilities) + len(c.Spells) + len(c.Companions) + len(c.Creatures)
}

func (s *Session) checkCustom(about About, modifiers []stat.Modifier) error {
	_, badName := text.Name("a name", about.Name, MaxName)
	faults := []error{badName, text.Fits("notes", about.Summary, MaxNotes), text.Within("The number of modifiers", len(modifiers), 0, maxUses)}
	for _, m := range modifiers {
		faults = append(faults, s.Catalog.checkModifier(m.To, m.By))
	}
	return cmp.Or(faults...)
}

func checkCustomItem(def *ItemDef) error {
	if def.Hidden() {
		return refuse("A custom item cannot be a secret or a quest item.")
	}
	return cmp.Or(text.Within("Uses", def.Uses, 0, maxUses), text.Within("Spells held", def.Spells, 0, def.Uses),
		text.Within("Slots", *cmp.Or(def.Slots, new(1)), 0, rangerSlots))
}

func (s *Session) checkCustomProfile(p *Profile) error {
	faults := []error{
		text.Within("Health", p.Stats[Health], 1, maxModifier), text.Within("The cost", p.Cost, 0, maxModifier),
		text.Within("XP", p.XP, 0, maxModifier), text.Within("Spells", p.SpellPicks, 0, maxUses),
		text.Within("The extra spell's cost", p.ExtraSpellCost, 0, maxModifier),
	}
	for _, id := range StatIDs {
		faults = append(faults, s.Catalog.checkModifier(id, p.Stats[id]))
	}
	for _, skill := range s.Catalog.Skills.All() {
		faults = append(faults, s.Catalog.checkModifier(skill.ID, float64(p.Skills[skill.ID])))
	}
	return cmp.Or(faults...)
}
