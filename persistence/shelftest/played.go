package shelftest

import (
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/company"
	"rangerbook/persistence"
	"rangerbook/persistence/album"
)

// Played adds a Rangers campaign in which the bot has made some moves.
func Played(t testing.TB, folder *persistence.Folder, name string, player *bot.Bot, moves int) *ledger.Ledger {
	t.Helper()
	g := newGame(t, folder, name, pack.Rangers, player)
	for range moves {
		g.move()
	}
	return g.shelve()
}

// Large adds the campaign that the speed goals speak of: four rangers and at
// least 40 companions, 100 scenarios, 10,000 steps and 200 photos. It stops between games,
// and takes some seconds to play.
func Large(t testing.TB, folder *persistence.Folder) *ledger.Ledger {
	t.Helper()
	g := newGame(t, folder, "Large", pack.Rangers, bot.New(1, 4))
	for g.games < 96 { // so that the last steps, which are undone for timing, are those of play
		g.move()
	}
	for _, command := range Photographs(t, g.rehearsal.Campaign().View(), album.In(folder.Dir()).Keep, 200) {
		g.do(command)
	}
	for g.games < 100 || g.rehearsal.Archive().Position() < 10_000 || !g.atFullStrength() {
		g.move()
	}
	company := func() *company.Company { return g.rehearsal.Campaign().Rangers().Company }
	for len(company().Heroes)-len(company().Fallen()) < 4+40 {
		leader := company().Rangers()[0]
		if band := company().Band(leader); len(band) > 0 {
			g.do(camp.SendToReserve{Hero: band[0].ID})
		} else {
			g.do(camp.Recruit{Ranger: leader.ID, Type: "recruit"})
		}
	}
	return g.shelve()
}

// AtTheTable adds a campaign of any game that the bot has played up to the first free move
// of a game: of the one with that number, or of its last if it ends sooner.
func AtTheTable(t testing.TB, folder *persistence.Folder, name, rules string, number int) *ledger.Ledger {
	t.Helper()
	g := newGame(t, folder, name, rules, bot.New(1, 1))
	var latest ledger.Archive
	for begun := 0; begun < number; {
		move, err := g.player.Next(g.rehearsal.Campaign())
		if err != nil {
			break
		}
		g.do(move.Command)
		if run := g.rehearsal.Campaign().Runner(); begun <= g.games && run.Game != nil && run.Prompt() == nil {
			begun, latest = g.games+1, g.rehearsal.Archive()
		}
	}
	l, err := folder.Shelf.Add(latest)
	OK(t, err)
	return l
}

type game struct {
	testing.TB
	folder    *persistence.Folder
	rehearsal *ledger.Rehearsal
	player    *bot.Bot
	games     int
}

func newGame(t testing.TB, folder *persistence.Folder, name, rules string, player *bot.Bot) *game {
	t.Helper()
	rehearsal, err := folder.Shelf.Rehearse(name, rules, player.Dice.Seed)
	OK(t, err)
	return &game{TB: t, folder: folder, rehearsal: rehearsal, player: player}
}

func (g *game) atFullStrength() bool {
	s := g.rehearsal.Campaign().Rangers()
	return len(s.Company.Rangers()) == 4 && !s.Company.OnMission && s.Run.Game == nil && s.Run.Prompt() == nil
}

func (g *game) move() {
	move, err := g.player.Next(g.rehearsal.Campaign())
	OK(g, err)
	g.do(move.Command)
}

func (g *game) do(command campaign.Command) {
	step, err := g.rehearsal.Do(command)
	if err != nil {
		g.Fatalf("%s: %v", command.Verb(), err)
	}
	g.games += len(step.Reports)
}

func (g *game) shelve() *ledger.Ledger {
	l, err := g.folder.Shelf.Add(g.rehearsal.Archive())
	OK(g, err)
	return l
}
