package ledger_test

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

func version(game string, files ...string) pack.Files {
	all := pack.Files{"pack.toml": "format = 1\nid = 'home'\ngame = '" + game + "'\ntitle = 'Home'\n"}
	for i, text := range files {
		all[string(rune('a'+i))+".toml"] = text
	}
	return all
}

func plays(t *testing.T, l *ledger.Ledger, lines ...string) {
	t.Helper()
	for _, line := range lines {
		Do(t, l, Must(campaign.DecodeCommand([]byte(line))))
	}
}

const (
	homeFirst = `
[[Item]]
ID = "home-horn"
name = "Horn"
kind = "magic"
uses = 2
modifiers = [{ to = "will", by = 1 }]
[[Item]]
id = "home-pike"
name = "Pike"
kind = "basic"
[[Item]]
id = "home-unused"
name = "Unused"
kind = "magic"
[companion]
id = "home-squire"
name = "Squire"
cost = 10
gear = ["home-pike"]
stats = { move = 6, fight = 1, shoot = 0, armour = 10, will = 1, health = 10 }
[[spell]]
id = "home-glow"
name = "Glow"
[[power]]
of = ["home-horn", "home-unused"]
run = "home-blast"
[[script]]
id = "home-blast"
do = [{ status = "home-bold" }]
[[status]]
id = "home-bold"
name = "Bold"
`
	homeSecond = "[[item]]\nid = 'home-horn2'\nname = 'Horn'\nkind = 'magic'\n"
)

func withSquire(t *testing.T) *ledger.Ledger {
	l := Rangers(t)
	Must(l.Install(version(pack.Rangers, homeFirst)))
	plays(t, l, `{"do":"create-ranger","name":"Ada","spells":["home-glow"]}`, `{"do":"add-item","to":"Ada","item":"home-horn"}`,
		`{"do":"recruit","ranger":"Ada","type":"home-squire","name":"Sq","skill":"swim"}`)
	return l
}

func TestAnUpdateKeepsWhatHeroesUseAndSaysSo(t *testing.T) {
	l := withSquire(t)
	before := l.View().Bands()
	step := Must(l.Install(version(pack.Rangers, homeSecond)))
	Same(t, "the notice", step.Notice, "This version drops things that the campaign uses, so they are kept as they were: Glow, Horn, Squire.")
	Same(t, "the sheets are as they were", reflect.DeepEqual(l.View().Bands(), before), true)
	items := l.Campaign().Game.Rangers.Items
	Same(t, "the new, the squire's and the unused item", [3]bool{items.Has("home-horn2"), items.Has("home-pike"), items.Has("home-unused")}, [3]bool{true, true, false})
	Refused(t, second(l.Install(version(pack.Rangers, homeSecond))), "installed already")

	Must(l.Install(version(pack.Rangers, "# a third version")))
	Same(t, "the sheets after another", reflect.DeepEqual(l.View().Bands(), before), true)
	plays(t, l, `{"do":"begin","title":"A walk"}`, `{"do":"use","hero":"Ada","what":"home-horn"}`)
	Same(t, "the horn still works", Must(l.Campaign().Runner().Game.Figure("Ada")).Has("home-bold"), true)
}

func TestWhatIsKeptTravelsWithARanger(t *testing.T) {
	l, path := withSquire(t), filepath.Join(t.TempDir(), "ada.rangerbook")
	Must(l.Install(version(pack.Rangers, homeSecond)))
	OK(t, persistence.ExportRanger(path, l, "Ada"))
	away := Must(Folder(t).Import(Must(persistence.ReadExport(path)), nil))
	Same(t, "the squire's Health", away.View().Bands()[0].Followers[0].Health, 10)
}

func TestWhatIsKeptGivesWayToAVersionThatHasItAgain(t *testing.T) {
	l := withSquire(t)
	Must(l.Install(version(pack.Rangers, homeSecond)))
	restored := version(pack.Rangers, strings.Replace(homeFirst, `"Horn"`, `"Great Horn"`, 1))
	Same(t, "the notice", Must(l.Install(restored)).Notice, "")
	Same(t, "the stored pack", Must(l.Packs())[0].Digest(), restored.Digest())
}

