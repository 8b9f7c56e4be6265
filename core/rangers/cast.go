package rangers

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

// The statuses that the rules themselves ask about.
const (
	statusPoisoned     = "poisoned"
	statusDiseased     = "diseased"
	statusInfected     = "infected"
	statusHungry       = "hungry"
	statusBadlyWounded = "badly-wounded"
	statusUnarmed      = "unarmed"
	statusDustedShot   = "dusted-shot"
	statusStrongHeart  = "strong-heart"
)

// What a status can modify beside stats and skills.
const (
	toRolls         = "rolls"
	toAttacks       = "attacks"
	toShots         = "shots"
	toIncomingShots = "incoming-shots"
	toDamage        = "damage"
	toFoeFight      = "foe-fight"
	toFoeArmour     = "foe-armour"
	toOpeningHealth = "opening-health"
)

// StatusTargets lists what a status can modify beside stats and skills.
var StatusTargets = []string{toRolls, toAttacks, toShots, toIncomingShots, toDamage, toFoeFight, toFoeArmour, toOpeningHealth}

// heroOf is the hero behind a figure, or nil for an enemy.
func (s *Session) heroOf(f *scenario.Figure) *Hero {
	if f == nil || !f.Hero {
		return nil
	}
	return s.Company.Hero(f.ID)
}

// figureOf is a hero's figure in the game in hand, or nil.
func (s *Session) figureOf(h *Hero) *scenario.Figure {
	if s.game() == nil {
		return nil
	}
	return s.Run.FigureByID(h.ID)
}

// figureFor makes a hero's figure, unhurt and on the table.
func (s *Session) figureFor(h *Hero) *scenario.Figure {
	health := s.MaxHealth(h)
	return &scenario.Figure{
		ID: h.ID, Name: h.Name, Profile: h.Profile, Hero: true, Side: s.Company.RangerOf(h).ID, Tags: s.tagsOf(h),
		Handless: s.IsAnimal(h), Place: sheet.OnTable, Health: health, Max: health,
	}
}

// refit brings a hero's figure into line with a changed Health stat. Its wounds
// stay as they are, but never fell it.
func (s *Session) refit(h *Hero) {
	f := s.figureOf(h)
	if f == nil {
		return
	}
	most := max(s.MaxHealth(h), min(f.Health, 1))
	if f.Health > 0 {
		f.Health = max(f.Health+most-f.Max, 1)
	}
	f.Max = most
}

func (s *Session) tagsOf(h *Hero) []string {
	tags := slices.Clone(s.ProfileOf(h).Tags)
	add := func(tag string, applies bool) {
		if applies {
			tags = append(tags, tag)
		}
	}
	add(tagRanger, h.IsRanger())
	add(tagCompanion, s.progresses(h))
	add(tagGuest, h.Guest != "")
	add(tagFullyTrained, h.Progress >= s.Company.Rules.MaxProgress())
	add(tagMagicBowShoot, s.Company.Rules.MagicBowsShoot)
	return tags
}

// progresses reports whether a hero earns progression points.
func (s *Session) progresses(h *Hero) bool {
	return !h.IsRanger() && (h.Guest == "" || slices.Contains(s.Company.Career.Staying, h.ID))
}

// cast lists the living heroes of the game in hand, those who miss it included.
func (s *Session) cast() []*Hero {
	if s.game() == nil {
		return s.Company.Party()
	}
	var heroes []*Hero
	for _, f := range s.game().Figures {
		if h := s.heroOf(f); h != nil && !h.Gone() && f.Place != sheet.Dead {
			heroes = append(heroes, h)
		}
	}
	return heroes
}

func (s *Session) profileOfFigure(f *scenario.Figure) *Profile {
	if h := s.heroOf(f); h != nil {
		return s.ProfileOf(h)
	}
	if p, ok := s.Catalog.Creatures.Get(f.Profile); ok {
		return p
	}
	return s.Catalog.Profile(f.Profile)
}

// FigureValue is a stat or skill of any figure on the table.
func (s *Session) FigureValue(f *scenario.Figure, id string) stat.Value {
	if h := s.heroOf(f); h != nil {
		return s.Value(h, id)
	}
	v := s.Catalog.ProfileValue(s.profileOfFigure(f), id)
	v.Parts = append(v.Parts, s.Run.StatusParts(f, id)...)
	return v
}

// conditionParts is what a hero's statuses do to a stat or skill.
func (s *Session) conditionParts(h *Hero, id string) []stat.Part {
	if f := s.figureOf(h); f != nil {
		return s.Run.StatusParts(f, id)
	}
	return s.carriedParts(h, id)
}

// carriedParts is what the statuses that reach the next game do.
func (s *Session) carriedParts(h *Hero, id string) []stat.Part {
	var parts []stat.Part
	for _, status := range h.Conditions {
		if def := s.statusDef(status); def != nil {
			parts = append(parts, stat.Parts(def.Name, id, def.Modifiers)...)
		}
	}
	return parts
}

func (s *Session) statusDef(id string) *script.StatusDef {
	if s.Run == nil {
		return nil
	}
	return s.Run.Library.Statuses[id]
}

// conditions lists a hero's statuses for the sheet.
func (s *Session) conditions(h *Hero) []sheet.Entry {
	if f := s.figureOf(h); f != nil {
		return s.Run.Describe(f.Statuses)
	}
	if s.Run == nil {
		return nil
	}
	return s.Run.Describe(statusesOf(h.Conditions))
}

func statusesOf(ids []string) []scenario.Status {
	var statuses []scenario.Status
	for _, id := range ids {
		statuses = append(statuses, scenario.Status{ID: id})
	}
	return statuses
}

func sum(parts []stat.Part, circumstances ...string) int {
	return int(stat.Value{Parts: parts}.Effective(circumstances...))
}
