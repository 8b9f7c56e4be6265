package company

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Advancement is how one hero improves: a ranger by levels, a companion by rewards.
type Advancement struct {
	hero        Member
	catalog     *catalog.Catalog
	levels      *ruleset.Levels
	progression *ruleset.Progression
}

// CanLevel reports whether a ranger can afford the next level.
func (adv Advancement) CanLevel() bool {
	h := adv.hero
	return h.IsRanger() && h.Level < adv.levels.Top() && h.XP >= adv.levels.Price(h.Level+1)
}

// BuyLevel pays for the next level. A recruitment bonus applies at once; the
// others wait for RaiseSkills, RaiseStat or Learn.
func (adv Advancement) BuyLevel() error {
	if !adv.CanLevel() {
		return text.Refuse("%s cannot buy another level with %d XP.", adv.hero.Name, adv.hero.XP)
	}
	adv.hero.Level++
	adv.hero.XP -= adv.levels.Price(adv.hero.Level)
	if adv.levels.Bonus(adv.hero.Level) == ruleset.BonusRecruitment {
		adv.hero.AddGain(adv.hero.levelSource(), catalog.BaseRecruitment, float64(adv.levels.Recruitment))
	}
	return nil
}

func (h *Hero) levelSource() string { return fmt.Sprintf("level %d", h.Level) }

// StatChoices lists the stats that a level could raise.
func (adv Advancement) StatChoices() []catalog.Choice {
	var choices []catalog.Choice
	for _, id := range catalog.StatIDs {
		if _, ok := adv.levels.Caps[id]; ok {
			choices = append(choices, adv.raiseChoice(id, 1, adv.canRaiseStat(id)))
		}
	}
	return choices
}

func (adv Advancement) raiseChoice(id string, by float64, why error) catalog.Choice {
	v := adv.hero.OwnValue(id)
	choice := catalog.Choice{ID: id, Name: v.Name, Why: text.Reason(why)}
	if why == nil {
		choice.Detail = v.Format(v.Actual()) + " to " + v.Format(v.Actual()+by)
	}
	return choice
}

func (adv Advancement) canRaiseStat(id string) error {
	limit, ok := adv.levels.Caps[id]
	v := adv.hero.OwnValue(id)
	if !ok {
		return text.Refuse("A level cannot raise %s.", text.Clip(v.Name))
	}
	if v.Actual()+1 > limit {
		return text.Refuse("%s is already at its ceiling of %s.", v.Name, v.Format(limit))
	}
	return nil
}

// RaiseStat takes a stat bonus for the level just bought.
func (adv Advancement) RaiseStat(id string) error {
	if err := adv.canRaiseStat(id); err != nil {
		return err
	}
	adv.hero.AddGain(adv.hero.levelSource(), id, 1)
	return nil
}

// RanksDue is the ranks that a level brings, less any that no skill has room for.
func (adv Advancement) RanksDue() int {
	room := 0
	for _, skill := range adv.catalog.Skills.All() {
		room += adv.hero.Limits().RankRoom(skill.ID, adv.levels.SkillMost)
	}
	return min(room, adv.levels.SkillRanks)
}

// RaiseSkills takes a skills bonus for the level just bought.
func (adv Advancement) RaiseSkills(ranks map[string]int) error {
	total, due := 0, adv.RanksDue()
	for _, id := range slices.Sorted(maps.Keys(ranks)) {
		skill, err := adv.catalog.Skills.Find(id)
		if err != nil {
			return err
		}
		if ranks[id] < 0 || ranks[id] > adv.levels.SkillMost {
			return text.Refuse("One level can add from 0 to %d ranks to %s.", adv.levels.SkillMost, skill.Name)
		}
		if err := adv.hero.Limits().CanRaise(skill.ID, ranks[id]); err != nil {
			return err
		}
		if total += ranks[id]; ranks[id] > 0 {
			adv.hero.AddGain(adv.hero.levelSource(), skill.ID, float64(ranks[id]))
		}
	}
	if total != due {
		return text.Refuse("Share out exactly %d ranks, not %d.", due, total)
	}
	return nil
}