func TestUsePackCannotSwapAwayWhatHeroesUse(t *testing.T) {
	l, bare := Rangers(t), version(pack.Rangers, homeSecond)
	Must(l.Install(bare))
	Must(l.Install(version(pack.Rangers, homeFirst)))
	plays(t, l, `{"do":"create-ranger","name":"Ada","spells":["home-glow"]}`)
	Refused(t, second(l.Do(campaign.UsePack{Digest: bare.Digest(), Replaces: l.Campaign().State.Packs[0]})), "would take away")
}

func TestAnUpdateLeavesAGameInProgressPlayable(t *testing.T) {
	const (
		mission = "[mission]\nid = 'home'\ntitle = 'Home Ground'\nscenarios = ['home-ford']\n"
		ford    = "part_of = 'home'\n[scenario]\nid = 'home-ford'\ntitle = 'The Ford'\n"
		eels    = `[[trigger]]
on = "setup"
do = [{ spawn = "home-eel" }, { schedule = "home-more", turns = 1 }]
[[script]]
id = "home-more"
do = [{ spawn = "home-pike" }]
[[creature]]
id = "home-eel"
name = "Eel"
stats = { health = 3 }
[[creature]]
id = "home-pike"
name = "Pike"
stats = { health = 7 }`
	)
	l := Rangers(t)
	Must(l.Install(version(pack.Rangers, mission, ford+eels)))
	plays(t, l, `{"do":"create-ranger","name":"Ada"}`, `{"do":"begin","scenario":"home-ford"}`)
	Refused(t, second(l.Install(version(pack.Rangers))), "lacks Home Ground, which is under way")
	renamed := strings.NewReplacer("home-ford", "home-weir").Replace
	Refused(t, second(l.Install(version(pack.Rangers, renamed(mission), renamed(ford)))), "lacks The Ford, which is on the table")

	notice := Must(l.Install(version(pack.Rangers, mission, ford))).Notice
	Same(t, "the notice names no creature that is still to come", strings.HasSuffix(notice, ": Eel."), true)
	plays(t, l, `{"do":"end-turn"}`)
	Same(t, "the pike's Health", Must(l.Campaign().Runner().Game.Figure("Pike 1")).Health, 7)
}

func TestAnUpdateKeepsTheProfilesOfARoster(t *testing.T) {
	const (
		game = "splintered-lands"
		list = "[[list]]\nid = 'home'\nname = 'Home'\n[[list.profiles]]\nid = 'home-vole'\nname = 'Vole'\ncost = 9\n"
		mole = "[[list.profiles]]\nid = 'home-mole'\nname = 'Mole'\ncost = 20\ntraits = ['home-digs']\n[[trait]]\nid = 'home-digs'\ntext = 'It digs.'\n"
	)
	l := Campaign(t, Folder(t), "Test", game)
	Must(l.Install(version(game, list+mole)))
	plays(t, l, `{"do":"choose-campaign","campaign":"open-war"}`, `{"do":"found-band","name":"Diggers","side":"west"}`, `{"do":"enlist","band":"Diggers","type":"home-mole"}`)
	before := l.View().Bands()
	Same(t, "the notice names the mole", strings.HasSuffix(Must(l.Install(version(game, list))).Notice, ": Mole."), true)
	Same(t, "the roster is as it was", reflect.DeepEqual(l.View().Bands(), before), true)
	Same(t, "profiles in the list", len(l.Campaign().Game.Warband.List("home").Profiles), 2)
}

func TestNoStepGrowsACampaignWithoutLimit(t *testing.T) {
	l := Rangers(t)
	id := "home-" + strings.Repeat("a", 60_000)
	saga := version(pack.Rangers, "[[trigger]]\non = 'setup'\ndo = [{ item = '"+id+"', count = 100 }]\n"+
		"[[item]]\nid = '"+id+"'\nkind = 'magic'\nname = 'Saga'")
	OK(t, l.DoAsOne(func(r *ledger.Rehearsal) error { return second(r.Borrow(saga)) }))
	plays(t, l, `{"do":"create-ranger","name":"Ada"}`)
	Refused(t, second(l.Do(Must(campaign.DecodeCommand([]byte(`{"do":"begin","title":"A walk"}`))))), "past 8 MB")
}
