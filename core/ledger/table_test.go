package ledger_test

import (
	"fmt"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

// until has the bot play Mira through the first mission until a condition holds.
func until(t *testing.T, done func(*scenario.Runner) bool) (*persistence.Folder, *ledger.Ledger) {
	folder := Folder(t)
	l, player := Noted(t, folder, "Test"), bot.New(1, 1)
	Do(t, l, create("Mira"))
	for !done(l.Campaign().Runner()) {
		Same(t, "the bot is lost", l.Position() > 1000, false)
		Do(t, l, Must(player.Next(l.Campaign())).Command)
	}
	return folder, l
}

func playing(r *scenario.Runner) bool { return r.Ready() == nil }

func TestUndoAndARestartDrawTheSameCard(t *testing.T) {
	folder, l := until(t, func(r *scenario.Runner) bool { return r.Prompt() != nil && r.Prompt().Kind == sheet.DrawCard })
	draw := table.Answer{Frame: l.Campaign().Runner().Prompt().Frame, Auto: true}
	Do(t, l, draw)
	first := fmt.Sprint(l.Campaign().State.Play.Game.Drawn)
	Must(l.Undo())
	OK(t, folder.Close())

	l = Reopen(t, folder.Dir(), "Test")
	Do(t, l, draw)
	Same(t, "the card", fmt.Sprint(l.Campaign().State.Play.Game.Drawn), first)
}

func TestUndoTakesBackOnlyTheLastOfTwoWounds(t *testing.T) {
	_, l := until(t, playing)
	health := func() int { return Must(l.Campaign().Runner().Game.Figure("Mira")).Health }
	start := health()
	Do(t, l, table.ChangeHealth{Figure: "Mira", By: -2}, table.ChangeHealth{Figure: "Mira", By: -3})
	Must(l.Undo())
	Same(t, "Health", health(), start-2)
}

func TestAnUndoneSpellCanBeCastAgain(t *testing.T) {
	_, l := until(t, playing)
	spent := func() int {
		s := l.Campaign().Rangers()
		return s.Roster.Powers(s.Company.Rangers()[0]).Entries()[0].Spent
	}
	start, heal := l.Position(), campaign.Command(play.Use{Hero: "Mira", What: "heal"})
	Do(t, l, table.ChangeHealth{Figure: "Mira", By: -6}, heal)
	for l.Campaign().Runner().Prompt() != nil {
		Do(t, l, bot.New(1, 1).Answer(l.Campaign().Runner().Prompt()))
	}
	Same(t, "uses spent", spent(), 1)
	OK(t, l.GoTo(start+1))
	Same(t, "uses spent after undo", spent(), 0)
	Do(t, l, heal)
}

func TestAnAnswerGivenTwiceCountsOnceEvenFromTwoWindows(t *testing.T) {
	folder, l := until(t, func(r *scenario.Runner) bool { return r.Game != nil && r.Game.Over && r.Prompt() != nil })
	other := Reopen(t, folder.Dir(), "Test")
	answer := Must(bot.New(1, 1).Next(l.Campaign())).Command
	Do(t, l, answer)
	Refused(t, second(l.Do(answer)), "answered already")
	Refused(t, second(other.Do(answer)), "answered already")
	Same(t, "the other window", Snapshot(t, other), Snapshot(t, l))
}

func TestQuittingAtEveryStepAfterAGamePaysItsRewardsOnce(t *testing.T) {
	folder, l := until(t, playing)
	Do(t, l, play.CarryToken{Figure: "Mira"}, table.CorrectXP{By: 30, Reason: "valour"}, table.EndGame{})
	unbroken := Must(folder.Shelf.Duplicate(l.ID()))
	for l.Campaign().Runner().Game != nil {
		prompt := l.Campaign().Runner().Prompt()
		answer := bot.Plainest(prompt)
		if prompt.Kind == sheet.RollDice {
			answer = bot.Reply(prompt, "2") // Gold and Jewels
		}
		Do(t, l, answer)
		Do(t, unbroken, answer)
		l = Reopen(t, folder.Dir(), "Test")
	}
	_, reports, err := l.Story()
	OK(t, err)
	Same(t, "games reported", len(reports), 1)
	Same(t, "XP, with 10 for the gold", l.Campaign().Rangers().Company.Rangers()[0].XP, 40)
	Same(t, "the campaign", Snapshot(t, l), Snapshot(t, unbroken))
}
