package resources_test

import (
	"maps"
	"slices"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	rangerscompany "rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// company is a small band with no skills and nothing to re-roll, so that a die
// means what it shows. Mira has Will +4 and 18 Health, Tam +1 and 10, Bron +2
// and 12, Nell +0 and 10, and Rex the hound -2 and 6.
type company struct {
	*campaigntest.Player
	t *testing.T
}

func muster(t *testing.T) company {
	t.Helper()
	c := company{campaigntest.Start(t, pack.Rangers, 1), t}
	c.Do(
		camp.CreateRanger{Build: catalog.Build{Name: "Mira", Items: []string{"hand-weapon"}}},
		camp.Recruit{Type: "archer", Name: "Tam", Option: "bow"},
		camp.Recruit{Type: "man-at-arms", Name: "Bron"},
		camp.Recruit{Type: "recruit", Name: "Nell"},
		camp.Recruit{Type: "hound", Name: "Rex"},
	)
	return c
}

func (c company) begin(id string, answers ...string) {
	c.t.Helper()
	c.Do(play.Begin{GameChoice: play.GameChoice{Scenario: id, Anyway: true}})
	c.Answer(answers...)
}

type counts = map[string]int

// record enters a game played on paper, and sees it through.
func (c company) record(id string, game play.Record, answers ...string) {
	c.t.Helper()
	game.GameChoice = play.GameChoice{Scenario: id, Anyway: true}
	c.Do(game)
	c.Answer(answers...)
	c.Settle()
}

// finish ends the game here and now, and sees it through.
func (c company) finish(answers ...string) {
	c.t.Helper()
	if c.Runner().Prompt() == nil {
		c.Do(table.EndGame{})
	}
	c.Answer("End the game?=end")
	c.Answer(answers...)
	c.Settle()
}

func (c company) killAll() {
	c.t.Helper()
	for _, f := range c.Rangers().Roster.Figures.ActivationOrder() {
		c.Put(sheet.Down, f.ID)
	}
}

func (c company) hero(name string) *rangerscompany.Hero {
	c.t.Helper()
	h, err := c.Rangers().Company.Find(name)
	if err != nil {
		c.t.Fatal(err)
	}
	return h
}

func (c company) wantXP(want int) {
	c.t.Helper()
	if report := c.Reports[len(c.Reports)-1]; report.XP != want {
		c.t.Errorf("%s paid %d XP, want %d: %v", report.Title, report.XP, want, report.Awards)
	}
}

func (c company) wantEnemies(want counts) {
	c.t.Helper()
	got := counts{}
	for _, f := range c.Rangers().Roster.Figures.ActivationOrder() {
		got[f.Profile]++
	}
	if !maps.Equal(got, want) {
		c.t.Errorf("the table holds %v, want %v", got, want)
	}
}

func (c company) wantHealth(name string, want int) {
	c.t.Helper()
	if got := c.Figure(name).Health; got != want {
		c.t.Errorf("%s has %d Health, want %d", name, got, want)
	}
}

func (c company) wantItem(name, item string, want bool) {
	c.t.Helper()
	if got := c.hero(name).Item(item) != nil; got != want {
		c.t.Errorf("%s has %s: %t, want %t", name, item, got, want)
	}
}

func (c company) wantStat(name, id string, want float64) {
	c.t.Helper()
	if got := c.Rangers().Roster.Figures.Value(c.Figure(name), id); got.Effective() != want {
		c.t.Errorf("%s has %s %g, want %g: %s", name, id, got.Effective(), want, got.Explain())
	}
}

func (c company) wantGuests(want ...string) {
	c.t.Helper()
	var got []string
	for _, h := range c.Rangers().Company.Party()[5:] {
		got = append(got, h.Name)
	}
	if !slices.Equal(got, want) {
		c.t.Errorf("the guests are %q, want %q", got, want)
	}
}

func (c company) want(holds bool, what string) {
	c.t.Helper()
	if !holds {
		c.t.Errorf("want: %s", what)
	}
}
