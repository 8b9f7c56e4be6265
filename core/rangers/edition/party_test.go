package edition_test

import (
	"slices"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/edition"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// The enemies. A gnoll has Move 6, Fight +2, Shoot +0, Armour 11, Will +0 and 10 Health;
// a zombie Move 4, Fight +0, Armour 12, Will +0 and 6 Health.
const (
	gnoll  = "Gnoll Fighter 1"
	gnoll2 = "Gnoll Fighter 2"
	zombie = "Zombie 1"
)

// party is Mira (Move 6, Fight +2, Shoot +1, Armour 10, Will +4, Health 18) and the recruit Wil (Fight +2, Armour 10, Health 10).
type party struct {
	*campaigntest.Player
	t *testing.T
}

func empty(t *testing.T, in string, packs ...pack.Files) party {
	t.Helper()
	p := party{campaigntest.Start(t, pack.Rangers, 7, packs...), t}
	if in != "first" {
		p.Do(edition.Change{To: in})
	}
	return p
}

// later gives Mira a bow and the abilities, spells and items that are named.
func later(t *testing.T, has ...string) party {
	t.Helper()
	return empty(t, "later").with(has...)
}

func (p party) with(has ...string) party {
	p.t.Helper()
	mira := catalog.Build{Name: "Mira", Items: []string{"hand-weapon", "bow", "quiver"}}
	for _, id := range has {
		switch c := p.Rangers().Catalog; {
		case c.Abilities.Has(id):
			mira.Abilities = append(mira.Abilities, id)
		case c.Spells.Has(id):
			mira.Spells = append(mira.Spells, id)
		default:
			mira.Items = append(mira.Items, id)
		}
	}
	p.Do(camp.CreateRanger{Build: mira}, camp.Recruit{Type: "recruit", Name: "Wil", Skill: "stealth"})
	return p
}

// face begins a game of the players' own against two gnolls, a zombie and any more.
func (p party) face(more ...string) party {
	p.t.Helper()
	p.Do(play.Begin{GameChoice: play.GameChoice{Title: "Skirmish"}})
	p.Settle()
	for _, id := range append([]string{"gnoll-fighter", "gnoll-fighter", "zombie"}, more...) {
		p.Do(table.AddEnemies{Profile: id})
	}
	p.Settle()
	return p
}

// use has Mira use something, and gives the answers.
func (p party) use(what string, answers ...string) party {
	p.t.Helper()
	p.Do(play.Use{Hero: "Mira", What: what})
	p.Answer(answers...)
	return p
}

func (p party) attack(a play.Attack, dice ...int) {
	p.t.Helper()
	a.Dice = dice
	p.Do(a)
	p.Settle()
}

// finish ends the game, gives the answers and sees the rest through.
func (p party) finish(answers ...string) {
	p.t.Helper()
	p.Do(table.EndGame{})
	p.Answer(append([]string{"End the game?=end"}, answers...)...)
	p.Settle()
}

func (p party) hero(name string) *company.Hero {
	p.t.Helper()
	h, err := p.Rangers().Company.Find(name)
	if err != nil {
		p.t.Fatal(err)
	}
	return h
}

func (p party) health(name string, want int) {
	p.t.Helper()
	is(p.t, name+"'s Health", p.Figure(name).Health, want)
}

func (p party) stat(name, id string, want float64) {
	p.t.Helper()
	v := p.Rangers().Roster.Figures.Value(p.Figure(name), id)
	is(p.t, name+"'s "+id+" ("+v.Explain()+")", v.Effective(), want)
}

func (p party) told(words string, want bool) {
	p.t.Helper()
	is(p.t, "told of "+words, p.Told(words), want)
}

func (p party) prompt() *sheet.Prompt {
	p.t.Helper()
	prompt := p.View().Prompt()
	if prompt == nil {
		p.t.Fatal("nothing is asked")
	}
	return prompt
}

func (p party) asks(title string) {
	p.t.Helper()
	if got := p.prompt().Title; !strings.Contains(got, title) {
		p.t.Fatalf("asked %q, want %q", got, title)
	}
}

// reaches gives the plainest answers until a question comes up.
func (p party) reaches(title string) {
	p.t.Helper()
	for !strings.Contains(p.prompt().Title, title) {
		p.Do(bot.Plainest(p.prompt()))
	}
}

func (p party) offers(label string) bool {
	p.t.Helper()
	return slices.ContainsFunc(p.prompt().Open(), func(o sheet.Option) bool { return strings.HasPrefix(o.Label, label) })
}

func (p party) choose(id string) {
	p.t.Helper()
	answer := table.Answer{}
	answer.Frame, answer.Choice = p.prompt().Frame, id
	p.Do(answer)
}

func (p party) lasts(words string) bool {
	return slices.ContainsFunc(p.View().Lasting(), func(e sheet.Entry) bool { return strings.Contains(e.Name+" "+e.Text, words) })
}

func (p party) article(id string) sheet.Article {
	articles := p.View().Articles()
	if i := slices.IndexFunc(articles, func(a sheet.Article) bool { return a.ID == id }); i >= 0 {
		return articles[i]
	}
	return sheet.Article{}
}

func is[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
