package catalog

import "slices"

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

const CompanionSkillCap = 10

// Reward is a step on a companion's progression track.
type Reward struct {
	At    int
	Label string

	slowAt  int
	Stats   []string // choose one; with none, a skill
	By      float64
	Ability bool
}

var RewardTable = []Reward{
	{At: 5, slowAt: 10, Label: "+1 Health", Stats: []string{Health}, By: 1},
	{At: 10, slowAt: 20, Label: "+1 Fight or Shoot", Stats: []string{Fight, Shoot}, By: 1},
	{At: 15, slowAt: 30, Label: "+4 to a skill", By: 4},
	{At: 20, slowAt: 40, Label: "+2 Will", Stats: []string{Will}, By: 2},
	{At: 25, slowAt: 50, Label: "Heroic ability", Ability: true},
	{At: 30, slowAt: 60, Label: "+1 Health", Stats: []string{Health}, By: 1},
	{At: 35, slowAt: 70, Label: "+4 to a skill", By: 4},
	{At: 40, slowAt: 80, Label: "+2 Will", Stats: []string{Will}, By: 2},
	{At: 50, slowAt: 100, Label: "Heroic ability", Ability: true},
}

// Rewards is the progression track under these rules.
func (r HouseRules) Rewards() []Reward {
	rewards := slices.Clone(RewardTable)
	if r.SlowProgression {
		for i := range rewards {
			rewards[i].At = rewards[i].slowAt
		}
	}
	return rewards
}

// MaxProgress is where the track ends.
func (r HouseRules) MaxProgress() int { return r.Rewards()[len(RewardTable)-1].At }
