package browser

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/free"
	"rangerbook/core/ledger"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	. "rangerbook/persistence/shelftest"
	"rangerbook/ui/phone/phonetest"
)

// evening is a host with a campaign.
type evening struct {
	*phonetest.Host
	t *testing.T
	l *ledger.Ledger
}

func host(t *testing.T, l *ledger.Ledger) *evening { return &evening{phonetest.Start(t, l), t, l} }

// village has two rangers in the first turn of The Deserted Village.
func village(t *testing.T) *evening {
	l := Rangers(t,
		camp.CreateRanger{Build: catalog.Build{Name: "Mira", Items: []string{"hand-weapon", "bow", "quiver"}, Abilities: []string{"dash", "steady-aim"}, Spells: []string{"heal"}}},
		camp.CreateRanger{Build: catalog.Build{Name: "Corin", Items: []string{"two-handed-weapon"}, Abilities: []string{"hand-of-fate", "parry"}}},
		camp.Recruit{Ranger: "Mira", Type: "archer", Name: "Tam", Option: "bow"},
		camp.Recruit{Ranger: "Corin", Type: "man-at-arms", Name: "Bron"},
		play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	Settle(t, l)
	return host(t, l)
}

func (e *evening) do(commands ...campaign.Command) { e.Own(func() { Do(e.t, e.l, commands...) }) }

func (e *evening) piece(name string) (piece *sheet.Piece) {
	e.Own(func() {
		figures := e.l.View().Table().Figures
		piece = figures[slices.IndexFunc(figures, func(p *sheet.Piece) bool { return p.Name == name })]
	})
	return piece
}

func (e *evening) told(words string) (times int) {
	e.Own(func() {
		for _, entry := range Must(e.l.Journal(0, e.l.JournalLength())) {
			times += strings.Count(entry.Text, words)
		}
	})
	return times
}

// answerAll has each question answered on the phone of whom it is about, while the others wait. The host takes the rest.
func (e *evening) answerAll(phones map[string]*device) (answered map[string]int) {
	answered = map[string]int{}
	for {
		var prompt *sheet.Prompt
		var asked sheet.Seat
		e.Own(func() {
			prompt = e.l.View().Prompt()
			asked, _ = e.l.View().Asked()
		})
		if prompt == nil {
			return answered
		}
		if answered[asked.Name]++; phones[asked.Name] == nil {
			e.do(bot.Plainest(prompt))
			continue
		}
		for name, other := range phones {
			if name != asked.Name {
				other.sees("Waiting for " + asked.Name)
				other.look("waiting")
			}
		}
		phones[asked.Name].answer(prompt)
	}
}

// answer rolls high, and otherwise takes what comes first.
func (d *device) answer(p *sheet.Prompt) {
	d.t.Helper()
	d.sees(p.Title)
	d.look("prompt-" + string(p.Kind))
	switch {
	case p.Kind == sheet.RollDice && len(p.Dice) == 1 && p.Dice[0].Sides == 20:
		d.tapIn(".card", "18")
	case p.Kind == sheet.Choose || p.Kind == sheet.Pick && p.Max == 1:
		d.tapIn(".card", p.Open()[0].Label)
	case p.Kind == sheet.Allocate:
		for i := range p.Max {
			d.tapIn(".card", p.Open()[i].Label+": more")
		}
		fallthrough
	default:
		d.tapIn(".card", evaluate[string](d, `document.querySelector(".card .primary b").textContent`))
	}
}

func TestTwoPhonesAndTheHostPlayATurnAndTheStepsAfterTheGame(t *testing.T) {
	t.Parallel()
	e := village(t)
	mira, corin := scan(t, e.Link()), scan(t, e.Link())
	phones := map[string]*device{"Mira": mira, "Corin": corin}
	mira.look("seats")
	mira.tap("Mira")
	corin.tap("Corin")
	mira.look("band")

	// Mira shoots, 15 +1 against 3 +0: 16 less Armour 12 leaves a zombie 2 of its 6.
	mira.tap("Mira")
	mira.look("figure")
	mira.tapIn(".card", "Zombie 1", "Shoot")
	mira.look("shot")
	mira.tapIn(".pads > :first-child", "15")
	mira.tapIn(".pads > :last-child", "3")
	mira.sees("A hit: 4 damage")
	mira.look("shot-result")
	Same(t, "the zombie's Health", e.piece("Zombie 1").Health, 2)
	corin.sees("Zombie 1 takes 4 damage")
	mira.tap("Done")

	// Corin's wound is undone by its name, and the host's shows on both phones.
	corin.tap("Corin Health")
	corin.look("health")
	corin.tap("−5")
	Same(t, "Corin's Health", e.piece("Corin").Health, 13)
	corin.tap("Undo: Corin -5 Health")
	corin.sees("Undone: Corin")
	Same(t, "Corin's Health after the undo", e.piece("Corin").Health, 18)
	e.do(table.ChangeHealth{Figure: "Bron", By: -3})
	mira.sees("Bron takes 3 damage")
	corin.sees("9/12")
	corin.look("optional")
	corin.tap("Something else")

	// Corin is cut off. Nothing that he taps is sent or shown, and he comes back up to date.
	corin.tap("Enemies")
	corin.look("enemies")
	corin.tap("Zombie 2 Health")
	corin.wifi.cut()
	corin.sees("Cut off from the table")
	corin.touch(".card", "−2")
	corin.sees("Nothing was sent")
	corin.look("cut-off")
	mira.tap("Enemies", "Zombie 2 Health", "−1")
	corin.sees("Health 6 of 6")
	corin.wifi.down.Store(false)
	corin.sees("Health 5 of 6")
	corin.settle()

	// His next tap is saved, but the reply is lost. It is not shown as done, and counts once.
	corin.wifi.dropsReply.Store(true)
	corin.touch(".card", "−2")
	corin.sees("“−2” is not confirmed yet")
	corin.sees("Health 5 of 6")
	corin.wifi.down.Store(false)
	corin.settle()
	Same(t, "the zombie's Health after a resent tap", e.piece("Zombie 2").Health, 3)

	mira.tap("End turn")
	mira.look("card")
	e.answerAll(phones)
	mira.sees("Turn 2 of 8")
	corin.sees("Turn 2 of 8")

	// With both rangers down, each makes his own survival roll.
	e.do(table.MoveFigure{Figure: "Mira", To: sheet.Down})
	e.answerAll(phones)
	e.do(table.MoveFigure{Figure: "Corin", To: sheet.Down})
	e.answerAll(phones)
	e.do(table.CorrectXP{By: 120, Reason: "A level each"})
	e.Later(time.Second)
	corin.tap("More", "End the game")
	corin.look("end")
	corin.tapIn(".card", evaluate[string](corin, `document.querySelector(".card [data-post*='%%22end%%22'] b").textContent`))
	answered := e.answerAll(phones)
	if answered["Mira"] < 2 || answered["Corin"] < 2 {
		t.Errorf("each ranger should have rolled to survive and chosen for his level, but the answers were %v", answered)
	}
	e.Own(func() { Same(t, "the stage", e.l.View().Stage(), sheet.Between) })
	mira.look("told")
	mira.tap("Band")
	mira.look("between")
	mira.tap("Choose Tam's +3 skill.")
	mira.look("owed")
	mira.tapIn(".card", "Climb")
	mira.until("the choice to be made", `!document.body.innerText.includes("+3 skill.")`)
	mira.tap("Report")
	mira.sees("The Deserted Village")
	mira.look("report")
}

func TestTypingAndScrollingSurviveAPushAndARestart(t *testing.T) {
	t.Parallel()
	e := village(t)
	e.do(table.AddEnemies{Profile: "zombie", Count: 12})
	d := scan(t, e.Link())
	d.tap("Mira", "Enemies")
	const scrolled = `document.getElementById("pane-enemies").scrollTop`
	evaluate[int](d, scrolled+" = 200")
	e.do(table.ChangeHealth{Figure: "Zombie 3", By: -1})
	d.sees("Zombie 3 takes 1 damage")
	Same(t, "the scroll after a push", evaluate[int](d, scrolled), 200)
	d.tap("Band", "Enemies")
	Same(t, "the scroll after a look elsewhere", evaluate[int](d, scrolled), 200)

	const note = `<img src=x> & "the door"`
	d.tap("More", "Write a note")
	d.write("What should the journal remember?", note[:8])
	e.do(table.EndTurn{})
	d.sees("Show") // the card to draw, which does not take the page from under him
	OK(t, chromedp.Do(d.ctx, chromedp.KeyEvent(note[8:])))
	d.look("note")
	e.Stop()
	d.sees("Cut off")
	e.Restart()
	d.settle()
	OK(t, chromedp.Do(d.ctx, chromedp.Reload()))
	d.settle()
	d.tap("Add it to the journal")
	d.sees(note)
	Same(t, "notes in the journal", e.told(note), 1)
	d.tap("More", "Write a note")
	Same(t, "the box after saving", evaluate[string](d, `document.querySelector("textarea").value`), "")

	e.End()
	d.until("the phone to be told", `!document.getElementById("link").hidden && !document.body.innerText.includes("trying again")`)
}

func TestUndoNeverComesUpUnderAFinger(t *testing.T) {
	t.Parallel()
	e := village(t)
	d := scan(t, e.Link())
	d.tap("Mira", "Mira", "Zombie 1")
	e.do(free.RollStat{Whom: free.Whom{Figures: []string{e.piece("Corin").ID}}, Stat: "will", Target: 12})
	d.sees("kept until Corin has answered")
	d.look("fight-waits")
	Same(t, "Undo is where her dice were", evaluate[bool](d, `document.querySelector(".undo").checkVisibility()`), false)
	e.answerAll(nil)
	d.sees("Support")

	d.tap("Close", "Enemies", "Wound several")
	d.tapIn(".card", "Zombie 1", "Zombie 2")
	d.look("wounds")
	d.tap("−1")
	Same(t, "the new name is noticed", evaluate[bool](d, `performance.now() - movedAt.get(document.querySelector(".undo")) < 50000`), true)
	const undo = "Undo: 2 figures -1 Health"
	d.touchAfter(400*time.Millisecond, "body", undo)
	d.sees("Nothing was done")
	Same(t, "the zombie's Health", e.piece("Zombie 1").Health, 5)
	d.tap(undo)
	Same(t, "its Health after a second tap", e.piece("Zombie 1").Health, 6)
}

func TestAnothersStepCannotPutADifferentButtonUnderAFinger(t *testing.T) {
	t.Parallel()
	e := village(t)
	d := scan(t, e.Link())
	d.tap("Mira")
	e.do(table.NextPhase{})
	d.sees("Zombie 1 acts")
	d.touchAfter(400*time.Millisecond, ".card", "Done")
	d.sees("Nothing was done")
	Same(t, "the zombie has acted", e.piece("Zombie 1").Acted, false)
}
