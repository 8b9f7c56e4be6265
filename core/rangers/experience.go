package rangers

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

func (s *Session) doExperience(step, answer) error {
	s.enter(StageExperience)
	s.payExperience()
	var levels, rewards []frame
	var advanced []string
	for _, h := range s.cast() {
		f := s.figureOf(h)
		// Kept as wounds from here on, so that Health gained with a level is not lost Health.
		h.Wounds = f.Max - f.Health
		if h.IsRanger() {
			levels = append(levels, about(taskLevel, h.ID))
		} else if s.progresses(h) {
			if f.Place != sheet.Away && s.progress(h, s.Company.Rules.ProgressPerScenario(f.Place == sheet.Down)) {
				advanced = append(advanced, fmt.Sprintf("%s to %d", h.Name, h.Progress))
			}
			rewards = append(rewards, about(taskReward, h.ID))
		}
	}
	if len(advanced) > 0 {
		s.night().Report.Events = append(s.night().Report.Events, "Progression: "+strings.Join(advanced, ", ")+".")
	}
	s.Run.Push(slices.Concat(levels, rewards)...)
	return nil
}

// payExperience gives each ranger whatever of the whole tally he has not had yet.
func (s *Session) payExperience() {
	night, tally := s.night(), s.Run.Tally()
	if night.Paid == nil {
		night.Paid = map[string]int{}
	}
	for _, h := range heroesWhere(s.cast(), (*Hero).IsRanger) {
		due := max(scenario.Total(tally, h.ID), 0) - night.Paid[h.ID]
		if due > 0 {
			h.EarnXP(due)
			night.Paid[h.ID] += due
			s.Run.Tellf(sheet.LineReward, "%s gains %d XP and has %d to spend.", h.Name, due, h.XP)
		}
	}
}

// progress gives a companion points, and reports whether it had room for any.
func (s *Session) progress(h *Hero, points int) bool {
	gained := s.AddProgress(h, points)
	if gained > 0 {
		s.Run.Tellf(sheet.LineReward, "%s gains %s: %d in all.", h.Name, text.Count(gained, "progression point"), h.Progress)
		s.figureOf(h).Tags = s.tagsOf(h)
	}
	return gained > 0
}

const buy = "buy"

func (s *Session) askLevel(h *Hero, _ step) *prompt {
	if !h.CanLevel() {
		return nil
	}
	next := h.Level + 1
	return &prompt{
		Kind: sheet.Choose, Title: fmt.Sprintf("%s can reach level %d", h.Name, next),
		Text: fmt.Sprintf("It costs %d of %d XP.", LevelPrice(next), h.XP),
		Options: []option{
			{ID: buy, Label: fmt.Sprintf("Take level %d", next), Detail: fmt.Sprintf("It brings %s, and leaves %d XP.", BonusAt(next), h.XP-LevelPrice(next))},
			{ID: done, Label: "Not now", Detail: "The XP keeps until after the next game."},
		},
	}
}

func (s *Session) doLevel(h *Hero, st step, a answer) error {
	if a.Choice != buy {
		return nil
	}
	_, err := s.BuyLevel(h)
	s.Run.Push(about(taskLevelBonus, h.ID), st.Frame)
	return err
}

func (s *Session) askLevelBonus(h *Hero, _ step) *prompt {
	p := &prompt{Kind: sheet.Choose, Title: fmt.Sprintf("%s, level %d: %s", h.Name, h.Level, BonusAt(h.Level))}
	switch BonusAt(h.Level) {
	case BonusStat:
		p.Options = optionsOf(s.StatChoices(h))
	case BonusPower:
		p.Options = optionsOf(s.PowerChoices(h))
	case BonusSkills:
		p.Kind, p.Min, p.Max = sheet.Allocate, LevelSkillRanks, LevelSkillRanks
		p.Text = fmt.Sprintf("At most %d in any one skill.", LevelSkillMost)
		for _, skill := range s.Catalog.Skills.All() {
			v := s.Value(h, skill.ID)
			p.Options = append(p.Options, option{ID: skill.ID, Label: skill.Name, Detail: "now " + v.Format(v.Actual()), Limit: LevelSkillMost})
		}
	}
	if len(p.Open()) == 0 {
		return nil
	}
	return p
}

func (s *Session) doLevelBonus(h *Hero, _ step, a answer) error {
	var err error
	bonus := BonusAt(h.Level)
	gain := bonus.String()
	switch {
	case bonus == BonusSkills:
		gain, err = s.ranksInWords(a.Amounts), s.RaiseSkills(h, a.Amounts)
	case bonus == BonusPower:
		gain, err = s.powerName(a.Choice), s.Learn(h, a.Choice)
	case bonus == BonusStat && a.Choice == "":
		gain = "every stat is at its ceiling, so the bonus lapses"
	case bonus == BonusStat:
		gain, err = "+1 "+s.Catalog.ValueName(a.Choice), s.RaiseStat(h, a.Choice)
	}
	s.event(sheet.LineReward, fmt.Sprintf("%s reaches level %d: %s.", h.Name, h.Level, gain))
	return err
}

func (s *Session) powerName(id string) string {
	if spell, ok := s.Catalog.Spells.Get(id); ok {
		return spell.Name
	}
	return s.Catalog.Abilities.Name(id)
}

func (s *Session) ranksInWords(ranks map[string]int) string {
	words := ""
	for _, skill := range s.Catalog.Skills.All() {
		if ranks[skill.ID] > 0 {
			words += fmt.Sprintf(", %s %+d", skill.Name, ranks[skill.ID])
		}
	}
	return words[min(2, len(words)):]
}

func (s *Session) askReward(h *Hero, _ step) *prompt {
	reward, due := s.RewardDue(h)
	p := &prompt{Kind: sheet.Choose, Title: fmt.Sprintf("%s, at %d points: %s", h.Name, reward.At, reward.Label)}
	if p.Options = optionsOf(s.RewardChoices(h)); !due || len(p.Options) < 2 || len(p.Open()) == 0 {
		return nil
	}
	return p
}

func (s *Session) doReward(h *Hero, st step, a answer) error {
	reward, due := s.RewardDue(h)
	if !due {
		return nil
	}
	s.Run.Push(st.Frame)
	if !slices.ContainsFunc(s.RewardChoices(h), func(c Choice) bool { return c.Why == "" }) {
		h.Rewards++ // nothing is left to take, so it lapses
		return nil
	}
	gain, err := s.ClaimReward(h, a.Choice)
	s.event(sheet.LineReward, fmt.Sprintf("%s's reward at %d points: %s.", h.Name, reward.At, gain))
	return err
}
