package pack_test

import (
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
)

// early is a pack as it might have been installed before the built-in content had these ids.
func early() pack.Files {
	return pack.Files{
		"pack.toml":    manifest,
		"mission.toml": "[mission]\nid = 'the-missing'\ntitle = 'Mine'\nscenarios = ['swampland']\n",
		"swamp.toml": "part_of = 'the-missing'\n[scenario]\nid = 'swampland'\ntitle = 'My Swamp'\nturns = 1\n" +
			atSetup("{run = 'sink-hole'}, {roll = 'random-edge'}") + `
[[script]]
id = 'sink-hole'
do = [{spawn = 'wolf', do = [{status = 'mired'}]}, {item = 'fishglass'}]
[[table]]
id = 'random-edge'
title = 'My Edge'
dice = 'd6'
rows = [{from = 1, to = 6, title = 'North'}]
[[status]]
id = 'mired'
name = 'Muddy'
[[creature]]
id = 'wolf'
name = 'Marsh Wolf'
stats = {health = 3}
[[item]]
id = 'fishglass'
name = 'My Glass'
kind = 'magic'
`,
	}
}

func TestAnInstalledPackKeepsTheIdsThatALaterVersionClaims(t *testing.T) {
	p, b := campaigntest.Start(t, pack.Rangers, 1, early()), bot.New(1, 1)
	b.Mission = "the-missing"
	if _, err := b.PlayUntil(p.Campaign, func(move bot.Move) bool {
		p.Record(move.Next, move.Step)
		return len(p.Reports) > 0
	}); err != nil {
		t.Fatal(err)
	}
	for _, words := range []string{"My Swamp", "Marsh Wolf 1: Muddy", "My Edge", "My Glass"} {
		if !p.Told(words) {
			t.Errorf("the journal lacks %q", words)
		}
	}
	if library := p.Game.Library; library.Mission("descent-into-darkness") != nil || library.Mission("the-beacon-tower") == nil {
		t.Error("only the missions that the pack displaces should be hidden")
	}
	if wolf := campaigntest.Start(t, pack.Rangers, 1).Game.Rangers.Profile("wolf"); wolf.Name != "Wolf" {
		t.Errorf("another campaign's wolf is now %q", wolf.Name)
	}
}

func TestOnlyANewPackIsRefusedForClaimingABuiltInId(t *testing.T) {
	_, err := builtIn(t).Check(early())
	wantFault(t, err, `mission "the-missing" is defined twice`)

	newcomer := small("")
	newcomer["pack.toml"] = "format = 1\nid = 'other'\ngame = 'rangers'\ntitle = 'Other'\n"
	if _, err := builtIn(t).Check(early(), newcomer); err != nil {
		t.Errorf("installing another beside it: %v", err)
	}
	if _, err := builtIn(t).CheckInstalled(early()); err != nil {
		t.Errorf("importing a campaign that has it: %v", err)
	}
}
