package transfer

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Limits on a ranger's file, far above real use.
const (
	maxPlaces = 200
	maxGames  = 5000
)

// check refuses a file that no campaign could have written.
func (v *Visits) check(t *Traveller) error {
	if len(t.Companions) > catalog.MaxHeroes || t.Custom.Size()+len(t.Conditions) > catalog.MaxEntries || len(t.Games) > maxGames || len(seenBy(&t.Ranger)) > maxPlaces {
		return text.Refuse("This ranger brings more than a campaign can hold.")
	}
	if !t.saysWhoIsWho() {
		return text.Refuse("This ranger's file is damaged: it does not say who is who.")
	}
	err := v.checkNumbers(t)
	for _, condition := range t.Conditions {
		err = cmp.Or(err, condition.Check())
	}
	if err != nil {
		return text.Refuse("This ranger's file is damaged. %v", err)
	}
	known := v.catalog.With(t.Custom, v.company.Rules)
	living := Traveller{Ranger: t.Ranger, Companions: slice.Filter(t.Companions, func(h company.Hero) bool { return !h.Gone() })}
	for kind, id := range living.references {
		if !known.Has(kind, *id) {
			return text.Refuse("%s needs the %s %q, which is not here. Install the pack it comes from first.", t.Ranger.Name, kind, text.Clip(*id))
		}
	}
	return nil
}

// saysWhoIsWho reports whether each hero and item has an identity of its own.
func (t *Traveller) saysWhoIsWho() bool {
	var marks []string
	for i, h := range t.heroes() {
		if h.IsRanger() != (i == 0) {
			return false
		}
		if t.From == "" {
			marks = append(marks, cmp.Or(h.Passport, &company.Passport{}).ID)
			continue
		}
		marks = append(marks, h.Mark)
		for _, item := range h.Items {
			marks = append(marks, item.Mark)
		}
	}
	_, signed := seenBy(&t.Ranger)[t.From]
	return (signed || t.From == "") && !slices.Contains(marks, "") && len(slice.SortedSet(marks)) == len(marks)
}

func (v *Visits) checkNumbers(t *Traveller) (err error) {
	rules := v.catalog.Rules
	if own := t.Ranger.Passport.Rules; own != nil {
		if rules, err = v.catalog.Book.Read(*own); err != nil {
			return err
		}
	}
	if a, ok := v.catalog.With(t.Custom, nil).Archetypes.Get(t.Ranger.Archetype); ok {
		if rules, err = v.catalog.Book.Patched(rules, a.Ruleset); err != nil {
			return err
		}
	}
	faults := slice.Map(t.heroes(), func(h *company.Hero) error { return checkHero(h, rules) })
	for _, game := range t.Games {
		_, badTitle := text.Name("a game's title", game.Report.Title, catalog.MaxNotes)
		_, badID := text.Name("a game's id", game.ID, catalog.MaxName)
		faults = append(faults, badTitle, badID)
	}
	return cmp.Or(faults...)
}

func checkHero(h *company.Hero, rules *ruleset.Ruleset) error {
	if h.Standing != company.Active && !h.Gone() && (h.Standing != company.Reserve || h.IsRanger()) {
		return text.Refuse("A hero cannot be %q.", text.Clip(string(h.Standing)))
	}
	_, badName := text.Name("a name", h.Name, catalog.MaxName)
	faults := []error{
		badName, text.Fits("notes", h.Notes, catalog.MaxNotes), text.Fits("a photo's name", string(h.Photo), catalog.MaxName),
		text.Within("The level", h.Level, 0, rules.Levels.Top()), text.Within("XP", h.XP, 0, catalog.MaxNumber),
		text.Within("Progression", h.Progress, 0, catalog.MaxModifier), text.Within("Rewards", h.Rewards, 0, len(rules.Progression.Rewards)),
		text.Within("Wounds", h.Wounds, 0, catalog.MaxNumber), text.Within("The number of gains", len(h.Gains), 0, 2*catalog.MaxGains),
		text.Within("The length of a list", max(len(h.Items), len(h.Abilities), len(h.Spells), len(h.Traits), len(h.Injuries), len(h.Conditions)), 0, catalog.MaxEntries),
	}
	for _, g := range h.Gains {
		faults = append(faults, text.Within("A gain", g.By, -2*catalog.MaxModifier, 2*catalog.MaxModifier))
	}
	for _, item := range h.Items {
		faults = append(faults, text.Within("An item's spent uses", item.Spent, 0, catalog.MaxModifier))
	}
	return cmp.Or(faults...)
}
