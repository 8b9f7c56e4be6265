package warband

import (
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Articles lists the game's reference entries.
func (s *Session) Articles() []sheet.Article {
	articles := s.ruleArticles()
	for _, list := range s.lists() {
		for _, p := range list.Profiles {
			articles = append(articles, s.profileArticle(list, p.ID))
		}
	}
	for _, t := range s.Catalog.Traits {
		if t.Text != "" {
			articles = append(articles, article("trait", t.ID, t.Name, t.Text, t.Page))
		}
	}
	for _, item := range s.Catalog.Items {
		if item.Text != "" && (!item.Secret || s.anyoneHolds(item.ID)) {
			articles = append(articles, article("item", item.ID, item.Name, item.Text, 0))
		}
	}
	for i, o := range s.Catalog.orders {
		articles = append(articles, article("mission", o.ID, o.Name, o.Text, o.Page, s.Catalog.orders[i].Facts()...))
	}
	return articles
}

func article(kind, id, title, body string, page int, rows ...sheet.Fact) sheet.Article {
	return sheet.Article{ID: kind + "/" + id, Kind: text.Title(kind), Title: title, Text: strings.TrimSpace(body), Page: page, Rows: rows}
}

func (s *Session) anyoneHolds(item string) bool {
	return first(s.State.Bands, func(b *Band) bool {
		return first(b.Models, func(m *Model) bool { return holds(b, m, item) }) != nil
	}) != nil
}

func (s *Session) ruleArticles() []sheet.Article {
	var articles []sheet.Article
	for _, t := range s.Catalog.topics {
		articles = append(articles, article("rule", t.ID, t.Title, t.Text, t.Page, t.Rows...))
	}
	for _, t := range s.Catalog.sizings {
		var rows []sheet.Fact
		for i, row := range t.Rows {
			var sizes []string
			for _, size := range row {
				sizes = append(sizes, strconv.Itoa(size)+"%")
			}
			rows = append(rows, sheet.Fact{Label: strconv.Itoa(i + 1), Value: strings.Join(sizes, ", ")})
		}
		articles = append(articles, article("table", t.ID, t.Name, t.Text, t.Page, rows...))
	}
	for _, m := range s.Run.Library.Missions {
		for _, id := range m.Scenarios {
			brief := s.Run.Missions().Brief(s.def(id))
			var rows []sheet.Fact
			for _, rule := range brief.Rules {
				rows = append(rows, sheet.Fact{Label: rule.Name, Detail: rule.Text})
			}
			articles = append(articles, article("scenario", id, brief.Title, strings.Join(brief.Setup, "\n"), brief.Page, slices.Concat(rows, brief.Awards)...))
		}
	}
	return articles
}

func (s *Session) profileArticle(list List, id string) sheet.Article {
	card := s.ProfileCard(id)
	text := list.Name + ". " + card.Notes
	if len(s.profile(id).Stats) == 0 && card.Notes == "" {
		text += "Its profile is in the " + s.Catalog.Name + " books."
	}
	a := article("profile", id, card.Name, text, list.Page, card.Facts...)
	a.Stats = card.Stats
	var plain []string
	for _, trait := range card.Traits {
		if trait.Text == "" {
			plain = append(plain, trait.Name)
		} else {
			a.Rows = append(a.Rows, sheet.Fact{Label: trait.Name, Detail: trait.Text})
		}
	}
	if len(plain) > 0 {
		a.Rows = append(a.Rows, sheet.Fact{Label: "From the base game", Detail: strings.Join(plain, ", ")})
	}
	if first(s.rules().Variants, func(v *Variant) bool { return v.Profile == id }) != nil {
		a.Text += " This campaign's own profile, which differs from the roster's."
	}
	return a
}
