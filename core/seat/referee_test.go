package seat_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/free"
	"rangerbook/core/ledger"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/seat"
	"rangerbook/core/table"
	"rangerbook/core/text"
	. "rangerbook/persistence/shelftest"
	"rangerbook/persistence/shelftest/seattest"
)

// game is a refereed table, whose clock moves on with each tap.
type game struct {
	*testing.T
	*ledger.Ledger
	referee *seat.Referee
	dir     string
	now     time.Time
	taps    int
}

func village(t *testing.T) *game {
	folder := Folder(t)
	l := seattest.Village(t, folder)
	return &game{T: t, Ledger: l, referee: seat.NewReferee(l, nil), dir: folder.Dir(), now: time.Unix(1e9, 0)}
}

func (g *game) id(name string) string { return seattest.ID(g.Ledger, name) }

func (g *game) player(name string) seat.Player { return seat.Player{Seats: []string{g.id(name)}} }

// tap is made now, and can be sent later.
func (g *game) tap(name string, c campaign.Command) seat.Tap {
	g.taps++
	return seat.Tap{Sender: name, ID: strconv.Itoa(g.taps), Player: g.player(name), Saw: Must(seat.ParseSight(seat.SightOf(g.Ledger).String())), Command: c}
}

func (g *game) send(tap seat.Tap) seat.Outcome {
	g.now = g.now.Add(time.Second)
	return g.referee.Take(tap, g.now)
}

func (g *game) saves(tap seat.Tap) {
	g.Helper()
	Same(g, "the refusal", g.send(tap).Refusal, "")
}

func (g *game) refuses(tap seat.Tap, why error) {
	g.Helper()
	before := g.Revision()
	Same(g, "the refusal", g.send(tap).Refusal, text.Sentence(why))
	Same(g, "the revision", g.Revision(), before)
}

func (g *game) wound(name string) campaign.Command {
	return table.ChangeHealth{Figure: g.id(name), By: -1}
}

func (g *game) health(name string) int { return g.View().Table().Piece(g.id(name)).Health }

func TestTwoTapsOnEndTurnEndOneTurn(t *testing.T) {
	g := village(t)
	first, second, late := g.tap("Mira", table.EndTurn{}), g.tap("Bo", table.EndTurn{}), g.tap("Cara", table.EndTurn{})
	g.saves(first)
	Same(t, "the second tap is saved", g.send(second).Saved, false)
	seattest.Play(t, g.Ledger, "settle")
	g.refuses(late, seat.ErrTurnOver)
	Same(t, "the turn", g.View().Table().Turn, 2)
}

func TestADoubleTapDoesNotActOnThePageThatItsFirstHalfBrought(t *testing.T) {
	for name, command := range map[string]campaign.Command{"next phase": table.NextPhase{}, "undo": nil} {
		g := village(t)
		g.saves(g.tap("Mira", g.wound("Zombie 1")))
		g.saves(g.tap("Mira", g.wound("Zombie 2")))
		g.saves(g.tap("Mira", command))
		Same(t, name+" within a blink", g.referee.Take(g.tap("Bo", command), g.now.Add(seat.Blink/2)).Refusal, text.Sentence(seat.ErrHasty))
		g.saves(g.tap("Bo", command))
	}
}

func TestTwoPlayersWoundDifferentZombiesAtOnce(t *testing.T) {
	g := village(t)
	Do(t, g.Ledger, campaign.Note{Text: "to be set aside by the first wound"})
	Must(g.Undo())
	one, other := g.tap("Mira", g.wound("Zombie 1")), g.tap("Bo", g.wound("Zombie 2"))
	g.saves(one)
	g.saves(other)
	Same(t, "their Health", [2]int{g.health("Zombie 1"), g.health("Zombie 2")}, [2]int{5, 5})
}

func TestAResentTapCountsOnce(t *testing.T) {
	g := village(t)
	tap := g.tap("Mira", g.wound("Zombie 1"))
	g.saves(tap)
	g.saves(tap)
	g.referee = seat.NewReferee(g.Ledger, g.referee.Receipts())
	g.saves(tap)
	g.referee = seat.NewReferee(g.Ledger, nil) // killed between the step and its receipt
	g.refuses(tap, seat.ErrForgotten)
	Same(t, "its Health", g.health("Zombie 1"), 5)
}

func TestTapsThatARestartKeptWaitingAllCount(t *testing.T) {
	g := village(t)
	one, other := g.tap("Mira", g.wound("Zombie 1")), g.tap("Bo", g.wound("Zombie 2"))
	g.referee = seat.NewReferee(g.Ledger, nil)
	g.saves(one)
	g.saves(other)
}

