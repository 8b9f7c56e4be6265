package seat_test

import (
	"slices"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/free"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/play"
	"rangerbook/core/seat"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
	. "rangerbook/persistence/shelftest"
	"rangerbook/persistence/shelftest/seattest"
)

var everyone = seat.Player{All: true}

func TestAPromptGoesToWhoeverPlaysItsFigure(t *testing.T) {
	g := village(t)
	for _, c := range []campaign.Command{
		free.RollStat{Whom: free.Whom{Figures: []string{"Bo"}}, Stat: "will", Target: 12},
		play.Attack{Attacker: g.id("Zombie 1"), Target: g.id("Bo")},
	} {
		Do(t, g.Ledger, c)
		v, answer := g.View(), table.Answer{Frame: g.View().Prompt().Frame, Auto: true}
		Same(t, "whom Mira awaits", g.player("Mira").Awaits(v), "Bo")
		Refused(t, g.player("Mira").May(v, answer), "for Bo to answer")
		OK(t, everyone.May(v, answer))
		g.saves(g.tap("Bo", answer))
		seattest.Play(t, g.Ledger, "settle")
	}
	Do(t, g.Ledger, free.RollDice{Dice: "1d6"})
	Same(t, "whom Mira awaits for a roll that is nobody's", g.player("Mira").Awaits(g.View()), "")
}

func TestASeatActsOnItsOwnAndOnTheEnemy(t *testing.T) {
	g := village(t)
	mira, v := g.player("Mira"), g.View()
	OK(t, mira.May(v, g.wound("Mira")))
	OK(t, mira.May(v, &table.ChangeHealth{Figure: g.id("Zombie 1")}))
	Refused(t, mira.May(v, &table.ChangeHealth{Figure: g.id("Bo")}), "whoever plays Bo")
	Refused(t, mira.May(v, table.ChangeHealth{Figure: "Bo"}), "not in play")
	Refused(t, mira.May(v, play.Attack{Attacker: g.id("Zombie 1"), Target: g.id("Bo")}), "whoever plays Bo")
	Refused(t, mira.May(v, table.Claim{Award: "a-guess"}), "not on offer")
	Refused(t, seat.Player{}.May(v, table.EndTurn{}), "first choose")
}

func TestNoSeatCanSendWhatIsNotPlay(t *testing.T) {
	v := village(t).View()
	for _, verb := range []string{
		"use-pack", "edit-note", "delete-note", "revive", "mark-dead", "define", "house-rules", "edition", "arrive", "create-ranger",
		"dismiss", "add-item", "set-counts", "record", "abandon-mission", "choose-campaign", "disband", "edit-band", "conclude",
	} {
		Same(t, verb, everyone.May(v, Must(campaign.DecodeCommand([]byte(`{"do":"`+verb+`"}`)))), seat.ErrHostOnly)
	}
	Same(t, "a scenario out of order", everyone.May(v, play.Begin{GameChoice: play.GameChoice{Anyway: true}}), seat.ErrHostOnly)
}

// offers is every button of a table.
func offers(t *sheet.Table) []sheet.Action {
	all := slices.Concat([]sheet.Action{t.NextPhase, t.EndTurn, t.EndGame}, t.Objectives)
	for _, p := range t.Figures {
		menu := p.Menu()
		all = slices.Concat(all, menu.Actions, menu.Powers, menu.Conditions, menu.Combats, []sheet.Action{p.Tick})
	}
	for _, thing := range t.Things {
		all = append(all, thing.Tries()...)
	}
	if t.Walk != nil {
		all = append(append(all, t.Walk.Actions...), t.Walk.RollAll)
	}
	if t.Won != nil {
		all = append(all, t.Won.Actions...)
	}
	return slices.DeleteFunc(all, func(a sheet.Action) bool { return a.Command == nil || a.Barred != nil })
}

func TestOneDeviceCanPressAllThatAnyTableOffers(t *testing.T) {
	for _, game := range []string{pack.Rangers, "splintered-lands", "lost-colossus", "terrors-in-the-mists", "lost-in-the-fog"} {
		player, c, looked := bot.New(2, 2), campaigntest.Start(t, game, 2).Campaign, 0
		for i := range 300 {
			move, err := player.Next(c)
			if err != nil { // the campaign is over
				break
			}
			c = move.Next
			if v := c.View(); v.Table() != nil && i%5 == 0 {
				for _, a := range offers(v.Table()) {
					if looked++; everyone.May(v, a.Command) != nil {
						t.Fatalf("%s: %q (%s): %v", game, a.Label, a.Command.Verb(), everyone.May(v, a.Command))
					}
				}
			}
		}
		if looked < 20 {
			t.Errorf("%s offered only %d things", game, looked)
		}
	}
}

func TestASideIsOnePlayersAndItsSecretsNeedTheHost(t *testing.T) {
	l := seattest.Revolt(t, Folder(t))
	kobolds, moonglade := seat.Player{Seats: []string{"kobolds"}}, seat.Player{Seats: []string{"moonglade"}}
	Refused(t, moonglade.May(l.View(), command.SizeUp{Side: "kobolds"}), "not your side")
	Refused(t, moonglade.CanBecome(l.View(), everyone, []seat.Player{kobolds}), "Another phone plays")
	Refused(t, moonglade.CanBecome(l.View(), seat.Player{Seats: []string{"elves"}}, nil), "not in this campaign")
	OK(t, moonglade.CanBecome(l.View(), kobolds, nil))
	Do(t, l, command.SizeUp{Side: "kobolds"})
	Same(t, "changing sides", moonglade.CanBecome(l.View(), kobolds, nil), seat.ErrSecrets)
	OK(t, kobolds.CanBecome(l.View(), everyone, nil))
}
