package warband_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband"
)

// game is a scripted campaign of one of the other games.
type game struct {
	*campaigntest.Player
	t *testing.T
}

func start(t *testing.T, id string) game { return game{campaigntest.Start(t, id, 1), t} }

func splintered(t *testing.T, campaign string) game {
	g := start(t, "splintered-lands")
	g.Do(warband.ChooseCampaign{Campaign: campaign})
	return g
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (g game) band(key string) *warband.Band {
	g.t.Helper()
	b, err := g.Warband().Band(key)
	if err != nil {
		g.t.Fatal(err)
	}
	return b
}

func (g game) model(key string) *warband.Model {
	g.t.Helper()
	_, m, err := g.Warband().Model(key)
	if err != nil {
		g.t.Fatal(err)
	}
	return m
}

func (g game) spent(band string) int { return g.Warband().Spent(g.band(band)) }
func (g game) limit(band string) int { return g.Warband().Limit(g.band(band)) }
func (g game) vp(band string) int    { return g.Warband().VP(g.band(band)) }

func (g game) stat(model, id string) string {
	g.t.Helper()
	for _, v := range g.Warband().Card(g.model(model)).Stats {
		if v.ID == id {
			return v.String()
		}
	}
	return ""
}

func (g game) enlist(band, profile string, count int) {
	g.t.Helper()
	g.Do(warband.Enlist{Band: band, Profile: profile, Count: count})
}

// plan rolls a side's strength and seals its orders, with the whole band.
func (g game) plan(side, band, order string, dice ...int) {
	g.t.Helper()
	g.Do(warband.SizeUp{Side: side, Band: band, Dice: dice}, warband.GiveOrders{Side: side, Order: order})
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
	got := g.Warband().Overview().Ending
	if !strings.Contains(got, words) || (words == "") != (got == "") {
		g.t.Fatalf("the ending is %q, want %q", got, words)
	}
}

func (g game) next(ids ...string) {
	g.t.Helper()
	var got []string
	for _, stop := range g.Warband().Overview().Next {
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
	g.Do(warband.FoundBand{Name: band})
	for _, figure := range figures {
		name, role, _ := strings.Cut(figure, " ")
		g.Do(warband.EnterModel{Band: band, Name: name, Role: role})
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
