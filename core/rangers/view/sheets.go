package view

import (
	"fmt"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Sheets fills in the cards of heroes, bands and figures.
type Sheets struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	current *company.GameState
	roster  *company.Roster
	figures *company.Figures
}

// Band is a ranger's whole sheet: himself, his companions and his reserves.
func (s *Sheets) Band(ranger *company.Hero) sheet.Band {
	b := s.roster.Band(ranger).Budget()
	band := sheet.Band{
		Title:  ranger.Name,
		Leader: new(s.Hero(ranger)),
		Facts: []sheet.Fact{
			{Label: "Recruitment", Value: fmt.Sprintf("%d of %d", b.Spent, b.Total), Detail: b.Arithmetic},
			{Label: "Companions", Value: fmt.Sprintf("%d of %d", b.Companions, b.Limit)},
		},
	}
	for _, h := range s.company.LentBy(ranger) {
		band.Facts = append(band.Facts, sheet.Fact{Label: "Lent", Value: h.Name, Detail: "with " + s.company.RangerOf(h).Name})
	}
	band.Followers, band.Reserves = slice.Map(s.company.Band(ranger), s.Hero), slice.Map(s.company.Reserves(ranger), s.Hero)
	return band
}

// Hero is a hero's card. A ranger lists every skill, a companion only its own.
func (s *Sheets) Hero(h *company.Hero) sheet.Figure {
	member, kit := s.roster.Member(h), s.roster.Kit(h)
	p, c := member.BaseProfile(), member.Catalog()
	f := sheet.Figure{
		ID: h.ID, Name: h.Name, Kind: p.Name, Standing: s.standingInWords(h), Notes: h.Notes, Portrait: s.portrait(h),
		Facts:      s.heroFacts(h),
		MaxHealth:  member.MaxHealth(),
		Abilities:  catalog.PowerEntries(c.Abilities, "ability", member.InHand(catalog.PartAbility)),
		Spells:     catalog.PowerEntries(c.Spells, "spell", member.InHand(catalog.PartSpell)),
		Items:      s.itemEntries(h, h.Items),
		Slots:      kit.Slots(),
		Unprepared: max(s.roster.Member(h).SpellPicks()-len(h.Spells), 0),
		SlotsUsed:  kit.SlotsUsed(),
		Traits:     c.TraitEntries(p),
		Injuries:   c.InjuryEntries(h.Injuries),
		Conditions: s.conditions(h),
	}
	f.Health = max(f.MaxHealth-h.Wounds, 0)
	f.Stats = slice.Map(catalog.StatIDs, member.Value)
	for _, skill := range c.Skills.All() {
		if v := member.Value(skill.ID); h.IsRanger() || v.Actual() != 0 || member.OwnValue(skill.ID).Effective() != 0 || len(kit.Parts(skill.ID)) > 0 {
			f.Skills = append(f.Skills, v)
		}
	}
	for _, g := range kit.Gear() {
		if g.Item == "" {
			f.Gear = append(f.Gear, c.GearEntry(g.Def))
		}
	}
	if !h.IsRanger() && (h.Guest == "" || h.Progress > 0) {
		f.Track = track(member.Rules().Progression, h.Progress)
	}
	s.markPlay(h, &f)
	return f
}

// Store lists what is in the home store.
func (s *Sheets) Store() []sheet.Entry { return s.itemEntries(nil, s.company.Store) }

func (s *Sheets) standingInWords(h *company.Hero) string {
	switch {
	case h.Standing == company.Reserve:
		return "In reserve"
	case h.Standing != company.Active:
		return text.Label(string(h.Standing))
	case h.Lender != "":
		return "Lent by " + s.company.OwnerOf(h).Name
	case h.Guest != "":
		return "Guest for the " + h.Guest
	case h.IsRanger() && h.IsVisitor():
		return "Visiting"
	}
	return ""
}

func (s *Sheets) heroFacts(h *company.Hero) []sheet.Fact {
	if h.Guest != "" {
		return nil
	}
	if !h.IsRanger() {
		return []sheet.Fact{{Label: "Cost", Value: strconv.Itoa(s.roster.Member(h).Cost())}}
	}
	level := sheet.Fact{Label: "Level", Value: strconv.Itoa(h.Level)}
	if levels, next := s.roster.Member(h).Rules().Levels, h.Level+1; next <= levels.Top() {
		level.Detail = fmt.Sprintf("Level %d costs %d XP and brings %s", next, levels.Price(next), levels.Brings(next))
	}
	base := s.roster.Member(h).Value(catalog.BaseRecruitment)
	return []sheet.Fact{
		level,
		{Label: "XP", Value: strconv.Itoa(h.XP), Detail: fmt.Sprintf("%d earned in all", h.LifetimeXP)},
		{Label: "Base RP", Value: base.Format(base.Effective()), Detail: base.Explain()},
	}
}

