package catalog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Articles is the reference: all that a player may look up, with no spoilers.
func (c *Catalog) Articles() []sheet.Article {
	articles := slice.Map(c.Topics.All(), c.topicArticle)
	for _, def := range c.Abilities.All() {
		articles = append(articles, def.inWords().article("ability"))
	}
	for _, def := range c.Spells.All() {
		articles = append(articles, def.inWords().article("spell"))
	}
	for _, def := range c.Skills.All() {
		articles = append(articles, def.article("skill"))
	}
	for _, kind := range ItemKinds {
		for _, def := range c.ItemsOfKind(kind) {
			articles = append(articles, c.itemArticle(def))
		}
	}
	articles = slices.Concat(articles, c.profileArticles("companion", c.Companions), c.profileArticles("creature", c.Creatures))
	for _, trait := range c.Traits.All() {
		articles = append(articles, c.traitArticle(trait))
	}
	for _, a := range c.Archetypes.All() {
		articles = append(articles, c.archetypeArticle(a))
	}
	for _, def := range c.Injuries.All() {
		articles = append(articles, def.article("injury", sheet.Fact{Label: "Rolled on", Value: fmt.Sprintf("%d-%d", def.From, def.To)}))
	}
	return append(articles, survivalArticle(c.Rules.Survival, c.Edition.Pages))
}

func (c *Catalog) topicArticle(topic *Topic) sheet.Article {
	article := topic.article("rule")
	if table := ruleTables[topic.Table]; table != nil {
		article.Rows = table(c.Rules)
	}
	for _, row := range topic.Rows {
		article.Rows = append(article.Rows, sheet.Fact{Label: row[0], Value: row[1]})
	}
	return article
}

// QuickRules is what players look up during a game, in the order of the book.
func (c *Catalog) QuickRules() (articles []sheet.Article) {
	for _, topic := range c.Topics.All() {
		if topic.Quick {
			articles = append(articles, c.topicArticle(topic))
		}
	}
	slices.SortStableFunc(articles, func(a, b sheet.Article) int { return a.Page - b.Page })
	arms := sheet.Article{Title: "Weapons and Armour"}
	for _, def := range c.ItemsOfKind(KindBasic) {
		if !def.IsCustom() && (def.IsWeapon() || slices.ContainsFunc(def.Modifiers, raisesArmour)) {
			arms.Rows = append(arms.Rows, sheet.Fact{Label: def.Name, Value: def.Summary})
		}
	}
	return append(articles, arms, survivalArticle(c.Rules.Survival, c.Edition.Pages))
}

func raisesArmour(m stat.Modifier) bool { return m.To == Armour }

// Article is the entry of one definition that exists, by the word for its kind.
func (c *Catalog) Article(kind, id string) sheet.Article {
	power := func(def *PowerDef) sheet.Article {
		return def.inWords().article(kind, fact("Uses in a scenario", strconv.Itoa(def.UsesPerScenario())))
	}
	switch kind {
	case "item":
		return c.itemArticle(c.Item(id))
	case "ability":
		return power(c.Abilities.byID[id])
	case "spell":
		return power(c.Spells.byID[id])
	case "trait":
		return c.traitArticle(c.Traits.byID[id])
	case "archetype":
		return c.archetypeArticle(c.Archetypes.byID[id])
	}
	return c.profileArticle(kind, c.Profile(id))
}

// UnlistedArticles is the reference for the abilities, spells and items that only other editions have.
func (c *Catalog) UnlistedArticles() (articles []sheet.Article) {
	articles = slice.Map(c.Abilities.Unlisted(), func(def *PowerDef) sheet.Article { return def.article("ability") })
	for _, def := range c.Spells.Unlisted() {
		articles = append(articles, def.article("spell"))
	}
	for _, def := range c.Items.Unlisted() {
		articles = append(articles, c.itemArticle(def))
	}
	return articles
}

func (a About) article(kind string, rows ...sheet.Fact) sheet.Article {
	return sheet.Article{ID: kind + "/" + a.ID, Kind: text.Label(kind), Title: a.Name, Text: a.Summary, Page: a.Page, Book: a.Book, Rows: rows}
}

var kindNames = map[ItemKind]string{
	KindBasic: "Basic equipment", KindHerb: "Herb", KindPotion: "Potion", KindWeapon: "Treasure weapon",
	KindArmour: "Treasure armour", KindMagic: "Magic item", KindQuest: "Find",
}

// Name is the kind in words.
func (k ItemKind) Name() string { return kindNames[k] }

func (c *Catalog) itemArticle(def *ItemDef) sheet.Article {
	article := def.article("item", sheet.Fact{Label: "Kind", Value: def.Kind.Name()})
	article.Text = c.itemRules(def)
	if def.Charges() > 0 {
		article.Rows = append(article.Rows, sheet.Fact{Label: "Uses", Value: strconv.Itoa(def.Uses)})
	}
	if def.Slots != nil {
		article.Rows = append(article.Rows, sheet.Fact{Label: "Slots", Value: strconv.Itoa(*def.Slots)})
	}
	return article
}

func (c *Catalog) profileArticles(kind string, index Index[Profile]) []sheet.Article {
	known := slice.Filter(index.All(), func(p *Profile) bool { return !p.Guest })
	return slice.Map(known, func(p *Profile) sheet.Article { return c.profileArticle(kind, p) })
}

func (c *Catalog) profileArticle(kind string, p *Profile) sheet.Article {
	card := c.ProfileSheet(p)
	article := p.article(kind, card.Facts...)
	article.Stats = card.Stats
	skills := slice.Map(card.Skills, func(skill stat.Value) string { return skill.Name + " " + skill.String() })
	rows := []sheet.Fact{
		fact("Gear", sheet.Names(card.Gear)), fact("Skills", strings.Join(skills, ", ")),
		fact("Abilities", sheet.Names(card.Abilities)), fact("Spells", sheet.Names(card.Spells)),
	}
	article.Rows = append(article.Rows, slices.DeleteFunc(rows, func(row sheet.Fact) bool { return row.Value == "" })...)
	for _, trait := range card.Traits {
		if !trait.Unnamed { // that one is the article's own text
			if trait.Text == "" {
				trait.Name, trait.Text = "Rule", trait.Name
			}
			article.Rows = append(article.Rows, fact(trait.Name, trait.Text))
		}
	}
	return article
}