func TestATapWhoseReceiptHasBeenDroppedIsRefused(t *testing.T) {
	g := village(t)
	tap := g.tap("Mira", campaign.Note{Text: "once"})
	g.saves(tap)
	for range 200 {
		g.send(g.tap("Bo", campaign.Note{}))
	}
	g.refuses(tap, seat.ErrForgotten)
}

func TestALateAnswerMissesAnotherQuestionWithTheSameFrame(t *testing.T) {
	g := village(t)
	Do(t, g.Ledger, free.RollDice{Dice: "1d20"})
	frame := g.View().Prompt().Frame
	late := g.tap("Mira", table.Answer{Frame: frame, Dice: []int{3}})
	Must(g.Undo())
	Do(t, g.Ledger, free.RollDice{Dice: "1d20"})
	Same(t, "the new question's frame", g.View().Prompt().Frame, frame)
	g.refuses(late, seat.ErrTakenBack)
}

func TestAJumpInTheHistoryCannotPassForPlay(t *testing.T) {
	g := village(t)
	for i := range 3 {
		Do(t, g.Ledger, campaign.Note{Text: fmt.Sprint("set aside ", i)})
	}
	OK(t, g.GoTo(g.Position()-3))
	Do(t, g.Ledger, campaign.Note{Text: "one"}, campaign.Note{Text: "two"})
	late := g.tap("Mira", g.wound("Zombie 1"))
	OK(t, g.BringBack(g.LatestBranch())) // one change, and one step further on
	g.refuses(late, seat.ErrTakenBack)
}

func TestAnUndoTakesBackTheStepThatItNamedOrNothing(t *testing.T) {
	g := village(t)
	g.saves(g.tap("Mira", g.wound("Zombie 1")))
	overtaken := g.tap("Mira", nil)
	g.saves(g.tap("Bo", g.wound("Zombie 2")))
	g.refuses(overtaken, seat.ErrNotLast)
	one, other, named := g.tap("Mira", nil), g.tap("Bo", nil), g.UndoLabel()
	Same(t, "the label", g.send(one).Label, "Undone: "+named)
	g.refuses(other, seat.ErrNotLast)
	Same(t, "their Health", [2]int{g.health("Zombie 1"), g.health("Zombie 2")}, [2]int{5, 6})
}

func TestATapIsJudgedByWhatAnotherProcessHasSaved(t *testing.T) {
	g := village(t)
	late := g.tap("Mira", table.EndTurn{})
	seattest.Play(t, Reopen(t, g.dir, "The Watch"), `{"do":"end-turn"}`, "settle")
	Same(t, "the refusal", g.send(late).Refusal, text.Sentence(seat.ErrTurnOver))
}

func TestTheHostsClickIsRefusedOnlyIfATapHasJustChangedItsMeaning(t *testing.T) {
	g := village(t)
	g.saves(g.tap("Mira", table.NextPhase{}))
	Same(t, "the next phase", g.referee.Crossed(table.NextPhase{}, g.now), seat.ErrPhaseOver)
	Same(t, "undo", g.referee.Crossed(nil, g.now), seat.ErrNotLast)
	OK(t, g.referee.Crossed(g.wound("Zombie 1"), g.now))
	OK(t, g.referee.Crossed(table.NextPhase{}, g.now.Add(seat.Blink)))
}

func (g *game) hostDoes(c campaign.Command) {
	Do(g, g.Ledger, c)
	g.referee.Note(c, g.now)
}

func TestAPhoneUndoesPlayAndStopsAtWhatIsTheHostsAlone(t *testing.T) {
	l := Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}})
	g := &game{T: t, Ledger: l, referee: seat.NewReferee(l, nil)}
	undo := func() seat.Tap {
		g.taps++
		return seat.Tap{ID: strconv.Itoa(g.taps), Player: seat.Player{All: true}, Saw: seat.SightOf(l)}
	}
	g.refuses(undo(), seat.ErrNotPlay) // made before the invitation
	g.hostDoes(campaign.Note{Text: "behind the build"})
	g.hostDoes(camp.CreateRanger{Build: catalog.Build{Name: "Bo"}})
	g.hostDoes(campaign.Note{Text: "one"})
	g.hostDoes(campaign.Note{Text: "two"})
	g.saves(undo())
	g.referee = seat.NewReferee(l, g.referee.Receipts())
	g.saves(undo())
	g.refuses(undo(), seat.ErrNotPlay)
	Same(t, "the last step", l.UndoLabel(), "Create Bo")

	g.hostDoes(campaign.Note{Text: "three"})
	Do(t, l, camp.CreateRanger{Build: catalog.Build{Name: "Cara"}}) // as another process would
	g.refuses(undo(), seat.ErrNotPlay)
}
