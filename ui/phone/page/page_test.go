package page_test

import (
	"errors"
	"io"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/free"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/seat"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	. "rangerbook/persistence/shelftest"
	"rangerbook/persistence/shelftest/seattest"
	"rangerbook/ui/phone/page"
)

// village gives a phone to each of two rangers, in the first turn of The Deserted Village.
func village(t *testing.T, name string) (first, second *phone) {
	l := Rangers(t,
		camp.CreateRanger{Build: catalog.Build{Name: name, Items: []string{"hand-weapon"}, Abilities: []string{"frenzied-attack"}}},
		camp.CreateRanger{Build: catalog.Build{Name: "Corin", Items: []string{"hand-weapon"}}},
		play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	Settle(t, l)
	seats := l.View().Seats()
	return &phone{t, l, seat.Player{Seats: []string{seats[0].ID}}, "/"}, &phone{t, l, seat.Player{Seats: []string{seats[1].ID}}, "/"}
}

// die taps a face on the pad of the hero (0) or of the foe (1).
func (p *phone) die(side int, face string) {
	p.t.Helper()
	var keys []control
	for _, c := range p.controls() {
		if c.within == "card" && c.label == face {
			keys = append(keys, c)
		}
	}
	OK(p.t, p.press(keys[side], nil))
}

func TestAFightTakesTheDiceInEitherOrderAndThePowersDeclared(t *testing.T) {
	mira, _ := village(t, "Mira")
	mira.tap("Mira", "Zombie 1", "Frenzied Attack +5")
	mira.die(1, "14")
	Same(t, "the last step, with one die in", mira.l.UndoLabel() == "Mira fights Zombie 1", false)
	mira.die(0, "10")
	// 10 +2 +5 beats 14, and 17 less Armour 12 is 5.
	Same(t, "the result is shown", mira.shows("Mira wins: 5 damage"), true)
	mira.tap("Undo: Mira fights Zombie 1")
	Same(t, "the result after an undo", mira.shows("Mira wins"), false)
}

func TestASetUpOutlastsAnotherPlayersQuestion(t *testing.T) {
	mira, corin := village(t, "Mira")
	mira.tap("Mira", "Zombie 1", "Frenzied Attack +5")
	corin.tap("Roll", "12", "Corin")
	Same(t, "Mira waits", mira.shows("Waiting for Corin"), true)
	Same(t, "she is told why", mira.shows("kept until Corin has answered"), true)
	Same(t, "her dice are barred", mira.find("Roll for me").why != "", true)
	corin.tap("8") // Will +4
	Same(t, "his result", corin.shows("8+4 = 12"), true)
	mira.die(0, "10")
	mira.die(1, "14")
	Same(t, "her power still counts", mira.shows("Mira wins: 5 damage"), true)
}

func TestASetUpGivesWayOnceSomebodyElseHasRolledIt(t *testing.T) {
	mira, _ := village(t, "Mira")
	roll := func(hero, foe string) {
		Do(t, mira.l, play.Attack{Attacker: seattest.ID(mira.l, hero), Target: seattest.ID(mira.l, foe), Dice: []int{13, 2}})
	}
	mira.tap("Mira", "Zombie 1")
	roll("Corin", "Zombie 2")
	Same(t, "her dice, after another fight", mira.shows("Roll for me"), true)
	roll("Mira", "Zombie 1")
	// 13 +2 less Armour 12 is 3.
	Same(t, "the result", mira.shows("Mira wins: 3 damage"), true)
	Same(t, "her dice, after that fight", mira.shows("Roll for me"), false)
	roll("Corin", "Zombie 3")
	Same(t, "her dice, a fight later", mira.shows("Roll for me"), false)
	mira.tap("Mira", "Zombie 1")
	Same(t, "her dice, for a second attack", mira.shows("Roll for me"), true)
}

func TestTheNextCreaturesCardTellsWhatTheLastOneDid(t *testing.T) {
	mira, _ := village(t, "Mira")
	mira.tap("Next phase")
	Do(t, mira.l, play.Attack{Attacker: mira.l.View().Table().Walk.Figure, Target: seattest.ID(mira.l, "Mira"), Dice: []int{15, 2}})
	// 15 less Armour 10 is 5.
	Same(t, "her wound", strings.Contains(mira.card(), "Mira takes 5 damage"), true)
}

func TestHalfAnAnswerNeverLandsOnAnotherQuestion(t *testing.T) {
	mira, _ := village(t, "Mira")
	Do(t, mira.l, free.RollDice{Dice: "2d6", For: "the rope"})
	mira.die(0, "6")
	Must(mira.l.Undo())
	Do(t, mira.l, free.RollDice{Dice: "2d6", For: "the well"}) // it has the same frame
	mira.die(1, "2")
	Same(t, "the question still waits", mira.l.View().Prompt() != nil, true)
	mira.die(0, "1")
	Same(t, "the total", mira.shows("= 3"), true)
}

func TestManyDiceShareAPadAndHugeOnesAreTyped(t *testing.T) {
	mira, _ := village(t, "Mira")
	Do(t, mira.l, free.RollDice{Dice: "3d6"})
	mira.tap("6", "5", "4")
	Same(t, "the total", mira.shows("= 15"), true)
	Do(t, mira.l, free.RollDice{Dice: "d1000"})
	OK(t, mira.press(mira.find("Use my roll"), url.Values{"dice.dice": {"731"}}))
	Same(t, "the typed roll", mira.shows("731"), true)
}

func TestAnothersFigureCanBeReadButNotTouched(t *testing.T) {
	mira, _ := village(t, "Mira")
	mira.tap("Corin Health")
	Same(t, "the reason", mira.shows("That is for whoever plays Corin."), true)
	for _, c := range mira.controls() {
		if c.within == "card" && c.post != "" {
			t.Errorf("she is offered %s", c.label)
		}
	}
}

func TestSeveralOfHisOwnAndTheEnemiesAreWoundedInOneStep(t *testing.T) {
	mira, _ := village(t, "Mira")
	mira.tap("Wound several")
	Same(t, "with nobody chosen", mira.find("−2").why, "Choose the figures first.")
	Same(t, "Corin is offered", mira.find("Corin").within == "card", false)
	mira.tap("Mira", "Zombie 1", "Zombie 2", "Zombie 3", "Zombie 2", "−2")
	for name, want := range map[string]int{"Mira": 16, "Corin": 18, "Zombie 1": 4, "Zombie 2": 6, "Zombie 3": 4} {
		Same(t, name, mira.l.View().Table().Piece(seattest.ID(mira.l, name)).Health, want)
	}
	Same(t, "the step", mira.l.UndoLabel(), "3 figures -2 Health")
}

func TestASideSpendsItsWinningsOnItsOwnPhone(t *testing.T) {
	l := Campaign(t, Folder(t), "Test", "splintered-lands")
	seattest.Play(t, l, `{"do":"choose-campaign","campaign":"kobold-revolt"}`, `{"do":"found-band","name":"Rebels","side":"kobolds"}`,
		`{"do":"enlist","band":"rebels","type":"kobold-spearman"}`, `{"do":"edit-band","band":"rebels","vp":6}`)
	kobolds, foe := &phone{t, l, seat.Player{Seats: []string{"kobolds"}}, "/"}, &phone{t, l, seat.Player{Seats: []string{"moonglade"}}, "/"}
	band := func() view.Roster { return Must(l.View().Warband().Rosters.Roster("rebels")) }
	limit := band().Points.Limit
	kobolds.tap("Expand Rebels", "VP: less", "VP: less")
	foe.at = kobolds.at
	Same(t, "the other side has the card", foe.shows("raise the limit"), false)
	kobolds.tap("Spend")
	Same(t, "the limit, at two points for each of 4 VP", band().Points.Limit, limit+8)

	kobolds.tap(band().Members[0].Name, "A special rule", "or VP (has 2): more")
	OK(t, kobolds.press(kobolds.find("Advance"), url.Values{"text.trait": {"Stealth"}}))
	Same(t, "the advance is told", kobolds.shows("advances: Stealth"), true)
	Same(t, "the VP left", band().Points.VP, 1)
}

func TestStrengthIsRolledOnPads(t *testing.T) {
	l := seattest.Revolt(t, Folder(t))
	kobolds := &phone{t, l, seat.Player{Seats: []string{"kobolds"}}, "/"}
	kobolds.tap("Plan in secret", "4")
	Same(t, "his roll", kobolds.shows("(rolled 4)"), true)
}

func TestPlayersTextStaysText(t *testing.T) {
	const name = `<b x="1">&lt;'`
	p, _ := village(t, name)
	Do(t, p.l, campaign.Note{Text: name}, table.Mark{Figure: "Zombie 1", Label: name})
	for _, p.at = range []string{"/", "/sheet", "/seats", "/roll", "/more", "/reference?q=" + url.QueryEscape(name)} {
		if got := p.html(); strings.Contains(got, "<b x") || !p.shows(name) {
			t.Errorf("%s does not show the name as text", p.at)
		}
	}
}

func TestOnlyItsOwnPhoneOpensASidesOrders(t *testing.T) {
	l, host := Campaign(t, Folder(t), "Test", "splintered-lands"), bot.New(1, 0)
	for host.Mission = "kobold-revolt"; l.View().Stage() != sheet.Playing || l.View().Prompt() != nil; {
		Do(t, l, Must(host.Next(l.Campaign())).Command)
	}
	kobolds, foe := &phone{t, l, seat.Player{Seats: []string{"kobolds"}}, "/"}, &phone{t, l, seat.Player{Seats: []string{"moonglade"}}, "/"}
	kobolds.tap("Plan in secret", "Roll for strength")
	secrets := l.View().Warband().Battle.Secrets("kobolds")
	foe.at = kobolds.at
	Same(t, "his own strength", kobolds.shows(secrets.Strength), true)
	Same(t, "the strength, on the other phone at the same address", foe.shows(secrets.Strength), false)

	orders := Must(host.Next(l.Campaign())).Command
	for given, is := orders.(command.GiveOrders); !is || given.Side != "kobolds"; given, is = orders.(command.GiveOrders) {
		Do(t, l, orders)
		orders = Must(host.Next(l.Campaign())).Command
	}
	Do(t, l, orders)
	mission := l.View().Warband().Battle.Secrets("kobolds").Sealed.Text
	Same(t, "his own mission", kobolds.shows(mission), true)
	Same(t, "the mission on the other phone", foe.shows(mission), false)
	kobolds.tap("Close")
	Same(t, "the mission, once he has put it away", kobolds.shows(mission), false)
}

func TestTypedFieldsFillInACommand(t *testing.T) {
	read := func(form string) string {
		c, err := page.Command(Must(url.ParseQuery(form)))
		if err != nil {
			return err.Error()
		}
		return string(Must(campaign.EncodeCommand(c)))
	}
	const deck, answer = `command={"do":"make-deck","name":"Events","cards":[]}`, `command={"do":"answer","frame":3}`
	for form, want := range map[string]string{
		deck + "&text.name=Omens":                  `"name":"Omens"`,
		deck + "&text.name=+":                      `"name":"Events"`,
		answer + "&number.number=+12+":             `"number":12`,
		answer + "&number.number=":                 "whole number",
		answer + "&number.number=twelve":           "whole number",
		answer + "&dice.dice=4&dice.dice=&tap=abc": `"dice":[4]`,
		answer + "&text.colour=red":                "unknown field",
		"command=null&text.do=note":                `needs a "do"`,
		"":                                         "not a JSON command",
	} {
		if got := read(form); !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %s", form, got, want)
		}
	}
}

