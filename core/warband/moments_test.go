package warband_test

import (
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
	"rangerbook/core/warband/command"
)

// mourn ends the battle with some answers, and gives the moments of its report.
func (g game) mourn(answers ...string) []sheet.Moment {
	g.t.Helper()
	before, told := g.Campaign, len(g.Reports)
	g.debrief(answers...)
	return g.Moments(before, campaign.Result{Reports: g.Reports[told:]})
}

func TestEachGameGivesTheDeadOfABattleOneMoment(t *testing.T) {
	song := splintered(t, "the-flowering")
	song.hunt("todds-band", "hold")
	colossus := crews(t, 2)
	colossus.sail("deaths-garden")
	colossus.calm()
	colossus.Put(sheet.Down, "wren", "yew")
	misty, foggy := withAGroup(t), fog(t)
	misty.Do(command.TakeOut{Figure: "lads"}, command.TakeOut{Figure: "lads#2"}, command.TakeOut{Figure: "lads#3"})
	foggy.Put(sheet.Down, "pip")

	for _, c := range []struct {
		game
		name    string
		dead    int
		answers []string
	}{
		{song, "Todd Tokala", 1, []string{"Flowering: who was killed=todd-tokala", "lost for good=all"}},
		{colossus, "Wren (Gulls) and Yew (Eels)", 2, []string{"lost for good=all"}},
		{misty, "Lad", 3, []string{"lost for good=all"}},
		{foggy, "Pip", 1, []string{"lost for good=all"}},
	} {
		moments := c.mourn(c.answers...)
		if len(moments) != 1 {
			t.Fatalf("%s: %d moments", c.name, len(moments))
		}
		equal(t, "the title", moments[0].Title, "Fell in "+c.Reports[0].Title)
		equal(t, "faces for "+c.name, len(moments[0].Faces), c.dead)
		if told := moments[0].Consequences[0]; !strings.HasPrefix(told, c.name) || !strings.HasSuffix(told, " will not fight again.") {
			t.Errorf("%s: %q", c.name, told)
		}
	}
}

func TestABattleThatKillsNobodyHasNoMomentNorHasACorrection(t *testing.T) {
	g := fog(t)
	g.Put(sheet.Down, "pip")
	equal(t, "for one who gets up again", len(g.mourn()), 0)
	revised := sheet.Report{Revised: true, Fallen: []sheet.Fallen{{Name: "Pip"}}}
	equal(t, "for a death entered later", len(g.Moments(g.Campaign, campaign.Result{Reports: []sheet.Report{revised}})), 0)
}

func TestAMomentShowsWhoFellAndNotAnEarlierNamesake(t *testing.T) {
	g := mists(t)
	losePia := func(photo sheet.Photo) {
		id := g.model("Pia").ID
		g.Do(campaign.SetPhoto{Figure: id, Photo: photo}, command.TakeOut{Figure: id})
		equal(t, "the face", g.mourn("lost for good=all")[0].Faces[0].Photo, photo)
	}
	losePia("the hero")
	g.Do(command.EnterModel{Band: "reds", Name: "Pia", Role: "henchman"}, command.BeginBattle{})
	for g.View().Prompt() != nil {
		g.Do(bot.Plainest(g.View().Prompt()))
	}
	losePia("the henchman")
}
