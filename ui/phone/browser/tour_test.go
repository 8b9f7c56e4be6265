package browser

import (
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sample"
	. "rangerbook/persistence/shelftest"
)

// sampled has the sample's company of seven in its fourth game.
func sampled(t *testing.T) *evening {
	shelf := Folder(t).Shelf
	l := Must(shelf.Add(Must(shelf.Rehearse("Sample", pack.Rangers, sample.Seed)).Archive()))
	OK(t, sample.Play(func(c campaign.Command) (*campaign.Campaign, error) {
		_, err := l.Do(c)
		return l.Campaign(), err
	}))
	Do(t, l, aftermath.AbandonMission{})
	settle(t, l)
	Do(t, l, play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village", Anyway: true}})
	settle(t, l)
	return host(t, l)
}

func TestEveryPageFitsAPhoneAndATablet(t *testing.T) {
	e := sampled(t)
	d := scan(t, chromium(t), e.Link())
	d.theme("light")
	d.tap("Mira")
	d.until("the fonts", `document.fonts.status == "loaded"`)
	if t.Logf("joining and the first page of the table took %d bytes", d.wifi.received.Load()); d.wifi.received.Load() > 100_000 {
		t.Error("that is over 100 kB")
	}
	visit := func(name string, taps ...string) {
		t.Helper()
		d.tap(taps...)
		d.look("tour-" + name)
	}
	visit("band")
	visit("power", "Heal")
	visit("fight", "Close", "Mira", "Zombie 1")
	visit("result", "Roll for me")
	e.answerAll(nil)
	visit("try", "Try")
	visit("who", "Open a locked door")
	d.tapIn(".card", "Wren")
	visit("check")
	visit("told", "17")
	e.answerAll(nil)
	visit("story", "Story")
	d.tap("Roll")
	for _, kind := range []string{"Stat or skill", "Dice", "Attack", "At random", "Treasure", "Cards", "Timer", "Condition"} {
		visit("roll-"+kind, kind)
	}
	visit("more", "More")
	visit("sheet", "Your sheet")
	visit("briefing", "More", "Briefing")
	d.tap("More", "Reference")
	d.write("Search the rules", "ghoul")
	d.until("the search", `location.search == "?q=ghoul"`)
	visit("reference")
	visit("article", "Ghoul")
	visit("mark", "Enemies", "Zombie 2", "Label or colour")
	visit("bestiary", "Close", "Add enemies")
	visit("walk", "Close", "Next phase")

	d.resize(768, 1024)
	visit("upright")
	d.theme("dark")
	d.resize(1180, 820)
	visit("tablet", "Osric", "Zombie 2")
	visit("tablet-sheet", "More", "Your sheet")
	visit("tablet-roll", "Roll")
	d.resize(640, 360)
	visit("sideways", "Band")
}
