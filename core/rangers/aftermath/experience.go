package aftermath

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// experience pays XP and progression, and asks how they are spent.
type experience struct{ *game }

func (ex *experience) doExperience(scenario.ScriptStep, scenario.Answer) error {
	ex.current.Stage = company.StageExperience
	ex.pay()
	var levels, rewards []scenario.Frame
	for _, h := range ex.figures.Heroes() {
		f := ex.figures.Of(h)
		// Kept as wounds from here on, so that Health gained with a level is not lost Health.
		h.Wounds = f.Max - f.Health
		if h.IsRanger() {
			levels = append(levels, task.About(taskLevel, h.ID))
		} else if ex.roster.Member(h).Progresses() {
			earns := f.Place != sheet.Away && !slices.Contains(ex.current.Unrewarded, h.ID)
			if earns && ex.progress(h, ex.roster.Member(h).Rules().Progression.Earned(f.Place == sheet.Down)) {
				ex.current.Report.Advance(h.Name, h.Progress)
			}
			rewards = append(rewards, task.About(taskReward, h.ID))
		}
	}
	ex.run.Push(slices.Concat(levels, rewards)...)
	return nil
}

// pay gives each ranger whatever of the whole tally he has not had yet.
func (ex *experience) pay() {
	tally := ex.run.Tally().Lines()
	if ex.current.Paid == nil {
		ex.current.Paid = map[string]int{}
	}
	for _, h := range ex.figures.Rangers() {
		due := max(scenario.Total(tally, h.ID), 0) - ex.current.Paid[h.ID]
		if due > 0 {
			h.EarnXP(due)
			ex.current.Paid[h.ID] += due
			ex.run.Journal.Tellf(sheet.LineReward, "%s gains %d XP and has %d to spend.", h.Name, due, h.XP)
		}
	}
}

// noteOwed keeps with each grave of the game just counted what that game would have paid.
func (ex *experience) noteOwed() {
	for i, grave := range ex.company.Graves {
		if h := cmp.Or(ex.company.Hero(grave.Hero), grave.Guest); h != nil && grave.Game == ex.company.Career.Games {
			ex.company.Graves[i].Owed = owedTo(ex.roster.Member(h), scenario.Total(ex.run.Tally().Lines(), h.ID))
		}
	}
}

// progress gives a companion points, and reports whether it had room for any.
func (ex *experience) progress(h *company.Hero, points int) bool {
	gained := ex.roster.Advancement(h).AddProgress(points)
	if gained > 0 {
		ex.run.Journal.Tellf(sheet.LineReward, "%s gains %s: %d in all.", h.Name, text.Count(gained, "progression point"), h.Progress)
		if f := ex.figures.Of(h); f != nil {
			f.Tags = ex.figures.Tags(h)
		}
	}
	return gained > 0
}

func (ex *experience) levels(h *company.Hero) ruleset.Levels {
	return ex.roster.Member(h).Rules().Levels
}

const buy = "buy"

func (ex *experience) askLevel(h *company.Hero, _ scenario.ScriptStep) *sheet.Prompt {
	if !ex.roster.Advancement(h).CanLevel() {
		return nil
	}
	next, price := h.Level+1, ex.levels(h).Price(h.Level+1)
	return &sheet.Prompt{
		Kind: sheet.Choose, Title: fmt.Sprintf("%s can reach level %d", h.Name, next),
		Text: fmt.Sprintf("It costs %d of %d XP.", price, h.XP),
		Options: []sheet.Option{
			{ID: buy, Label: fmt.Sprintf("Take level %d", next), Detail: fmt.Sprintf("It brings %s, and leaves %d XP.", ex.levels(h).Brings(next), h.XP-price)},
			{ID: task.Done, Label: "Not now", Detail: "The XP keeps until after the next game."},
		},
	}
}

func (ex *experience) doLevel(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	if a.Choice != buy {
		return nil
	}
	ex.run.Push(task.About(taskLevelBonus, h.ID), st.Frame)
	return ex.roster.Advancement(h).BuyLevel()
}

