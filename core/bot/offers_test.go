package bot_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// TestMain makes the property tests quick and repeatable, unless flags say otherwise.
func TestMain(m *testing.M) {
	_, _, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "30"), flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var missionsOfEveryGame = [][2]string{
	{pack.Rangers, ""},
	{pack.Rangers, "burning-light"},
	{"splintered-lands", "kobold-revolt"},
	{"lost-colossus", "the-lost-colossus"},
	{"terrors-in-the-mists", "the-mists"},
	{"lost-in-the-fog", "the-island"},
}

func TestAnActionIsBarredByTheVeryRefusalThatItsCommandMeets(t *testing.T) {
	for _, c := range missionsOfEveryGame {
		t.Run(c[0]+"/"+c[1], func(t *testing.T) {
			moments := momentsOfPlay(t, c[0], c[1])
			open, barred := 0, 0
			rapid.Check(t, func(t *rapid.T) {
				now := moments[rapid.IntRange(0, len(moments)-1).Draw(t, "moment")]
				for _, a := range offers(t, now.View()) {
					if _, _, err := now.Apply(a.Command); text.Reason(err) != text.Reason(a.Barred) {
						t.Fatalf("%q is barred by %v, but %+v meets %v", a.Label, a.Barred, a.Command, err)
					}
					if a.Barred == nil {
						open++
					} else {
						barred++
					}
				}
			})
			if open == 0 || barred == 0 {
				t.Errorf("%d actions were open and %d barred, and the test needs both", open, barred)
			}
		})
	}
}

// momentsOfPlay is a bot's campaign after each of its moves that left figures in a game.
func momentsOfPlay(t *testing.T, game, mission string) (moments []*campaign.Campaign) {
	b, moves := bot.New(1, 2), 0
	b.Mission = mission
	_, err := b.PlayUntil(campaigntest.Start(t, game, 1).Campaign, func(move bot.Move) bool {
		if table := move.Next.View().Table(); table != nil && len(table.Figures) > 0 {
			moments = append(moments, move.Next)
		}
		moves++
		return moves == 250 || move.Next.View().Outlook().Ending != ""
	})
	if err != nil {
		t.Fatal(err)
	}
	return moments
}

// offers is the table's own actions, with all those of one figure and of one thing to try.
func offers(t *rapid.T, v campaign.View) []sheet.Action {
	table := v.Table()
	figure := func(label string) *sheet.Piece {
		return table.Figures[rapid.IntRange(0, len(table.Figures)-1).Draw(t, label)]
	}
	piece := figure("figure")
	menu := piece.Menu()
	all := slices.Concat([]sheet.Action{table.NextPhase, table.EndTurn, table.EndGame, table.Draw()},
		table.Objectives, menu.Actions, menu.Powers, menu.Conditions, menu.Combats, turnOffers(table, piece), quickOffers(table, piece))
	if v.Stage() == sheet.Playing && len(menu.Powers) != len(piece.Powers) {
		t.Fatalf("%s has %d powers and %d uses", piece.Name, len(piece.Powers), len(menu.Powers))
	}
	for _, amount := range []sheet.Amount{menu.Wound, menu.Heal} {
		if amount.Most > 0 {
			all = append(all, sheet.Action{Label: amount.Label, Command: amount.Command(rapid.IntRange(amount.Least, amount.Most).Draw(t, amount.Label), false)})
		}
	}
	if len(table.Things) > 0 {
		all = append(all, table.Things[rapid.IntRange(0, len(table.Things)-1).Draw(t, "thing")].Tries()...)
	}
	if table.Treasure != nil {
		all = append(all, table.Treasure.Tries()...)
	}
	if attack := (play.Attack{Attacker: piece.ID, Target: figure("target").ID, Shot: rapid.Bool().Draw(t, "shot")}); v.Takes(attack) {
		fights := v.Rangers().Fights()
		if waiting, ok := fights.Waiting(); ok {
			attack = waiting
		}
		weighed := fights.Weigh(attack)
		all = append(all, weighed.RollForMe)
		for _, choice := range slices.Concat(weighed.Kinds, weighed.Arms, weighed.Covers, weighed.Powers) {
			all = append(all, fights.Weigh(choice.Gives).RollForMe)
		}
	}
	return all
}

func turnOffers(table *sheet.Table, piece *sheet.Piece) []sheet.Action {
	all := []sheet.Action{piece.Tick}
	if table.Walk != nil {
		all = append(append(all, table.Walk.RollAll), table.Walk.Actions...)
	}
	if table.Won != nil {
		all = append(all, table.Won.Actions...)
	}
	return slices.DeleteFunc(all, func(a sheet.Action) bool { return a.Command == nil })
}

// quickOffers is those that the other games put one click away.
func quickOffers(table *sheet.Table, piece *sheet.Piece) []sheet.Action {
	all := slices.Concat(table.Deeds, piece.Tile().Keys())
	if grid := table.Grid; grid != nil && len(grid.Rows) > 0 {
		all = slices.Concat(all, grid.Rows[0].Modifiers, grid.Rows[0].Outcomes)
	}
	for _, side := range table.Markers {
		all = append(all, side.Markers[0].Actions...)
	}
	return all
}
