package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/season"
)

// Reference is the game's rules, profiles and scenarios.
type Reference struct {
	cards
	season *season.Season
	battle *battle.Battle
}

// Game is what forms and pages need to know of the base game.
type Game struct {
	// Band is its word for a player's figures, and Bands the heading over them: "crew", "Crews".
	Name, Band, Bands string
	catalog.Style
	Stats []Stat
	Roles []Role
}

// Stat is a number that players see and enter, and Role what an entered figure can be to its band.
type (
	Stat = catalog.Stat
	Role = catalog.Role
	Exit = catalog.Exit
)

// Game describes the base game.
func (r Reference) Game() Game {
	c := r.catalog
	return Game{c.Name, c.Band, text.Title(c.Band) + "s", c.Style, c.ShownStats(), c.Roles}
}

// NextBrief is the scenario on the table, or else the next to be played.
func (r Reference) NextBrief() (sheet.Brief, error) {
	next := r.season.Upcoming()
	if err := r.season.Chosen(); err != nil || len(next) == 0 {
		return sheet.Brief{}, cmp.Or(err, season.ErrOver)
	}
	return r.Brief(next[0]), nil
}

// Brief is what everybody may know of a scenario, with all the missions that its sides could choose.
func (r Reference) Brief(id string) sheet.Brief {
	def := r.season.Scenario(id)
	brief := r.run.Missions().Brief(def)
	brief.Enemies = append(brief.Enemies, slice.Map(def.Enemies, r.profileCard)...)
	if shapes := r.battle.Scattered(); len(shapes) > 0 && id == r.run.Def().ID && def.Diagram != nil {
		brief.Diagram = &geom.Diagram{Width: def.Diagram.Width, Height: def.Diagram.Height, Shapes: shapes, FromNearEdge: true}
	}
	var orders []string
	for _, m := range r.catalog.Stage(id).Musters {
		for _, id := range append(slices.Clone(m.Orders), m.Retreat) {
			if order := r.catalog.Order(id); order != nil && !slices.Contains(orders, id) {
				orders = append(orders, id)
				brief.Rules = append(brief.Rules, sheet.Entry{Name: "Mission: " + order.Name, Text: order.Summary(), Page: order.Page})
			}
		}
	}
	return brief
}

// Articles lists the game's reference entries.
func (r Reference) Articles() []sheet.Article {
	articles := r.ruleArticles()
	for _, list := range r.rosters.Lists() {
		for _, p := range list.Profiles {
			articles = append(articles, r.profileArticle(list, p.ID))
		}
	}
	for _, t := range r.catalog.Traits {
		if t.Text != "" {
			articles = append(articles, article("trait", t.ID, t.Name, t.Text, t.Page))
		}
	}
	for _, item := range r.catalog.Items {
		if item.Text != "" && (!item.Secret || r.rosters.Held(item.ID)) {
			articles = append(articles, article("item", item.ID, item.Name, item.Text, 0))
		}
	}
	for _, o := range r.catalog.Orders {
		articles = append(articles, article("mission", o.ID, o.Name, o.Text, o.Page, o.Facts()...))
	}
	return append(articles, r.run.Library.Articles("")...)
}

func article(kind, id, title, body string, page int, rows ...sheet.Fact) sheet.Article {
	return sheet.Article{ID: kind + "/" + id, Kind: text.Title(kind), Title: title, Text: strings.TrimSpace(body), Page: page, Rows: rows}
}

func (r Reference) ruleArticles() []sheet.Article {
	var articles []sheet.Article
	for _, t := range r.catalog.Topics {
		if !t.Secret {
			articles = append(articles, article("rule", t.ID, t.Title, t.Text, t.Page, t.Rows...))
		}
	}
	for _, t := range r.catalog.Sizings {
		articles = append(articles, article("table", t.ID, t.Name, t.Text, t.Page, sizingRows(t)...))
	}
	for _, m := range r.run.Library.Missions {
		for _, id := range m.Scenarios {
			brief := r.run.Missions().Brief(r.season.Scenario(id))
			rows := slice.Map(brief.Rules, func(rule sheet.Entry) sheet.Fact { return sheet.Fact{Label: rule.Name, Detail: rule.Text} })
			articles = append(articles, article("scenario", id, brief.Title, strings.Join(brief.Setup, "\n"), brief.Page, slices.Concat(rows, brief.Awards)...))
		}
	}
	return articles
}

func (r Reference) profileArticle(list catalog.List, id string) sheet.Article {
	card := r.profileCard(id)
	text := list.Name + ". " + card.Notes
	if len(card.Stats) == 0 && card.Notes == "" {
		text += "Its profile is in the " + r.catalog.Name + " books."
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
	if r.season.Campaign().Variant(id) != nil {
		a.Text += " This campaign's own profile, which differs from the roster's."
	}
	return a
}

// QuickRules implements campaign.Rules. These games are played by rules from other books.
func (*View) QuickRules() []sheet.Article { return nil }

// sizingRows joins the first die's faces that lead to the same.
func sizingRows(t catalog.Sizing) (rows []sheet.Fact) {
	for from := 0; from < len(t.Rows); {
		to := from + 1
		for to < len(t.Rows) && slices.Equal(t.Rows[to], t.Rows[from]) {
			to++
		}
		sizes := strings.Join(slice.Map(t.Rows[from], func(size int) string { return strconv.Itoa(size) + "%" }), ", ")
		if len(t.Rows[from]) > 1 {
			sizes = "By the second die: " + sizes
		}
		rows, from = append(rows, sheet.Fact{Label: text.Span(from+1, to), Value: sizes}), to
	}
	return rows
}
