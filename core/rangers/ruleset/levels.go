package ruleset

import (
	"fmt"

	"rangerbook/core/text"
)

// Levels is how a ranger grows.
type Levels struct {
	Prices []Price `toml:"prices"`
	// Bonuses come round in this order, from level 1.
	Bonuses     []Bonus `toml:"bonuses"`
	SkillRanks  int     `toml:"skill_ranks"`
	SkillMost   int     `toml:"skill_most"` // of those ranks, in any one skill
	Recruitment int     `toml:"recruitment"`
	// Caps is how high levels can take a stat. One that is left out cannot be raised.
	Caps map[string]float64 `toml:"caps"`
}

// Price is the XP that each level costs, up to one of them.
type Price struct {
	UpTo int `toml:"up_to"`
	XP   int `toml:"xp"`
}

// Bonus is what a level brings.
type Bonus string

// The bonuses.
const (
	BonusSkills      Bonus = "skills"
	BonusStat        Bonus = "stat"
	BonusRecruitment Bonus = "recruitment"
	BonusPower       Bonus = "power"
)

// Top is the highest level.
func (l Levels) Top() int { return l.Prices[len(l.Prices)-1].UpTo }

// Price is the XP that entering a level costs, or 0 past the top.
func (l Levels) Price(level int) int {
	for _, price := range l.Prices {
		if level <= price.UpTo {
			return price.XP
		}
	}
	return 0
}

// SpentOn is the XP that all the levels up to one cost together.
func (l Levels) SpentOn(upTo int) (xp int) {
	for level := range upTo {
		xp += l.Price(level + 1)
	}
	return xp
}

// Bonus is what entering a level brings.
func (l Levels) Bonus(level int) Bonus {
	return l.Bonuses[(level+len(l.Bonuses)-1)%len(l.Bonuses)]
}

// Brings puts a level's bonus in words.
func (l Levels) Brings(level int) string {
	switch l.Bonus(level) {
	case BonusSkills:
		return text.Spelled(l.SkillRanks) + " skill ranks"
	case BonusStat:
		return "+1 to a stat"
	case BonusRecruitment:
		return fmt.Sprintf("%+d base recruitment", l.Recruitment)
	default:
		return "a new ability or spell"
	}
}

// Count is how many of the levels up to one bring a bonus.
func (l Levels) Count(bonus Bonus, upTo int) int {
	count := 0
	for level := range upTo {
		if l.Bonus(level+1) == bonus {
			count++
		}
	}
	return count
}
