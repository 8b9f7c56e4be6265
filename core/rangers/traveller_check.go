package rangers

import (
	"cmp"
	"slices"

	"rangerbook/core/text"
)

// checkTraveller refuses a file that no campaign could have written.
func (s *Session) checkTraveller(t *Traveller) error {
	if len(t.Companions) > maxHeroes || t.Custom.size() > maxEntries {
		return refuse("This ranger brings more than a campaign can hold.")
	}
	var passports []string
	for i, h := range t.heroes() {
		if h.Passport == nil || h.Passport.ID == "" || slices.Contains(passports, h.Passport.ID) || h.IsRanger() != (i == 0) {
			return refuse("This ranger's file is damaged: it does not say who is who.")
		}
		passports = append(passports, h.Passport.ID)
		if err := checkHero(h); err != nil {
			return refuse("This ranger's file is damaged. %v", err)
		}
	}
	known := s.Catalog.With(t.Custom)
	living := Traveller{Ranger: t.Ranger, Companions: slices.DeleteFunc(slices.Clone(t.Companions), func(h Hero) bool { return h.Gone() })}
	for kind, id := range living.references {
		if !known.has(kind, *id) {
			return refuse("%s needs the %s %q, which is not here. Install the pack it comes from first.", t.Ranger.Name, kind, text.Clip(*id))
		}
	}
	return nil
}

func checkHero(h *Hero) error {
	if !slices.Contains([]Standing{Active, Reserve, Dead, Retired, Departed}, h.Standing) || h.IsRanger() && h.Standing == Reserve {
		return refuse("A hero cannot be %q.", text.Clip(string(h.Standing)))
	}
	_, badName := text.Name("a name", h.Name, MaxName)
	faults := []error{
		badName, text.Fits("notes", h.Notes, MaxNotes),
		text.Within("The level", h.Level, 0, MaxLevel), text.Within("XP", h.XP, 0, maxNumber),
		text.Within("Progression", h.Progress, 0, maxModifier), text.Within("Rewards", h.Rewards, 0, len(rewardTable)),
		text.Within("Wounds", h.Wounds, 0, maxNumber), text.Within("The number of gains", len(h.Gains), 0, 2*maxGains),
		text.Within("The length of a list", max(len(h.Items), len(h.Abilities), len(h.Spells), len(h.Injuries), len(h.Conditions)), 0, maxEntries),
	}
	for _, g := range h.Gains {
		faults = append(faults, text.Within("A gain", g.By, -2*maxModifier, 2*maxModifier))
	}
	for _, item := range h.Items {
		faults = append(faults, text.Within("An item's spent uses", item.Spent, 0, maxModifier))
	}
	return cmp.Or(faults...)
}

func (c *Catalog) has(kind, id string) bool {
	switch kind {
	case "item":
		return c.Items.byID[id] != nil
	case "ability":
		return c.Abilities.byID[id] != nil
	case "spell":
		return c.Spells.byID[id] != nil
	case "injury":
		return c.Injuries.byID[id] != nil
	}
	return c.Companions.byID[id] != nil || c.Creatures.byID[id] != nil
}
