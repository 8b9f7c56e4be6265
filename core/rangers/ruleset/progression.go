package ruleset

import (
	"fmt"

	"rangerbook/core/text"
)

// Progression is how a companion grows.
type Progression struct {
	// Standing and Downed are the points for a game, by how the companion ended it.
	Standing int `toml:"standing"`
	Downed   int `toml:"downed"`
	SkillCap int `toml:"skill_cap"`
	// Marks are the points at which each of the Rewards is reached.
	Marks   []int    `toml:"marks"`
	Rewards []Reward `toml:"rewards"`
}

// Reward is an ability, or else By in one of Stats or, if there are none, in a skill.
type Reward struct {
	At      int      `toml:"-"`
	Ability bool     `toml:"ability"`
	Stats   []string `toml:"stats"`
	By      float64  `toml:"by"`
}

// Label puts the reward in words.
func (r Reward) Label() string {
	switch {
	case r.Ability:
		return "Heroic ability"
	case len(r.Stats) == 0:
		return fmt.Sprintf("%+g to a skill", r.By)
	}
	return fmt.Sprintf("%+g %s", r.By, text.Labels(r.Stats, " or "))
}

// Track lists the rewards, each with its mark.
func (p Progression) Track() []Reward {
	track := make([]Reward, len(p.Rewards))
	for i, reward := range p.Rewards {
		reward.At = p.Marks[i]
		track[i] = reward
	}
	return track
}

// End is the most points that a companion can earn.
func (p Progression) End() int { return p.Marks[len(p.Marks)-1] }

// Earned is the points for playing one game.
func (p Progression) Earned(downed bool) int {
	if downed {
		return p.Downed
	}
	return p.Standing
}

// Carry moves a companion's points to another track. He has passed the same
// number of marks there, and come as far towards the next, rounded down.
func (p Progression) Carry(points int, to Progression) int {
	from, onto := 0, 0
	for i, mark := range p.Marks[:min(len(p.Marks), len(to.Marks))] {
		if points < mark {
			return onto + (points-from)*(to.Marks[i]-onto)/(mark-from)
		}
		from, onto = mark, to.Marks[i]
	}
	return onto
}
