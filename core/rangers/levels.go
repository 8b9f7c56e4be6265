package rangers

import (
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/text"
)

// The numbers behind a ranger's levels.
const (
	MaxLevel         = 100
	LevelSkillRanks  = 5 // to share out at a skills level
	LevelSkillMost   = 2 // of those, in any one skill
	LevelRecruitment = 10
)

var levelPrices = []struct{ upTo, price int }{
	{5, 100}, {10, 150}, {15, 200}, {20, 250}, {30, 300}, {40, 400}, {50, 500}, {MaxLevel, 1000},
}

// StatCaps is how high levels can take each stat. Armour cannot be raised.
var StatCaps = map[string]float64{Move: 7, Fight: 5, Shoot: 5, Will: 8, Health: 22}

// LevelBonus is what a level brings.
type LevelBonus int

// The bonuses come round in this order, from level 0.
const (
	BonusPower LevelBonus = iota
	BonusSkills
	BonusStat
	BonusRecruitment
)

func (b LevelBonus) String() string {
	return [...]string{"a new ability or spell", "five skill ranks", "+1 to a stat", "+10 base recruitment"}[b]
}

// BonusAt is the bonus for entering a level.
func BonusAt(level int) LevelBonus { return LevelBonus(level % 4) }

// LevelPrice is the XP that entering a level costs, or 0 past the last.
func LevelPrice(level int) int {
	for _, band := range levelPrices {
		if level <= band.upTo {
			return band.price
		}
	}
	return 0
}

// CanLevel reports whether a ranger can afford the next level.
func (h *Hero) CanLevel() bool {
	return h.IsRanger() && h.Level < MaxLevel && h.XP >= LevelPrice(h.Level+1)
}

// BuyLevel pays for the next level. A recruitment bonus applies at once; the
// others wait for RaiseSkills, RaiseStat or Learn.
func (s *Session) BuyLevel(h *Hero) (LevelBonus, error) {
	if !h.CanLevel() {
		return 0, refuse("%s cannot buy another level with %d XP.", h.Name, h.XP)
	}
	h.Level++
	h.XP -= LevelPrice(h.Level)
	if BonusAt(h.Level) == BonusRecruitment {
		h.AddGain(h.levelSource(), BaseRecruitment, LevelRecruitment)
	}
	return BonusAt(h.Level), nil
}

func (h *Hero) levelSource() string { return fmt.Sprintf("level %d", h.Level) }

// StatChoices lists the stats that a level could raise.
func (s *Session) StatChoices(h *Hero) []Choice {
	var choices []Choice
	for _, id := range StatIDs {
		if _, ok := StatCaps[id]; ok {
			choices = append(choices, s.raiseChoice(h, id, 1, s.canRaiseStat(h, id)))
		}
	}
	return choices
}

func (s *Session) raiseChoice(h *Hero, id string, by float64, why error) Choice {
	v := s.ownValue(h, id)
	choice := Choice{ID: id, Name: v.Name, Why: reason(why)}
	if why == nil {
		choice.Detail = v.Format(v.Actual()) + " to " + v.Format(v.Actual()+by)
	}
	return choice
}

func (s *Session) canRaiseStat(h *Hero, id string) error {
	limit, ok := StatCaps[id]
	v := s.ownValue(h, id)
	if !ok {
		return refuse("A level cannot raise %s.", text.Clip(v.Name))
	}
	if v.Actual()+1 > limit {
		return refuse("%s is already at its ceiling of %s.", v.Name, v.Format(limit))
	}
	return nil
}

// RaiseStat takes a stat bonus for the level just bought.
func (s *Session) RaiseStat(h *Hero, id string) error {
	if err := s.canRaiseStat(h, id); err != nil {
		return err
	}
	h.AddGain(h.levelSource(), id, 1)
	return nil
}

// RaiseSkills takes a skills bonus for the level just bought.
func (s *Session) RaiseSkills(h *Hero, ranks map[string]int) error {
	total := 0
	for _, id := range slices.Sorted(maps.Keys(ranks)) {
		skill, err := s.Catalog.Skills.Find(id)
		if err != nil {
			return err
		}
		if ranks[id] < 0 || ranks[id] > LevelSkillMost {
			return refuse("One level can add from 0 to %d ranks to %s.", LevelSkillMost, skill.Name)
		}
		if total += ranks[id]; ranks[id] > 0 {
			h.AddGain(h.levelSource(), skill.ID, float64(ranks[id]))
		}
	}
	if total != LevelSkillRanks {
		return refuse("Share out exactly %d ranks, not %d.", LevelSkillRanks, total)
	}
	return nil
}

// PowerChoices lists the abilities, and for a ranger the spells, that a hero could learn.
func (s *Session) PowerChoices(h *Hero) []Choice {
	var choices []Choice
	for _, def := range s.Catalog.Abilities.All() {
		choices = append(choices, def.choice(canLearnAbility(h, def)))
	}
	if h.IsRanger() {
		for _, def := range s.Catalog.Spells.All() {
			choices = append(choices, def.choice(nil))
		}
	}
	return choices
}

func (a About) choice(why error) Choice {
	return Choice{ID: a.ID, Name: a.Name, Detail: a.Summary, Why: reason(why)}
}

func canLearnAbility(h *Hero, def *PowerDef) error {
	if slices.Contains(h.Abilities, def.ID) {
		return refuse("%s already has %s, and an ability can be taken only once.", h.Name, def.Name)
	}
	return nil
}

// Learn gives a hero an ability, or a ranger one more cast of a spell.
func (s *Session) Learn(h *Hero, power string) error {
	if spell, err := s.Catalog.Spells.Find(power); err == nil && h.IsRanger() {
		h.Spells = append(h.Spells, spell.ID)
		return nil
	}
	ability, err := s.Catalog.Abilities.Find(power)
	if err != nil {
		return err
	}
	if err := canLearnAbility(h, ability); err != nil {
		return err
	}
	h.Abilities = append(h.Abilities, ability.ID)
	return nil
}
