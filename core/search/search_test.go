package search_test

import (
	"fmt"
	"strings"
	"testing"

	"rangerbook/core/search"
	"rangerbook/core/sheet"
)

var articles = []sheet.Article{
	{Kind: "Item", Title: "Potion of Healing", Text: "Ends poison."},
	{Kind: "Spell", Title: "Heal", Text: "Restores Health."},
	{Kind: "Item", Title: "Épée de Bjørn", Rows: []sheet.Fact{{Label: "Armour", Value: "+1"}}},
	{Kind: "Companion", Title: "Man-at-Arms", Text: "The king's soldier."},
	{Kind: "Creature", Title: "Ёжик"},
	{Kind: "Trait", Title: "Poison"},
	{Kind: "Item", Title: "Crossbow"},
}

func TestSearch(t *testing.T) {
	index := search.New(articles)
	for name, c := range map[string]struct{ query, want string }{
		"an exact title comes first":   {"heal", "Heal, Potion of Healing"},
		"a title beats a mention":      {"POISON", "Poison, Potion of Healing"},
		"accents may be left out":      {"epee bjorn", "Épée de Bjørn"},
		"accents may be added":         {"cróssbow", "Crossbow"},
		"other alphabets fold too":     {"ЕЖИК", "Ёжик"},
		"punctuation does not matter":  {"man at arms kings", "Man-at-Arms"},
		"part of a title is enough":    {"bow", "Crossbow"},
		"the kind narrows a search":    {"spell heal", "Heal"},
		"rows count, in US spelling":   {"armor", "Épée de Bjørn"},
		"every word has to be present": {"heal soldier", ""},
	} {
		t.Run(name, func(t *testing.T) {
			var titles []string
			for _, a := range index.Search(c.query) {
				titles = append(titles, a.Title)
			}
			if got := strings.Join(titles, ", "); got != c.want {
				t.Errorf("%q finds %q, want %q", c.query, got, c.want)
			}
		})
	}
}

func TestEmptyQueryListsEverythingInOrder(t *testing.T) {
	if got := search.New(articles).Search("  "); fmt.Sprint(got) != fmt.Sprint(articles) {
		t.Errorf("got %v", got)
	}
}
