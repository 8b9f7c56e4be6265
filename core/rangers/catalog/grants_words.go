package catalog

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// inWords follows a summary with all that some grants do, so that no author need repeat them.
func (c *Catalog) inWords(summary string, g Grants) string {
	innate := map[BuildPart][]string{}
	for _, id := range g.Innate {
		part, about := c.Lesson(id)
		innate[part] = append(innate[part], about.Name)
	}
	sentences := []string{
		summary, sentence("", modifierTerms(g.Modifiers), ", "), sentence("Immune: ", immunities(g.Tags), ", "), sentence("", knacks(g.Tags), ". "),
		sentence("Has ", slices.Concat(c.Abilities.Names(g.Abilities), c.Spells.Names(g.Spells)), ", "),
		sentence("Can trade any unspent spell for ", innate[PartSpell], " or "),
		sentence("Can trade any unspent ability for ", innate[PartAbility], " or "),
	}
	for _, part := range LimitedParts {
		sentences = append(sentences, c.limitsInWords(part, g.Limits.On(part))...)
	}
	return text.Spaced(sentences...)
}

func immunities(tags []string) (words []string) {
	for _, tag := range tags {
		if to, ok := strings.CutPrefix(tag, script.ImmuneTo); ok {
			words = append(words, strings.ReplaceAll(to, "-", " "))
		}
	}
	return words
}

// LimitsEntry names the entry that says what a figure may not take.
const LimitsEntry = "Limits"

// ownEntries is a profile's own grants, under names that say enough on a tile.
func (c *Catalog) ownEntries(p *Profile) (entries []sheet.Entry) {
	// A one-off trait is where an author explains a bonus to a stat or a skill.
	unexplained := slice.Filter(p.Modifiers, func(m stat.Modifier) bool {
		return len(p.Traits) <= 0 || p.SpeltOut() || m.To == Slots || !c.IsValue(m.To)
	})
	entries = slice.Map(modifierTerms(unexplained), func(term string) sheet.Entry { return sheet.Entry{Name: text.UpperFirst(term)} })
	for _, to := range immunities(p.Tags) {
		entries = append(entries, sheet.Entry{Name: "Immune: " + to})
	}
	if p.SpeltOut() { // a pack's author explains them in a one-off trait
		for _, rule := range knacks(p.Tags) {
			entries = append(entries, sheet.Entry{Name: rule})
		}
	}
	for _, id := range p.Innate {
		part, about := c.Lesson(id)
		entries = append(entries, sheet.Entry{
			Ref: part.Kind() + "/" + id, Name: "Innate " + about.Name, Page: about.Page,
			Text: strings.TrimSpace("Trade any unspent " + part.Kind() + " for it. " + about.Summary),
		})
	}
	if limits := c.inWords("", Grants{Limits: p.Limits}); limits != "" {
		entries = append(entries, sheet.Entry{Name: LimitsEntry, Text: limits})
	}
	return entries
}

func sentence(opening string, terms []string, joint string) string {
	if len(terms) == 0 {
		return ""
	}
	return text.UpperFirst(opening + strings.Join(terms, joint) + ".")
}

var plurals = map[BuildPart]string{PartAbility: "abilities", PartSpell: "spells", PartItem: "gear", PartSkill: "skills", PartTrait: "traits"}

func (c *Catalog) limitsInWords(part BuildPart, limits map[string]int) []string {
	var barred, allowed []string
	for _, id := range slice.Without(slices.Sorted(maps.Keys(limits)), Any) {
		switch about, _ := c.Lookup(part, id); {
		case part == PartSkill:
			allowed = append(allowed, fmt.Sprintf("%s stops at %+d", about.Name, limits[id]))
		case limits[id] == 0:
			barred = append(barred, about.Name)
		default:
			allowed = append(allowed, about.Name+" "+Times(limits[id]))
		}
	}
	kind, opening, rest := plurals[part], "May take ", ""
	if len(barred)+len(allowed) > 0 {
		kind = "other " + kind
	}
	switch most, limited := limits[Any]; {
	case !limited:
	case part == PartSkill:
		rest = fmt.Sprintf("%s stop at %+d.", kind, most)
	case most == 0:
		rest = "no " + kind + "."
	default:
		rest = kind + " " + Times(most) + " each."
	}
	if part == PartSkill {
		opening = ""
	}
	return []string{sentence("No ", barred, " or "), sentence(opening, allowed, ", "), text.UpperFirst(rest)}
}

