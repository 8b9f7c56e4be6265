package seat

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
)

// Sight is what a player was looking at. It holds nothing that he could not see.
type Sight struct {
	revision               int64
	position, branch, turn int
	game, phase, question  uint32
}

// SightOf is the campaign as it stands.
func SightOf(l *ledger.Ledger) Sight {
	v := l.View()
	s := Sight{revision: l.Revision(), position: l.Position(), branch: l.LatestBranch(), game: digest(v.GameKey()), question: question(v.Prompt())}
	if t := v.Table(); t != nil {
		s.turn, s.phase = t.Turn, digest(t.Phase)
	}
	return s
}

func digest(words string) uint32 { return crc32.ChecksumIEEE([]byte(words)) }

// question leaves out the odds, which another player's step may move without changing what is asked.
func question(p *sheet.Prompt) uint32 {
	if p == nil {
		return 0
	}
	return digest(fmt.Sprint(p.Frame, p.Kind, p.Title, p.Dice))
}

const sightFormat = "%d-%d-%d-%d-%x-%x-%x"

func (s Sight) String() string {
	return fmt.Sprintf(sightFormat, s.revision, s.position, s.branch, s.turn, s.game, s.phase, s.question)
}

// ParseSight reads what String wrote.
func ParseSight(token string) (s Sight, err error) {
	if _, err := fmt.Sscanf(token, sightFormat, &s.revision, &s.position, &s.branch, &s.turn, &s.game, &s.phase, &s.question); err != nil {
		return s, errors.New("the tap does not say what was on show; load the page again")
	}
	return s, nil
}

// span is how long a command still means what its sender meant.
type span int

const (
	always span = iota
	theGame
	theTurn
	thePhase
	theQuestion
)

// Why a command came too late.
var (
	ErrTakenBack = errors.New("a step was undone just then, so nothing was done; look again")
	ErrGameOver  = errors.New("the game had moved on, so nothing was done; look again")
	ErrTurnOver  = errors.New("that turn is over already")
	ErrPhaseOver = errors.New("that phase is over already")
	ErrAnswered  = errors.New("that question has been answered already")
	ErrNotLast   = errors.New("that is no longer the last step, so nothing was undone")
)

// holdsFor says why a command that was given at this sight has lost its meaning.
func (s Sight) holdsFor(c campaign.Command, l *ledger.Ledger) error {
	lasts, now := commandsOfPlay[c.Verb()].lasts, SightOf(l)
	if lasts == always {
		return nil
	}
	switch err := s.leadsTo(now, l); {
	case err != nil:
		return err
	case lasts == theQuestion && s.question != now.question:
		return ErrAnswered
	case s.game != now.game:
		return ErrGameOver
	case (lasts == theTurn || lasts == thePhase) && s.turn != now.turn:
		return ErrTurnOver
	case lasts == thePhase && s.phase != now.phase:
		return ErrPhaseOver
	}
	return nil
}

// leadsTo refuses unless play has only gone forward since. An undo gives the ids
// of frames and figures out again, so after one they may name something else.
func (s Sight) leadsTo(now Sight, l *ledger.Ledger) error {
	if steps := int64(now.position - s.position); steps < 0 || now.revision-s.revision != steps {
		return ErrTakenBack
	}
	if now.branch == s.branch {
		return nil
	}
	branches, err := l.Branches()
	if slices.ContainsFunc(branches, func(b ledger.Branch) bool { return b.ID > s.branch && b.Fork < s.position }) {
		return ErrTakenBack
	}
	return err
}
