package pack_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"rangerbook/core/pack"
)

const (
	fog    = "lost-in-the-fog"
	armies = "splintered-lands"
	eel    = "[[creature]]\nid = 'eel'\nname = 'Eel'\n"
	horn   = "[[item]]\nid = 'horn'\nname = 'Horn'\nkind = 'magic'\n"
)

// forGame is a pack of one file.
func forGame(game, text string) pack.Files {
	return pack.Files{"pack.toml": strings.Replace(manifest, "rangers", game, 1), "a.toml": text}
}

// Each of these passed the check of 1.0.0, and then did not do what it says.
var onceLetIn = []struct{ game, text, want string }{
	{pack.Rangers, "[[build]]\nid = 'a'\nname = 'A'\nranger = {name = 'A', abilities = ['parry', 'parry']}", "build/a/ranger: "},
	{pack.Rangers, "[[build]]\nid = 'a'\nname = 'A'\nranger = {name = 'A', skills = {pick-lock = -2, armoury = 2}}", "build/a/ranger: "},
	{pack.Rangers, "[scenario]\nid = 'a'\ntitle = 'A'\nturns = 6\nTurns = 9", "line 5, scenario.Turns: turns is given already"},
	{pack.Rangers, atSetup("{spawn = 'wolf', count = 2, Count = 3}"), "count is given already"},
	{pack.Rangers, atSetup("{spawn = 'wolf', count = 0}"), "line 3, trigger.do.count: 0 is not from 1 to 100"},
	{pack.Rangers, atSetup("{set = 'a', to = 0}"), "trigger.do.to: 0 is not from 1 to 9999"},
	{pack.Rangers, atSetup("{attack = 99999}"), "attack: 99999 is not from -9999 to 9999"},
	{pack.Rangers, atSetup("{if = {read = 309, at_least = 2}}"), "at_least: it goes with counter, some or awarded"},
	{pack.Rangers, atSetup("{if = {some = {unused = true}}}"), "unused: it goes with item"},
	{pack.Rangers, "[scenario]\nid = 'a'\ntitle = 'A'\nturns = 3\n[[trigger]]\non = 'turn-end'\nturns = [4]", "turn-end-1/turns: 4 is not from 0 to 3"},
	{pack.Rangers, "[[action]]\nid = 'a'\nlabel = 'A'\nuses = -1", "action/a/uses: -1 is not from 0"},
	{pack.Rangers, "[[topic]]\nid = 'a'\nname = 'A'\nrows = [['one']]", "it takes 2 values, not 1"},
	{pack.Rangers, "[[companion]]\nid = 'imp'\nname = 'Imp'", "companion/imp/stats: it needs a health"},
	{pack.Rangers, eel + "stats = {health = nan}", "NaN is not a number from"},
	{pack.Rangers, eel + "stats = {health = 1}\nxp = -3", "creature/eel/xp: -3 is not from 0"},
	{pack.Rangers, "[[companion]]\nid = 'imp'\nname = 'Imp'\nstats = {health = 1}\ncost = -50", "companion/imp/cost: -50 is not from 0"},
	{pack.Rangers, "[[spell]]\nid = 'Big Glow'\nname = 'Glow'", `"Big Glow" is not an id`},
	{pack.Rangers, "[[script]]\nid = '" + strings.Repeat("a", 101) + "'\n" + atSetup("{run = '"+strings.Repeat("a", 101)+"'}"), "100 characters at most"},
	{pack.Rangers, horn + "holds = {what = 'herbs', count = 2}", `item/horn/holds/what: "herbs" is not one of`},
	{pack.Rangers, horn + "modifiers = [{to = 'fight', by = 1, when = 'against-undeed'}]", `there is no tag "undeed"`},
	{pack.Rangers, "[[power]]\nof = ['parry']\nbonus = 5", `"parry" has a power already`},
	{pack.Rangers, "[[injury]]\nid = 'limp'\nname = 'Limp'\nfrom = 1\nto = 2", "injury/limp/from: a roll of 1 gives Lost Toes already"},
	{fog, atSetup("{attack = 3}"), "Lost in the Fog has no such verb"},
	{fog, atSetup("{progress = 1}"), "Lost in the Fog has no such verb"},
	{fog, atSetup("{tokens = 1}"), "Lost in the Fog has no such verb"},
	{fog, "[[trigger]]\non = 'mission-end'", "has no such event"},
	{fog, "[scenario]\nid = 'a'\ntitle = 'A'\nrecovery = {gain = 2}", "has no limits on healing"},
	{fog, "[[item]]\nid = 'a'\nname = 'A'\n[[item]]\nid = 'a'\nname = 'B'", `item "a" is defined twice`},
	{armies, "[[list]]\nid = 'a'\nname = 'A'\nprofiles = [{id = 'a', name = 'A', cost = -5}]", "profile/a/cost: -5 is not from 0"},
	{armies, "[[list]]\nid = 'a'\nname = 'A'\nprofiles = [{id = 'a', name = 'A'}]\n" + atSetup("{spawn = 'a'}"), "has no creatures to place"},
}

func TestOnlyAPackThatNoCampaignHasIsHeldToTheNewerRules(t *testing.T) {
	for _, c := range onceLetIn {
		files := forGame(c.game, c.text)
		_, err := builtIn(t).Check(files)
		wantFault(t, err, c.want)
		wantFault(t, err, "a.toml: ")
		if _, err := builtIn(t).CheckInstalled(files); err != nil {
			t.Errorf("importing a campaign that has %q: %v", c.text, err)
		}
	}
}

func TestABorrowedPackIsForgivenTheNewerRulesButDisplacesNothing(t *testing.T) {
	if _, err := builtIn(t).CheckBorrowed(forGame(pack.Rangers, eel+"xp = -3")); err != nil {
		t.Error(err)
	}
	_, err := builtIn(t).CheckBorrowed(early())
	wantFault(t, err, `mission "the-missing" is defined twice`)
}

func TestAPackMayChangeTheRulesButMustLeaveFirstAidATest(t *testing.T) {
	if _, err := builtIn(t).Check(forGame(pack.Rangers, "[ruleset.build]\npoints = 5\n[ruleset.scripts]\nfirst_aid = 'swim'")); err != nil {
		t.Errorf("the built-in rangers and scripts are not the pack's fault: %v", err)
	}
	_, err := builtIn(t).Check(forGame(pack.Rangers, "[ruleset.scripts]\nfirst_aid = 'treasure-token'"))
	wantFault(t, err, `a.toml: line 2: ruleset.scripts.first_aid: the script "treasure-token" needs a test`)
}

func TestAFileThatJustMissesItsEndingIsNamed(t *testing.T) {
	for _, name := range []string{"items.toml.txt", "items.TOML.rtf", "items.tml", "more/items.toml "} {
		_, err := pack.Read(fstest.MapFS{"pack.toml": {Data: []byte(manifest)}, name: {}})
		wantFault(t, err, fmt.Sprintf("%s: this file would not be read; save it as plain text called items.toml", name))
	}
	_, err := pack.Read(fstest.MapFS{"pack.toml.txt": {Data: []byte(manifest)}})
	wantFault(t, err, "called pack.toml")
	if _, err := pack.Read(fstest.MapFS{"pack.toml": {Data: []byte(manifest)}, "items.toml.bak": {}, "readme.txt": {}}); err != nil {
		t.Error(err)
	}
}