// PowerChoices lists the abilities, and for a ranger the spells, that a hero could learn.
func (adv Advancement) PowerChoices() []catalog.Choice {
	choices := adv.hero.Limits().Choices(catalog.PartAbility)
	if adv.hero.IsRanger() {
		choices = append(choices, adv.hero.Limits().Choices(catalog.PartSpell)...)
	}
	return choices
}

// Learn gives a hero an ability, or a ranger one more cast of a spell.
func (adv Advancement) Learn(power string) error {
	part := catalog.PartSpell
	def, err := adv.catalog.Spells.Find(power)
	if err != nil || !adv.hero.IsRanger() {
		part = catalog.PartAbility
		def, err = adv.catalog.Abilities.Find(power)
	}
	if err == nil {
		err = adv.hero.Limits().CanTake(part, def.ID)
	}
	if err != nil {
		return err
	}
	*adv.hero.Known(part) = append(*adv.hero.Known(part), def.ID)
	adv.hero.noteLearnt(def.Name)
	return nil
}

func (h *Hero) noteLearnt(power string) {
	if h.Learnt == nil {
		h.Learnt = map[int]string{}
	}
	h.Learnt[h.Level+h.Rewards] = power // a ranger has only levels, and a companion only rewards
}

// AddProgress gives a companion points, and returns how many the track had room for.
func (adv Advancement) AddProgress(points int) int {
	points = max(min(points, adv.progression.End()-adv.hero.Progress), 0)
	adv.hero.Progress += points
	return points
}

// RewardDue is the next reward that a companion has reached and not claimed.
func (adv Advancement) RewardDue() (ruleset.Reward, bool) {
	rewards := adv.progression.Track()
	if adv.hero.IsRanger() || adv.hero.Rewards >= len(rewards) || adv.hero.Progress < rewards[adv.hero.Rewards].At {
		return ruleset.Reward{}, false
	}
	return rewards[adv.hero.Rewards], true
}

// RewardChoices lists the ways to take the reward due. With one, there is nothing to ask.
func (adv Advancement) RewardChoices() []catalog.Choice {
	reward, due := adv.RewardDue()
	if !due {
		return nil
	}
	if reward.Ability {
		return adv.PowerChoices()
	}
	choices := slice.Map(reward.Stats, func(id string) catalog.Choice { return adv.raiseChoice(id, reward.By, nil) })
	if len(choices) > 0 {
		return choices
	}
	for _, skill := range adv.catalog.Skills.All() {
		if adv.hero.BaseProfile().MayRoll(skill.ID) {
			choices = append(choices, adv.rewardSkillChoice(skill, reward))
		}
	}
	return choices
}

func (adv Advancement) rewardSkillChoice(skill *catalog.SkillDef, reward ruleset.Reward) catalog.Choice {
	by := adv.rewardAmount(reward, skill.ID)
	if by <= 0 {
		return adv.raiseChoice(skill.ID, 0, cmp.Or(adv.hero.Limits().CanRaise(skill.ID, 1),
			text.Refuse("%s is already at its ceiling of +%d.", skill.Name, adv.progression.SkillCap)))
	}
	choice := adv.raiseChoice(skill.ID, by, nil)
	if by < reward.By {
		choice.Detail += ", the ceiling: the rest is lost"
	}
	return choice
}

func (adv Advancement) rewardAmount(reward ruleset.Reward, id string) float64 {
	if len(reward.Stats) > 0 {
		return reward.By
	}
	return min(float64(adv.hero.Limits().RankRoom(id, int(reward.By))), float64(adv.progression.SkillCap)-adv.hero.OwnValue(id).Actual())
}

// ClaimReward takes the reward due, and says what it gave: "+1 Fight".
func (adv Advancement) ClaimReward(choiceID string) (string, error) {
	reward, due := adv.RewardDue()
	if !due {
		return "", text.Refuse("%s has no reward to claim.", adv.hero.Name)
	}
	choice, err := catalog.PickChoice(adv.RewardChoices(), choiceID)
	if err != nil {
		return "", err
	}
	adv.hero.Rewards++
	if reward.Ability {
		return choice.Name, adv.Learn(choice.ID)
	}
	by := adv.rewardAmount(reward, choice.ID)
	adv.hero.AddGain(fmt.Sprintf("reward at %d points", reward.At), choice.ID, by)
	return fmt.Sprintf("%+g %s", by, choice.Name), nil
}
