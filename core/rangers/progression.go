package rangers

import (
	"fmt"
	"slices"

	"rangerbook/core/text"
)

const companionSkillCap = 10

// Reward is a step on a companion's progression track.
type Reward struct {
	At    int
	Label string

	slowAt  int
	stats   []string // choose one; with none, a skill
	by      float64
	ability bool
}

var rewardTable = []Reward{
	{At: 5, slowAt: 10, Label: "+1 Health", stats: []string{Health}, by: 1},
	{At: 10, slowAt: 20, Label: "+1 Fight or Shoot", stats: []string{Fight, Shoot}, by: 1},
	{At: 15, slowAt: 30, Label: "+4 to a skill", by: 4},
	{At: 20, slowAt: 40, Label: "+2 Will", stats: []string{Will}, by: 2},
	{At: 25, slowAt: 50, Label: "Heroic ability", ability: true},
	{At: 30, slowAt: 60, Label: "+1 Health", stats: []string{Health}, by: 1},
	{At: 35, slowAt: 70, Label: "+4 to a skill", by: 4},
	{At: 40, slowAt: 80, Label: "+2 Will", stats: []string{Will}, by: 2},
	{At: 50, slowAt: 100, Label: "Heroic ability", ability: true},
}

// Rewards is the progression track under these rules.
func (r HouseRules) Rewards() []Reward {
	rewards := slices.Clone(rewardTable)
	if r.SlowProgression {
		for i := range rewards {
			rewards[i].At = rewards[i].slowAt
		}
	}
	return rewards
}

// MaxProgress is where the track ends.
func (r HouseRules) MaxProgress() int { return r.Rewards()[len(rewardTable)-1].At }

// AddProgress gives a companion points, and returns how many the track had room for.
func (s *Session) AddProgress(h *Hero, points int) int {
	points = max(min(points, s.Company.Rules.MaxProgress()-h.Progress), 0)
	h.Progress += points
	return points
}

// RewardDue is the next reward that a companion has reached and not claimed.
func (s *Session) RewardDue(h *Hero) (Reward, bool) {
	rewards := s.Company.Rules.Rewards()
	if h.IsRanger() || h.Rewards >= len(rewards) || h.Progress < rewards[h.Rewards].At {
		return Reward{}, false
	}
	return rewards[h.Rewards], true
}

// RewardChoices lists the ways to take the reward due. With one, there is nothing to ask.
func (s *Session) RewardChoices(h *Hero) []Choice {
	reward, due := s.RewardDue(h)
	if !due {
		return nil
	}
	if reward.ability {
		return s.PowerChoices(h)
	}
	var choices []Choice
	for _, id := range reward.stats {
		choices = append(choices, s.raiseChoice(h, id, reward.by, nil))
	}
	if len(choices) > 0 {
		return choices
	}
	for _, skill := range s.Catalog.Skills.All() {
		if s.MayRoll(h, skill.ID) {
			choices = append(choices, s.rewardSkillChoice(h, skill, reward))
		}
	}
	return choices
}

func (s *Session) rewardSkillChoice(h *Hero, skill *SkillDef, reward Reward) Choice {
	by := s.rewardAmount(h, reward, skill.ID)
	if by <= 0 {
		return s.raiseChoice(h, skill.ID, 0, refuse("%s is already at its ceiling of +%d.", skill.Name, companionSkillCap))
	}
	choice := s.raiseChoice(h, skill.ID, by, nil)
	if by < reward.by {
		choice.Detail += ", the ceiling: the rest is lost"
	}
	return choice
}

func (s *Session) rewardAmount(h *Hero, reward Reward, id string) float64 {
	if len(reward.stats) > 0 {
		return reward.by
	}
	return min(reward.by, companionSkillCap-s.ownValue(h, id).Actual())
}

// ClaimReward takes the reward due, and says what it gave: "+1 Fight".
func (s *Session) ClaimReward(h *Hero, choiceID string) (string, error) {
	reward, due := s.RewardDue(h)
	if !due {
		return "", refuse("%s has no reward to claim.", h.Name)
	}
	choice, err := pickChoice(s.RewardChoices(h), choiceID)
	if err != nil {
		return "", err
	}
	h.Rewards++
	if reward.ability {
		return choice.Name, s.Learn(h, choice.ID)
	}
	by := s.rewardAmount(h, reward, choice.ID)
	h.AddGain(fmt.Sprintf("reward at %d points", reward.At), choice.ID, by)
	return fmt.Sprintf("%+g %s", by, choice.Name), nil
}

// pickChoice finds an allowed choice. A lone choice need not be named.
func pickChoice(choices []Choice, id string) (Choice, error) {
	for _, choice := range choices {
		if choice.ID != text.ID(id) && (id != "" || len(choices) > 1) {
			continue
		}
		if choice.Why != "" {
			return Choice{}, refusal(choice.Why)
		}
		return choice, nil
	}
	return Choice{}, refuse("%q is not one of the choices.", text.Clip(id))
}