// Times writes how often something can be taken.
func Times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return fmt.Sprintf("up to %d times", n)
}

// PointsInWords writes build points, which come in halves: "½", "3", "3½".
func PointsInWords(points float64) string {
	whole, half := math.Modf(math.Abs(points))
	words := fmt.Sprint(whole)
	if half != 0 {
		words = strings.TrimPrefix(words, "0") + "½"
	}
	if points < 0 {
		return "-" + words
	}
	return words
}

// CountPoints writes a number of build points with its noun.
func CountPoints(points float64) string {
	if points > 0 && points <= 1 {
		return PointsInWords(points) + " build point"
	}
	return PointsInWords(points) + " build points"
}

// Price says what a trait costs or pays back. It is empty if it is not for sale.
func (t Trait) Price() string {
	switch {
	case t.Cost < 0:
		return "Pays back " + CountPoints(-t.Cost)
	case t.Cost > 0:
		return "Costs " + CountPoints(t.Cost)
	}
	return ""
}

// TraitRules is a trait with its rules in its summary.
func (c *Catalog) TraitRules(t Trait) About {
	t.Summary = c.inWords(t.Summary, t.Grants)
	return t.About
}

func (c *Catalog) traitArticle(t *Trait) sheet.Article {
	article := c.TraitRules(*t).article("trait")
	if t.Cost != 0 {
		article.Rows = []sheet.Fact{fact("In a build", t.Price())}
	}
	return article
}

// archetypeArticle has those lines of the rules' tables that differ from an ordinary ranger's.
func (c *Catalog) archetypeArticle(a *Archetype) sheet.Article {
	his := c.As(a.ID)
	article := his.profileArticle("archetype", his.Ranger)
	article.Rows = slices.DeleteFunc(article.Rows, func(row sheet.Fact) bool { return row.Label == "XP" })
	article.Rows = append(article.Rows, slices.DeleteFunc(his.RulesUnlike(c), func(row sheet.Fact) bool { return row.Label == baseStats })...)
	if most := his.Rules.Build.Most; most.Traits != c.Rules.Build.Most.Traits || most.Limitations != c.Rules.Build.Most.Limitations {
		article.Rows = append(article.Rows, fact(fmt.Sprintf("Traits, up to %d", most.Traits), "Limitations pay back "+text.Count(most.Limitations, "point")+" at most"))
	}
	for i, row := range article.Rows {
		article.Rows[i].Value = strings.TrimSuffix(row.Value, onlySpellsRepeat) // his limits may say otherwise
	}
	return article
}

// RulesUnlike lists the lines of the rules' tables that another catalog does not have.
func (c *Catalog) RulesUnlike(other *Catalog) (facts []sheet.Fact) {
	if c.Rules == other.Rules {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(ruleTables)) {
		usual := ruleTables[name](other.Rules)
		facts = append(facts, slices.DeleteFunc(ruleTables[name](c.Rules), func(f sheet.Fact) bool { return slices.Contains(usual, f) })...)
	}
	return facts
}

// FactsInWords runs lines of the rules' tables together.
func FactsInWords(facts []sheet.Fact) string {
	sentences := slice.Map(facts, func(f sheet.Fact) string { return f.Label + ": " + text.LowerFirst(f.Value) + "." })
	return strings.Join(sentences, " ")
}
