package rangers

import (
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// BandSheet is a ranger's whole sheet: himself, his companions and his reserves.
func (s *Session) BandSheet(ranger *Hero) sheet.Band {
	b := s.Budget(ranger)
	band := sheet.Band{
		Title:  ranger.Name,
		Leader: new(s.FigureSheet(ranger)),
		Facts: []sheet.Fact{
			{Label: "Recruitment", Value: fmt.Sprintf("%d of %d", b.Spent, b.Total), Detail: b.Arithmetic},
			{Label: "Companions", Value: fmt.Sprintf("%d of %d", b.Companions, b.Limit)},
		},
	}
	for _, h := range s.Company.Band(ranger) {
		band.Followers = append(band.Followers, s.FigureSheet(h))
	}
	for _, h := range s.Company.Reserves(ranger) {
		band.Reserves = append(band.Reserves, s.FigureSheet(h))
	}
	return band
}

// FigureSheet is a hero's card. A ranger lists every skill, a companion only its own.
func (s *Session) FigureSheet(h *Hero) sheet.Figure {
	p, c := s.ProfileOf(h), s.Catalog
	f := sheet.Figure{
		ID: h.ID, Name: h.Name, Kind: p.Name, Standing: standingInWords(h), Notes: h.Notes,
		Facts:      s.heroFacts(h),
		MaxHealth:  s.MaxHealth(h),
		Abilities:  powerEntries(c.Abilities, "ability", h.Abilities),
		Spells:     powerEntries(c.Spells, "spell", s.SpellsOf(h)),
		Items:      s.itemEntries(h, h.Items),
		Slots:      s.Slots(h),
		SlotsUsed:  s.SlotsUsed(h),
		Traits:     c.traitEntries(p),
		Injuries:   c.injuryEntries(h.Injuries),
		Conditions: s.conditions(h),
	}
	f.Health = max(f.MaxHealth-h.Wounds, 0)
	for _, id := range StatIDs {
		f.Stats = append(f.Stats, s.Value(h, id))
	}
	for _, skill := range c.Skills.All() {
		if v := s.Value(h, skill.ID); h.IsRanger() || v.Actual() != 0 || s.ownValue(h, skill.ID).Effective() != 0 || len(s.gearParts(h, skill.ID)) > 0 {
			f.Skills = append(f.Skills, v)
		}
	}
	for _, g := range s.Gear(h) {
		if g.Item == "" {
			f.Gear = append(f.Gear, c.gearEntry(g.Def))
		}
	}
	if !h.IsRanger() && (h.Guest == "" || h.Progress > 0) {
		f.Track = s.track(h.Progress)
	}
	s.markPlay(h, &f)
	return f
}

// StoreSheet lists what is in the home store.
func (s *Session) StoreSheet() []sheet.Entry { return s.itemEntries(nil, s.Company.Store) }

func standingInWords(h *Hero) string {
	switch {
	case h.Standing == Reserve:
		return "In reserve"
	case h.Standing != Active:
		return text.Label(string(h.Standing))
	case h.Guest != "":
		return "Guest for the " + h.Guest
	case h.IsRanger() && h.IsVisitor():
		return "Visiting"
	}
	return ""
}

func (s *Session) heroFacts(h *Hero) []sheet.Fact {
	if h.Guest != "" {
		return nil
	}
	if !h.IsRanger() {
		return []sheet.Fact{{Label: "Cost", Value: strconv.Itoa(s.Cost(h))}}
	}
	level := sheet.Fact{Label: "Level", Value: strconv.Itoa(h.Level)}
	if next := h.Level + 1; next <= MaxLevel {
		level.Detail = fmt.Sprintf("Level %d costs %d XP and brings %s", next, LevelPrice(next), BonusAt(next))
	}
	base := s.Value(h, BaseRecruitment)
	return []sheet.Fact{
		level,
		{Label: "XP", Value: strconv.Itoa(h.XP), Detail: fmt.Sprintf("%d earned in all", h.LifetimeXP)},
		{Label: "Base RP", Value: base.Format(base.Effective()), Detail: base.Explain()},
	}
}

func (s *Session) track(points int) *sheet.Track {
	track := &sheet.Track{Points: points, Max: max(s.Company.Rules.MaxProgress(), points)}
	for _, reward := range s.Company.Rules.Rewards() {
		track.Marks = append(track.Marks, sheet.Mark{At: reward.At, Label: reward.Label})
	}
	return track
}

// ProfileSheet is the card of a creature, or of a companion not yet hired.
func (c *Catalog) ProfileSheet(p *Profile) sheet.Figure {
	health := int(p.Stats[Health])
	f := sheet.Figure{
		ID: p.ID, Name: p.Name, Kind: p.Name, Health: health, MaxHealth: health,
		Facts:  []sheet.Fact{{Label: "XP", Value: strconv.Itoa(p.XP)}},
		Spells: powerEntries(c.Spells, "spell", p.Spells),
		Traits: c.traitEntries(p),
	}
	if companion, _ := c.Companions.Get(p.ID); companion == p {
		f.Facts = []sheet.Fact{{Label: "Cost", Value: strconv.Itoa(p.Cost)}}
	}
	for _, id := range StatIDs {
		f.Stats = append(f.Stats, c.ProfileValue(p, id))
	}
	for _, skill := range c.Skills.All() {
		if p.Skills[skill.ID] != 0 {
			f.Skills = append(f.Skills, c.ProfileValue(p, skill.ID))
		}
	}
	for _, id := range p.Gear {
		f.Gear = append(f.Gear, c.gearEntry(c.Item(id)))
	}
	if len(p.Options) > 0 {
		f.Gear = slices.Insert(f.Gear, 0, sheet.Entry{Name: c.optionsInWords(p), Text: "Chosen when first hired."})
	}
	return f
}

// BlankSheet is a sheet with nothing filled in, to use with a pencil.
func (s *Session) BlankSheet() sheet.Band {
	const followers, companionHealth = 4, 16
	blank := func(slots, health int, labels ...string) sheet.Figure {
		f := sheet.Figure{Slots: slots, MaxHealth: health, Health: health}
		for _, label := range labels {
			f.Facts = append(f.Facts, sheet.Fact{Label: label})
		}
		for _, id := range StatIDs {
			f.Stats = append(f.Stats, s.Catalog.ProfileValue(&Profile{}, id))
		}
		return f
	}
	band := sheet.Band{
		Facts:  []sheet.Fact{{Label: "Recruitment"}, {Label: "Companions"}},
		Leader: new(blank(rangerSlots, int(StatCaps[Health]), "Level", "XP", "Base RP")),
	}
	for _, skill := range s.Catalog.Skills.All() {
		band.Leader.Skills = append(band.Leader.Skills, s.Catalog.ProfileValue(&Profile{}, skill.ID))
	}
	for range followers {
		follower := blank(companionSlots, companionHealth, "Cost")
		follower.Track = s.track(0)
		band.Followers = append(band.Followers, follower)
	}
	return band
}
