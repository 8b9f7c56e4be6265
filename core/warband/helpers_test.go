package warband_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
	"rangerbook/core/warband/view"
)

// game is a scripted campaign of one of the other games.
type game struct {
	*campaigntest.Player
	t *testing.T
}

func start(t *testing.T, id string) game { return game{campaigntest.Start(t, id, 1), t} }

func splintered(t *testing.T, campaign string) game {
	g := start(t, "splintered-lands")
	g.Do(command.ChooseCampaign{Campaign: campaign})
	return g
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (g game) roster(key string) view.Roster {
	g.t.Helper()
	b, err := g.Warband().Rosters.Roster(key)
	if err != nil {
		g.t.Fatal(err)
	}
	return b
}

func (g game) card(key string) sheet.Figure {
	g.t.Helper()
	m, err := g.Warband().Rosters.Model(key)
	if err != nil {
		g.t.Fatal(err)
	}
	return m.Card
}

// band is a band as it is stored.
func (g game) band(key string) *roster.BandState {
	g.t.Helper()
	id, bands := g.roster(key).ID, g.State.Warband.Bands
	return &bands[slices.IndexFunc(bands, func(b roster.BandState) bool { return b.ID == id })]
}

// model is a model as it is stored.
func (g game) model(key string) *roster.ModelState {
	g.t.Helper()
	m, err := g.Warband().Rosters.Model(key)
	if err != nil {
		g.t.Fatal(err)
	}
	models := g.band(m.Band).Models
	return &models[slices.IndexFunc(models, func(stored roster.ModelState) bool { return stored.ID == m.Card.ID })]
}

func (g game) spent(band string) int { return g.roster(band).Points.Spent }
func (g game) limit(band string) int { return g.roster(band).Points.Limit }
func (g game) vp(band string) int    { return g.roster(band).Points.VP }

func (g game) stat(model, id string) string {
	g.t.Helper()
	for _, v := range g.card(model).Stats {
		if v.ID == id {
			return v.String()
		}
	}
	return ""
}

func (g game) enlist(band, profile string, count int) {
	g.t.Helper()
	g.Do(command.Enlist{Band: band, Profile: profile, Count: count})
}

// plan rolls a side's strength and seals its orders, with the whole band.
func (g game) plan(side, band, order string, dice ...int) {
	g.t.Helper()
	g.Do(command.SizeUp{Side: side, Band: band, Dice: dice}, command.GiveOrders{Side: side, Order: order})
}

// debrief ends the game. Each answer is "words of the question=reply", in order;
// other questions get no picks, or their last option.
func (g game) debrief(answers ...string) {
	g.t.Helper()
	if g.Runner().Prompt() == nil {
		g.Do(table.EndGame{})
	}
	g.Answer(sheet.EndNow)
	for p := g.Runner().Prompt(); p != nil; p = g.Runner().Prompt() {
		if len(answers) > 0 {
			if about, reply, _ := strings.Cut(answers[0], "="); strings.Contains(p.Title+" "+p.Text, about) {
				g.Answer(everybody(p, reply))
				answers = answers[1:]
				continue
			}
		}
		a := table.Answer{Frame: p.Frame, Auto: p.CanAuto()}
		if p.Kind == sheet.Choose {
			a.Choice = p.Options[len(p.Options)-1].ID
		}
		g.Do(a)
	}
	if len(answers) > 0 {
		g.t.Fatalf("never asked: %q", answers)
	}
}

// everybody turns the reply "all" into every option.
func everybody(p *sheet.Prompt, reply string) string {
	if reply != "all" {
		return reply
	}
	var ids []string
	for _, o := range p.Options {
		ids = append(ids, o.ID)
	}
	return strings.Join(ids, ",")
}

func (g game) ending(words string) {
	g.t.Helper()
	got := g.Warband().Campaign.Overview().Ending
	if !strings.Contains(got, words) || (words == "") != (got == "") {
		g.t.Fatalf("the ending is %q, want %q", got, words)
	}
}

func (g game) next(ids ...string) {
	g.t.Helper()
	var got []string
	for _, stop := range g.Warband().Campaign.Overview().Next {
		got = append(got, stop.ID)
	}
	equal(g.t, "next", fmt.Sprint(got), fmt.Sprint(ids))
}

func (g game) lasting(words string) bool {
	return strings.Contains(fmt.Sprint(g.Runner().Lasting()), words)
}

func (g game) creatures(profile string) int {
	return len(g.Runner().Query().Matching(&script.Filter{Who: script.Enemies, Tags: []string{profile}}, scenario.Context{}))
}

// found enters a band's figures, each as "Name role".
func (g game) found(band string, figures ...string) {
	g.t.Helper()
	g.Do(command.FoundBand{Name: band})
	for _, figure := range figures {
		name, role, _ := strings.Cut(figure, " ")
		g.Do(command.EnterModel{Band: band, Name: name, Role: role})
	}
}

func jsonOf[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