func (ex *experience) askLevelBonus(h *company.Hero, _ scenario.ScriptStep) *sheet.Prompt {
	p := &sheet.Prompt{Kind: sheet.Choose, Title: fmt.Sprintf("%s, level %d: %s", h.Name, h.Level, ex.levels(h).Brings(h.Level))}
	switch ex.levels(h).Bonus(h.Level) {
	case ruleset.BonusStat:
		p.Options = task.Options(ex.roster.Advancement(h).StatChoices())
	case ruleset.BonusPower:
		p.Options = task.Options(ex.roster.Advancement(h).PowerChoices())
	case ruleset.BonusSkills:
		ranks, limits := ex.roster.Advancement(h).RanksDue(), ex.roster.Member(h).Limits()
		p.Kind, p.Min, p.Max = sheet.Allocate, ranks, ranks
		p.Text = fmt.Sprintf("At most %d in any one skill.", ex.levels(h).SkillMost)
		for _, skill := range ex.catalog.Skills.All() {
			v := ex.roster.Member(h).Value(skill.ID)
			p.Options = append(p.Options, sheet.Option{
				ID: skill.ID, Label: skill.Name, Detail: "now " + v.Format(v.Actual()),
				Limit: limits.RankRoom(skill.ID, ex.levels(h).SkillMost), Blocked: text.Reason(limits.CanRaise(skill.ID, 1)),
			})
		}
	}
	if len(p.Open()) == 0 {
		return nil
	}
	return p
}

func (ex *experience) doLevelBonus(h *company.Hero, _ scenario.ScriptStep, a scenario.Answer) error {
	var err error
	bonus := ex.levels(h).Bonus(h.Level)
	gain := ex.levels(h).Brings(h.Level)
	switch {
	case bonus == ruleset.BonusSkills && ex.roster.Advancement(h).RanksDue() == 0, bonus == ruleset.BonusPower && a.Choice == "":
		gain = "nothing is left to take, so the bonus lapses"
	case bonus == ruleset.BonusSkills:
		gain, err = ex.ranksInWords(a.Amounts), ex.roster.Advancement(h).RaiseSkills(a.Amounts)
	case bonus == ruleset.BonusPower:
		gain, err = ex.catalog.LessonName(a.Choice), ex.roster.Advancement(h).Learn(a.Choice)
	case bonus == ruleset.BonusStat && a.Choice == "":
		gain = "every stat is at its ceiling, so the bonus lapses"
	case bonus == ruleset.BonusStat:
		gain, err = "+1 "+ex.catalog.ValueName(a.Choice), ex.roster.Advancement(h).RaiseStat(a.Choice)
	}
	ex.roster.Report(sheet.LineReward, h.ReachesLevel()+": "+gain+".")
	return err
}

func (ex *experience) ranksInWords(ranks map[string]int) string {
	var words []string
	for _, skill := range ex.catalog.Skills.All() {
		if ranks[skill.ID] > 0 {
			words = append(words, fmt.Sprintf("%s %+d", skill.Name, ranks[skill.ID]))
		}
	}
	return strings.Join(words, ", ")
}

func (ex *experience) askReward(h *company.Hero, _ scenario.ScriptStep) *sheet.Prompt {
	reward, due := ex.roster.Advancement(h).RewardDue()
	p := &sheet.Prompt{Kind: sheet.Choose, Title: fmt.Sprintf("%s, at %d points: %s", h.Name, reward.At, reward.Label())}
	if p.Options = task.Options(ex.roster.Advancement(h).RewardChoices()); !due || len(p.Options) < 2 || len(p.Open()) == 0 {
		return nil
	}
	return p
}

func (ex *experience) doReward(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	reward, due := ex.roster.Advancement(h).RewardDue()
	if !due {
		return nil
	}
	ex.run.Push(st.Frame)
	if !slices.ContainsFunc(ex.roster.Advancement(h).RewardChoices(), func(c catalog.Choice) bool { return c.Why == "" }) {
		h.Rewards++ // nothing is left to take, so it lapses
		return nil
	}
	gain, err := ex.roster.Advancement(h).ClaimReward(a.Choice)
	ex.roster.Report(sheet.LineReward, fmt.Sprintf("%s's reward at %d points: %s.", h.Name, reward.At, gain))
	return err
}

func (ex *experience) doProgress(h *company.Hero, st scenario.ScriptStep, _ scenario.Answer) error {
	if ex.roster.Member(h).Progresses() && ex.progress(h, st.Effect.(*script.Progress).Points) && ex.run.Game != nil {
		ex.current.Report.Advance(h.Name, h.Progress)
	}
	ex.run.Push(task.About(taskReward, h.ID))
	return nil
}

// refundLevel takes back a level whose bonus was not chosen, so that it can be bought again.
func (ex *experience) refundLevel(id string) {
	if h := ex.company.Hero(id); h != nil && h.Level > 0 {
		ex.run.Journal.Tellf(sheet.LinePlain, "%s takes no bonus, so level %d is not bought and its %d XP is kept.", h.Name, h.Level, ex.levels(h).Price(h.Level))
		h.XP += ex.levels(h).Price(h.Level)
		h.Level--
	}
}