func TestAnUnseatedPhoneHasOnlyThePicker(t *testing.T) {
	p, _ := village(t, "Mira")
	p.player, p.at = seat.Player{}, "/story"
	Same(t, "the picker", p.shows("Whom do you play?"), true)
	Same(t, "the table", p.shows("Zombie"), false)
	Same(t, "an unknown path", errors.Is(page.Body(io.Discard, p.scene(), &url.URL{Path: "/nowhere"}), page.ErrNotFound), true)
}

func TestEveryColourAndIconThatAPageUsesIsServed(t *testing.T) {
	css := string(Must(page.Asset("phone.css")))
	for _, used := range regexp.MustCompile(`var\((--[a-z-]+)\)`).FindAllStringSubmatch(css, -1) {
		Same(t, used[1]+" is set", strings.Contains(css, used[1]+": "), true)
	}
	Same(t, "the light page is parchment", regexp.MustCompile(`light\) {\n[^}]*--page: #efe5cc`).MatchString(css), true)
	p, _ := village(t, "Mira")
	for _, used := range regexp.MustCompile(`href="#(i-\w+)"`).FindAllStringSubmatch(p.html(), -1) {
		Same(t, used[1]+" is drawn", p.shows(`id="`+used[1]+`" d="M`), true)
	}
}

func TestAnothersStepIsUndoneOnlyAfterAQuestion(t *testing.T) {
	mira, _ := village(t, "Mira")
	Do(t, mira.l, table.ChangeHealth{Figure: "Corin", By: -2})
	scene := mira.scene()
	scene.OthersStep, scene.Sight = "Corin's step", "now"
	shown := func(at string) string {
		var out strings.Builder
		OK(t, page.Body(&out, scene, Must(url.Parse(at))))
		return out.String()
	}
	Same(t, "the button leads to the question", strings.Contains(shown("/"), "id=now&amp;open=undo"), true)
	Same(t, "which can undo", strings.Contains(shown("/?id=now&open=undo"), `data-post="undo=1"`), true)
	Same(t, "but not once play has moved on", strings.Contains(shown("/?id=earlier&open=undo"), "undo=1"), false)
}
