package browser

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sample"
	"rangerbook/core/sheet"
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
	Settle(t, l)
	Do(t, l, play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village", Anyway: true}})
	Settle(t, l)
	return host(t, l)
}

func TestEveryPageFitsAPhoneAndATablet(t *testing.T) {
	t.Parallel()
	e := sampled(t)
	d := scan(t, e.Link())
	d.theme("light")
	d.tap("Mira")
	d.until("every font", `[...document.fonts].filter((font) => font.load() && font.status != "loaded").length == 0`)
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
	visit("item", "Hand over an item", "Bow")
	visit("briefing", "More", "Briefing")
	evaluate[bool](d, `!document.querySelector(".diagram").scrollIntoView()`)
	visit("diagram")
	d.tap("More", "Reference")
	d.write("Search the rules", "ghoul")
	d.until("the search", `location.search == "?q=ghoul"`)
	visit("reference")
	visit("article", "Ghoul")
	visit("mark", "Enemies", "Zombie 2", "Label or colour")
	visit("adjust", "Close", "Zombie 2", "Change its stats")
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

func TestAFigureOpensItsSheetWhereverItIsTouched(t *testing.T) {
	t.Parallel()
	d := scan(t, host(t, Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}})).Link())
	d.tap("Mira")
	at := evaluate[[]float64](d, `((box) => [box.right - 10, box.bottom - 10])(document.querySelector(".sheet .stats").getBoundingClientRect())`)
	OK(t, chromedp.Do(d.ctx, chromedp.TapXY(at[0], at[1])))
	d.sees("Take a portrait")
}

func TestAFightIsRolledAgainAndPushedBackByTouch(t *testing.T) {
	t.Parallel()
	e := village(t)
	d := scan(t, e.Link())
	d.tap("Corin", "Corin")
	d.tapIn(".card", "Zombie 1")
	d.tapIn(".pads > :last-child", "12")
	d.look("one-die")
	d.tapIn(".pads > :first-child", "2")
	d.sees("Zombie 1 wins: 2 damage") // 12 less Armour 10
	d.look("reacting")
	d.tapFirst(".card [data-post*=hand-of-fate]")
	d.look("rolling-again")
	d.tapIn(".pads", "11")
	e.answerAll(map[string]*device{"Corin": d})
	d.sees("Corin wins: 3 damage") // 11 +2, and +2 for his weapon, less Armour 12
	d.look("won")
	d.tapFirst(".card .chips > button")
	Same(t, "his opponents after a push", len(e.piece("Corin").InCombatWith), 0)

	d.tap("Corin", "Fall")
	d.look("amount")
	d.tap("Roll", "Dice", "3d6", "6")
	d.look("three-dice")
	d.tap("By hand")
	d.look("by-hand")
	d.tap("Resolve by hand")
	e.Own(func() { Same(t, "a question waits", e.l.View().Prompt() != nil, false) })
}

func TestTheRarerQuestionsAreAnsweredByTouch(t *testing.T) {
	t.Parallel()
	l := Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}, camp.CreateRanger{Build: catalog.Build{Name: "Corin"}})
	Must(l.Install(Pack(os.DirFS("testdata/questions"))))
	Do(t, l, play.Begin{GameChoice: play.GameChoice{Scenario: "the-well", Anyway: true}})
	e := host(t, l)
	d := scan(t, e.Link())
	d.tap("Every band", "Roll for me") // for who goes first
	d.look("prompt-acknowledge")
	d.tap("Continue")
	d.look("prompt-number")
	d.tap("0")
	d.write("From 10 to 200", "5\r")
	d.until("a refusal", `!document.getElementById("toast").hidden`)
	d.settle()
	d.look("prompt-typed")
	d.write("From 10 to 200", "0")
	d.tap("Confirm")
	d.tapIn(".card", "Corin")
	d.look("prompt-pick")
	d.tap("Confirm 1 of 2")
	Same(t, "the stones", e.told("dropped? 0."), 1)
	Same(t, "the rope", e.told("rope? 50."), 1)
	Same(t, "Corin's conditions", sheet.Names(e.piece("Corin").Conditions), "Poisoned")
	Same(t, "Mira's conditions", sheet.Names(e.piece("Mira").Conditions), "")
}
