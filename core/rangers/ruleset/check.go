package ruleset

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

const (
	// most bounds the ruleset's numbers, and the length of its lists.
	most   = 1000
	mostXP = 1_000_000
)

// faults collects what is wrong with a ruleset, each under its key.
type faults []error

func (f *faults) need(ok bool, key, cause string) {
	if !ok {
		*f = append(*f, fmt.Errorf("ruleset.%s: %s", key, cause))
	}
}

func (f *faults) within(key string, least, most int, numbers ...int) {
	outside := slices.ContainsFunc(numbers, func(n int) bool { return n < least || n > most })
	f.need(!outside, key, fmt.Sprintf("its numbers run from %d to %d", least, most))
}

func (f *faults) rising(key string, numbers []int) {
	f.need(len(numbers) > 0 && slices.IsSorted(numbers) && len(slices.Compact(slices.Clone(numbers))) == len(numbers),
		key, "it needs at least one entry, and each must be higher than the one before")
	f.within(key, 1, most, numbers...)
}

func (f *faults) amounts(key string, amounts ...float64) {
	f.need(!slices.ContainsFunc(amounts, func(n float64) bool { return !(n >= -most && n <= most) }),
		key, fmt.Sprintf("its numbers run from %d to %d", -most, most))
}

// check finds what the rules could not be played with.
func (r *Ruleset) check() error {
	var f faults
	b, s := r.Build, r.Slots
	f.amounts("ranger.stats", slices.Collect(maps.Values(r.Ranger.Stats))...)
	f.within("build", 0, 100, b.Points, b.Items)
	f.within("build.most", 0, 100, b.Most.Stats, b.Most.Powers, b.Most.Skills, b.Most.Recruitment, b.Most.Traits, b.Most.Limitations)
	f.within("build.ranks_per_point", 1, most, b.RanksPerPoint)
	f.within("build.recruitment_per_point", 1, most, b.RecruitmentPerPoint)
	f.within("first_aid.heals", 1, most, r.FirstAid.Heals)
	f.within("slots", 0, 20, s.Ranger, s.Companion, s.TwoHanded, s.FreeKnives)
	f.within("recruitment.skill_bonus", 0, most, r.Recruitment.SkillBonus)
	f.within("recruitment.percent", 0, most, r.Recruitment.Percent)
	f.within("recruitment.join_within", 0, most, r.Recruitment.JoinWithin)
	for _, share := range r.Recruitment.Shares() {
		f.within("recruitment", 0, most, share.Tenths, share.Less, share.Companions, share.Joining)
	}
	r.Levels.check(&f)
	r.Progression.check(&f)
	r.Survival.check(&f)
	return errors.Join(f...)
}

func (l Levels) check(f *faults) {
	var tops, prices []int
	for _, price := range l.Prices {
		tops, prices = append(tops, price.UpTo), append(prices, price.XP)
	}
	f.rising("levels.prices", tops)
	f.within("levels.prices.xp", 1, mostXP, prices...)
	known := []Bonus{BonusSkills, BonusStat, BonusRecruitment, BonusPower}
	unknown := slices.ContainsFunc(l.Bonuses, func(b Bonus) bool { return !slices.Contains(known, b) })
	f.need(len(l.Bonuses) > 0 && !unknown, "levels.bonuses", fmt.Sprintf("it is a list of %q", known))
	f.within("levels", 1, most, l.SkillRanks, l.SkillMost, l.Recruitment)
	f.amounts("levels.caps", slices.Collect(maps.Values(l.Caps))...)
}

func (p Progression) check(f *faults) {
	f.within("progression", 0, most, p.Standing, p.Downed, p.SkillCap)
	f.rising("progression.marks", p.Marks)
	f.need(len(p.Marks) == len(p.Rewards), "progression.marks", fmt.Sprintf("there are %d, for %d rewards", len(p.Marks), len(p.Rewards)))
	for _, reward := range p.Rewards {
		f.need(reward.Ability != (reward.By > 0), "progression.rewards", "each is either an ability or has a by above 0")
		f.amounts("progression.rewards", reward.By)
	}
}

func (s Survival) check(f *faults) {
	var starts []int
	known := []Result{Death, Injury, BadWound, LosesFinds, Unharmed}
	for _, row := range s.Rows {
		starts = append(starts, row.From)
		f.need(row.Name != "" && slices.Contains(known, row.Result), "survival.rows", fmt.Sprintf("each has a name, and a result among %q", known))
	}
	f.rising("survival.rows", starts)
	f.within("survival.ranger_bonus", 0, most, s.RangerBonus)
}

// Variants is each edition's rules as they stand, then under each house rule with its
// numbers at either end of their range. It refuses what cannot be played.
func (b *Book) Variants() ([]*Ruleset, error) {
	if len(b.editions) == 0 {
		return b.variantsIn(Edition{})
	}
	var all []*Ruleset
	for _, edition := range b.editions {
		variants, err := b.variantsIn(edition)
		if err != nil {
			return nil, err
		}
		all = append(all, variants...)
	}
	return all, nil
}

func (b *Book) variantsIn(edition Edition) ([]*Ruleset, error) {
	plain, err := b.Under(b.In(edition, nil))
	if err != nil {
		return nil, err
	}
	variants, seen := []*Ruleset{plain}, map[string]bool{}
	for _, rule := range b.HouseRules(edition) {
		lowest, highest := Settings{}, Settings{}
		for _, number := range rule.settings() {
			if number.ID == "" || seen[number.ID] || number.Least < 0 || number.Most <= number.Least {
				return nil, fmt.Errorf("house_rule %q: its switch and each of its numbers need an id of their own, and a number needs a most above its least", rule.Name)
			}
			seen[number.ID], lowest[number.ID], highest[number.ID] = true, Setting(max(number.Least, 1)), Setting(number.Most)
		}
		if rule.Name == "" || len(highest) == 0 {
			return nil, errors.New("house_rule: it needs a name, and an id or numbers")
		}
		for _, settings := range []Settings{lowest, highest} {
			rules, err := b.read(b.In(edition, settings))
			if err != nil {
				return nil, fmt.Errorf("house_rule %q: %w", rule.Name, err)
			}
			variants = append(variants, rules)
		}
	}
	return variants, nil
}