func track(rules ruleset.Progression, points int) *sheet.Track {
	track := &sheet.Track{Points: points, Max: max(rules.End(), points)}
	for _, reward := range rules.Track() {
		track.Marks = append(track.Marks, sheet.Mark{At: reward.At, Label: reward.Label()})
	}
	return track
}

// Blank is a sheet with nothing filled in, to use with a pencil.
func (s *Sheets) Blank() sheet.Band {
	const followers, companionHealth = 4, 16
	blank := func(slots, health int, labels ...string) sheet.Figure {
		f := sheet.Figure{Slots: slots, MaxHealth: health, Health: health}
		for _, label := range labels {
			f.Facts = append(f.Facts, sheet.Fact{Label: label})
		}
		for _, id := range catalog.StatIDs {
			f.Stats = append(f.Stats, s.catalog.ProfileValue(&catalog.Profile{}, id))
		}
		return f
	}
	band := sheet.Band{
		Facts:  []sheet.Fact{{Label: "Recruitment"}, {Label: "Companions"}},
		Leader: new(blank(s.catalog.Rules.Slots.Ranger, int(s.catalog.Rules.Levels.Caps[catalog.Health]), "Level", "XP", "Base RP")),
	}
	for _, skill := range s.catalog.Skills.All() {
		band.Leader.Skills = append(band.Leader.Skills, s.catalog.ProfileValue(&catalog.Profile{}, skill.ID))
	}
	for range followers {
		follower := blank(s.catalog.Rules.Slots.Companion, companionHealth, "Cost")
		follower.Track = track(s.catalog.Rules.Progression, 0)
		band.Followers = append(band.Followers, follower)
	}
	return band
}

// conditions lists a hero's statuses for the sheet.
func (s *Sheets) conditions(h *company.Hero) []sheet.Entry {
	if f := s.figures.Of(h); f != nil {
		return s.run.Statuses().Describe(f.Statuses)
	}
	return s.run.Statuses().Describe(scenario.Carried(h.Conditions))
}

// itemEntries lists the items of a hero, or of the store (nil).
func (s *Sheets) itemEntries(h *company.Hero, items []company.Item) []sheet.Entry {
	var entries []sheet.Entry
	for i, item := range items {
		def := s.catalog.Item(item.Def)
		if h != nil {
			def = s.roster.Kit(h).Carried()[i] // in the words of his own rules
		}
		entry := s.catalog.GearEntry(def)
		entry.ID, entry.Spent = item.ID, min(item.Spent, def.Uses)
		if len(item.Spells) > 0 {
			entry.Name += " (" + strings.Join(s.catalog.Spells.Names(item.Spells), ", ") + ")"
		}
		if def.Unlock != nil && (item.Unlocked || h != nil && !s.roster.Kit(h).IsLocked(item)) {
			entry.Name += " (unlocked)"
		}
		if h != nil && s.roster.Kit(h).CanUse(def) != nil {
			entry.Text = strings.TrimSpace("Carried only: this figure cannot use it. " + entry.Text)
		}
		entries = append(entries, entry)
	}
	return entries
}

// Figure is a figure's card as it stands in the game in hand.
func (s *Sheets) Figure(f *scenario.Figure) sheet.Figure {
	var card sheet.Figure
	if h := s.figures.HeroOf(f); h != nil {
		card = s.Hero(h)
	} else {
		card = profileCard(s.catalog, s.run, s.figures.Profile(f))
		for i, v := range card.Stats {
			card.Stats[i] = s.figures.Value(f, v.ID)
		}
		card.Health, card.MaxHealth = f.TotalHealth(), f.Max
	}
	card.ID, card.Name, card.Conditions = f.ID, f.Name, s.run.Statuses().Describe(f.Statuses)
	recovered := f.Hero && f.Place == sheet.Down && s.current.Stage >= company.StageExperience
	if f.Place != sheet.OnTable && !recovered {
		card.Standing = f.Place.InWords()
	}
	return card
}

// markPlay shows on a hero's card the wounds and uses of the game in hand.
func (s *Sheets) markPlay(h *company.Hero, card *sheet.Figure) {
	f := s.figures.Of(h)
	if f == nil {
		return
	}
	s.markSpent(h, card.Abilities, card.Spells, card.Gear, card.Items)
	// From the experience step on, the hero's own record has the wounds.
	if s.current.Stage < company.StageExperience || f.Place == sheet.Dead {
		card.Health, card.MaxHealth = f.TotalHealth(), f.Max
	}
}

func (s *Sheets) markSpent(h *company.Hero, lists ...[]sheet.Entry) {
	for _, list := range lists {
		for i, entry := range list {
			list[i].Spent += slice.Count(s.current.Spent[h.ID], entry.ID)
		}
	}
}
