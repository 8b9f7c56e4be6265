package page_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/pack"
	"rangerbook/core/seat"
	. "rangerbook/persistence/shelftest"
)

var campaigns = []struct {
	game, mission string
	moves         int
}{
	{pack.Rangers, "", 330},
	{"splintered-lands", "kobold-revolt", 60},
	{"lost-colossus", "the-lost-colossus", 150},
	{"terrors-in-the-mists", "the-mists", 70},
	{"lost-in-the-fog", "the-island", 110},
}

// hostPlays has the bot make a move, unless the campaign is over.
func (p *phone) hostPlays(host *bot.Bot) {
	if p.l.View().Outlook().Ending == "" {
		Do(p.t, p.l, Must(host.Next(p.l.Campaign())).Command)
	}
}

// answer taps within the card, at random, until the question has been answered.
func (p *phone) answer(chance *rand.Rand) {
	p.t.Helper()
	asked, before := p.l.View().Prompt(), p.l.Revision()
	p.at = "/"
	for taps := 0; p.l.Revision() == before; taps++ {
		open := slices.DeleteFunc(p.controls(), func(c control) bool {
			return c.within != "card" || c.why != "" || c.label == "By hand" || c.label == "Lower"
		})
		if len(open) == 0 || taps > 200 {
			p.t.Fatalf("the card cannot answer %+v", asked)
		}
		_ = p.press(open[chance.IntN(len(open))], nil) // too few picks are refused
	}
}

// The bot plays the host, and every question is answered on the phone of whom it is about.
func TestEveryQuestionOfEveryGameCanBeAnsweredOnItsPlayersPhone(t *testing.T) {
	for _, c := range campaigns {
		t.Run(c.game, func(t *testing.T) {
			t.Parallel()
			host, chance := bot.New(1, 2), rand.New(rand.NewPCG(1, 1))
			host.Mission = c.mission
			p := &phone{t: t, l: Campaign(t, Folder(t), "Test", c.game)}
			for moves := 0; moves < c.moves || len(Must(p.l.Reports())) == 0 && moves < 2000; moves++ {
				if p.l.View().Prompt() == nil {
					p.hostPlays(host)
					continue
				}
				p.player = seat.Player{All: true}
				if asked, found := p.l.View().Asked(); found {
					p.player = seat.Player{Seats: []string{asked.ID}}
				}
				p.answer(chance)
			}
			if len(Must(p.l.Reports())) == 0 {
				t.Errorf("no game was finished, and the last step is %q", p.l.UndoLabel())
			}
		})
	}
}

func TestWhereverAPhoneWandersThereIsAPageAndOnlyButtonsThatItMaySend(t *testing.T) {
	for _, c := range campaigns {
		t.Run(c.game, func(t *testing.T) {
			t.Parallel()
			host, chance, saved := bot.New(2, 2), rand.New(rand.NewPCG(2, 2)), map[string]bool{}
			host.Mission = c.mission
			p := &phone{t: t, l: Campaign(t, Folder(t), "Test", c.game), at: "/"}
			for range 40 {
				for range 2 { // the host plays on under whatever the phone has open
					p.hostPlays(host)
				}
				seats := p.l.View().Seats()
				if p.player = (seat.Player{All: true}); len(seats) > 0 {
					p.player = seat.Player{Seats: []string{seats[chance.IntN(len(seats))].ID}}
				}
				for range 4 {
					saved[p.wander(chance)] = true
				}
				p.mangled(chance)
			}
			if len(saved) < 4 {
				t.Errorf("the phone saved only %q", slices.Sorted(maps.Keys(saved)))
			}
		})
	}
}
