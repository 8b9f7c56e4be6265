// Package trial has the bot play a pack's missions, and tells their author where
// play got stuck and what it never reached.
package trial

import (
	"errors"
	"slices"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/script"
)

// A trial goes on past its least only while something has not been reached.
const (
	leastRounds = 4
	mostRounds  = 24
	// enoughMoves ends the trial of a long pack sooner, in a few seconds.
	enoughMoves = 12_000
)

// Trial is a pack being tried. The same pack always gives the same report.
// It shares nothing that changes, so any one goroutine can play it.
type Trial struct {
	content  *pack.Content
	game     *pack.Game
	source   *pack.Source
	missions []*script.Mission

	rounds, moves int
	seen          map[sighting]bool
	tallies       map[string]*tally // by scenario
	deadEnds      []Finding
}

// tally is how a scenario's games have gone.
type tally struct{ games, calledOff, longest int }

// New checks a pack, and makes ready to play it over the built-in content.
func New(builtIn *pack.Content, files pack.Files) (*Trial, error) {
	listings, err := builtIn.Check(files)
	if err != nil {
		return nil, err
	}
	if listings[0].Game != pack.Rangers {
		return nil, errors.New("only a mission for Rangers of Shadow Deep can be tried")
	}
	t := &Trial{seen: map[sighting]bool{}, tallies: map[string]*tally{}}
	if t.source, err = files.Source(); err != nil {
		return nil, err
	}
	if t.content, err = builtIn.With(files); err != nil {
		return nil, err
	}
	if t.game, err = t.content.Game(pack.Rangers); err != nil {
		return nil, err
	}
	for _, part := range t.source.Parts {
		if part.Mission != nil {
			t.missions = append(t.missions, t.game.Library.Mission(part.Mission.ID))
		}
	}
	if len(t.missions) == 0 {
		return nil, errors.New("there is no mission here to play")
	}
	return t, nil
}

// Mission is the id of the pack's first.
func (t *Trial) Mission() string { return t.missions[0].ID }

// Progress counts the rounds played, and the most that there can be.
func (t *Trial) Progress() (done, most int) { return t.rounds, mostRounds }

// Over reports whether more rounds would tell nothing new.
func (t *Trial) Over() bool {
	switch {
	case t.rounds >= mostRounds, t.moves >= enoughMoves:
		return true
	case t.rounds < leastRounds:
		return false
	}
	return !slices.ContainsFunc(t.unreached(), func(f Finding) bool { return !f.Certain })
}

// PlayRound plays each mission through, with a new company of one ranger or two.
func (t *Trial) PlayRound() {
	t.rounds++
	for _, mission := range t.missions {
		seed := uint32(t.rounds)
		start, _ := campaign.Bind(campaign.New(pack.Rangers, seed), t.content) // New has loaded the game
		player := bot.New(seed, 2-t.rounds%2)
		player.Mission = mission.ID
		(&outing{Trial: t, bot: player, mission: mission, now: start}).play()
	}
}

// Muster lists the commands that raise a ready-made company for the first mission.
func (t *Trial) Muster(seed uint32) ([]campaign.Command, error) {
	start, err := campaign.Bind(campaign.New(pack.Rangers, seed), t.content)
	if err != nil {
		return nil, err
	}
	player := bot.New(seed, 1)
	player.Mission = t.Mission()
	var commands []campaign.Command
	_, err = player.PlayUntil(start, func(move bot.Move) bool {
		begun := move.Next.Runner().Game != nil
		if !begun {
			commands = append(commands, move.Command)
		}
		return begun
	})
	if len(commands) > 0 {
		return commands, nil // a mission that cannot begin is for the player to see
	}
	return nil, err
}
