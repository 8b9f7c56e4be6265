package catalog

import (
	"fmt"
	"strconv"
	"strings"

	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// ruleTables puts parts of a ruleset in words for the reference, by the names that topics give.
var ruleTables = map[string]func(*ruleset.Ruleset) []sheet.Fact{
	"build":       buildFacts,
	"levels":      func(r *ruleset.Ruleset) []sheet.Fact { return levelFacts(r.Levels) },
	"progression": func(r *ruleset.Ruleset) []sheet.Fact { return progressionFacts(r.Progression) },
	"recruitment": func(r *ruleset.Ruleset) []sheet.Fact { return recruitmentFacts(r.Recruitment) },
	"slots":       func(r *ruleset.Ruleset) []sheet.Fact { return slotFacts(r.Slots) },
}

const (
	baseStats        = "Base stats"
	onlySpellsRepeat = ". Only spells can repeat"
)

func fact(label, value string) sheet.Fact { return sheet.Fact{Label: label, Value: value} }

// statLine writes those of the six stats that are given.
func statLine(stats map[string]float64) string {
	var words []string
	for _, id := range StatIDs {
		if n, ok := stats[id]; ok && signed(id) {
			words = append(words, fmt.Sprintf("%s %+g", text.Label(id), n))
		} else if ok {
			words = append(words, fmt.Sprintf("%s %g", text.Label(id), n))
		}
	}
	return strings.Join(words, ", ")
}

func buildFacts(r *ruleset.Ruleset) []sheet.Fact {
	b := r.Build
	upTo := func(use string, most int) string { return fmt.Sprintf("%s, up to %d", use, most) }
	items := upTo("Basic items", b.Items)
	if b.ItemsInSlots {
		items = "Items, up to " + text.Count(b.Items, "slot")
	}
	return []sheet.Fact{
		fact(baseStats, statLine(r.Ranger.Stats)),
		fact("Base recruitment", fmt.Sprint(r.Ranger.Stats[BaseRecruitment])),
		fact("Build points", strconv.Itoa(b.Points)),
		fact(upTo("Stats", b.Most.Stats), "+1 each to different stats, from "+text.Labels(b.Raises, ", ")),
		fact(upTo("Abilities and spells", b.Most.Powers), "One each"+onlySpellsRepeat),
		fact(upTo("Skills", b.Most.Skills), "+1 to "+text.Spelled(b.RanksPerPoint)+" different skills for each point"),
		fact(upTo("Recruitment", b.Most.Recruitment), fmt.Sprintf("%+d base recruitment for each point", b.RecruitmentPerPoint)),
		fact(items, "Free"),
	}
}

func levelFacts(l ruleset.Levels) []sheet.Fact {
	var facts []sheet.Fact
	from := 1
	for _, price := range l.Prices {
		facts = append(facts, fact("Levels "+text.Span(from, price.UpTo), fmt.Sprintf("%d XP each", price.XP)))
		from = price.UpTo + 1
	}
	for i, bonus := range l.Bonuses {
		level, round := i+1, len(l.Bonuses)
		brings := text.UpperFirst(l.Brings(level))
		if bonus == ruleset.BonusSkills {
			brings += ", " + text.Spelled(l.SkillMost) + " at most in one skill"
		}
		facts = append(facts, fact(fmt.Sprintf("At %d, %d, %d…", level, level+round, level+2*round), brings))
	}
	return append(facts, fact("Stats stop at", statLine(l.Caps)))
}

func progressionFacts(p ruleset.Progression) []sheet.Fact {
	facts := []sheet.Fact{
		fact("A game ended standing", text.Count(p.Standing, "point")),
		fact("A game ended down", text.Count(p.Downed, "point")),
	}
	for _, reward := range p.Track() {
		gives := reward.Label()
		if !reward.Ability && len(reward.Stats) == 0 {
			gives += fmt.Sprintf(", no higher than %+d", p.SkillCap)
		}
		facts = append(facts, fact("At "+text.Count(reward.At, "point"), gives))
	}
	return facts
}

func recruitmentFacts(r ruleset.Recruitment) []sheet.Fact {
	var facts []sheet.Fact
	for i, share := range r.Shares() {
		points := fmt.Sprintf("Base × %g", float64(share.Tenths)/10)
		if share.Less != 0 {
			points += fmt.Sprintf(", less %d", share.Less)
		}
		facts = append(facts, fact(text.Count(i+1, "ranger"), points+"; up to "+text.Count(share.Companions, "companion")))
	}
	if r.Percent != 100 {
		facts = append(facts, fact("Recruitment points", fmt.Sprintf("%d%% of the usual total", r.Percent)))
	}
	return append(facts, fact("A new companion", fmt.Sprintf("%+d in one skill", r.SkillBonus)))
}

func slotFacts(s ruleset.Slots) []sheet.Fact {
	facts := []sheet.Fact{
		fact("A ranger", text.Count(s.Ranger, "slot")),
		fact("A companion", text.Count(s.Companion, "slot")+" beyond its own gear"),
		fact("An animal", "None"),
		fact("A two-handed weapon", "Takes "+text.Count(s.TwoHanded, "slot")),
	}
	knives := "Daggers and throwing knives"
	if s.RangersKnivesOnly {
		knives = "A ranger's daggers and throwing knives"
	}
	if s.FreeKnives > 0 {
		facts = append(facts, fact(knives, text.CountOf(s.FreeKnives, "takes", "take")+" no slot"))
	}
	return facts
}

func survivalArticle(s ruleset.Survival, book string) sheet.Article {
	article := sheet.Article{
		ID: "table/survival", Kind: "Table", Title: "Survival Table", Page: s.Page, Book: book, Rows: s.Facts(),
		Text: "One d20 for each hero who was downed.",
	}
	if s.RangerBonus > 0 {
		article.Text += fmt.Sprintf(" A ranger may add %d after seeing it.", s.RangerBonus)
	}
	return article
}
