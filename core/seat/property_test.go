package seat_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/seat"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	. "rangerbook/persistence/shelftest"
)

// glimpse is the table as a sender last had it, in the test's own terms.
type glimpse struct {
	campaign           *campaign.Campaign
	sight              seat.Sight
	undos, restarts    int
	lastStep, question string
}

type message struct {
	seat.Tap
	seen    glimpse
	counted bool
	// forgotten is set once it has counted and a restart has lost its receipt. It is refused from then on.
	forgotten bool
}

// evening is four senders and a host, with a network between them that drops, doubles and delays.
type evening struct {
	ledger  *ledger.Ledger
	referee *seat.Referee
	bot     *bot.Bot
	now     time.Time
	seats   []sheet.Seat
	pages   [4]glimpse
	sent    []*message
	// steps names whoever made each step that stands.
	steps           []string
	undos, restarts int
	saved           map[string]int
}

func (e *evening) glimpse() glimpse {
	g := glimpse{campaign: e.ledger.Campaign(), sight: seat.SightOf(e.ledger), undos: e.undos, restarts: e.restarts}
	if len(e.steps) > 0 {
		g.lastStep = e.steps[len(e.steps)-1]
	}
	if p := e.ledger.View().Prompt(); p != nil {
		g.question = fmt.Sprint(p.Frame, p.Title)
	}
	return g
}

func (e *evening) compose(t *rapid.T) *message {
	sender := rapid.IntRange(0, 3).Draw(t, "sender")
	if rapid.IntRange(0, 3).Draw(t, "stale") < 3 {
		e.pages[sender] = e.glimpse()
	}
	seen := e.pages[sender]
	m := &message{seen: seen, Tap: seat.Tap{Sender: fmt.Sprint(sender), ID: fmt.Sprint(len(e.sent)), Player: seat.Player{Seats: []string{e.seats[sender].ID}}, Saw: seen.sight}}
	v := seen.campaign.View()
	switch kind := rapid.IntRange(0, 7).Draw(t, "kind"); {
	case kind == 7 && seen.lastStep != "": // an undo
	case kind < 5 && v.Prompt() != nil:
		m.Command = e.bot.Answer(v.Prompt())
	case kind < 3:
		m.Command = table.EndTurn{}
	case kind < 6 && v.Table() != nil && len(v.Table().Enemies) > 0:
		m.Command = table.ChangeHealth{Figure: rapid.SampledFrom(v.Table().Enemies).Draw(t, "enemy").ID, By: -1}
	default:
		m.Command = campaign.Note{Text: "note " + m.ID}
	}
	e.sent = append(e.sent, m)
	return m
}

func (e *evening) deliver(t *rapid.T, m *message) {
	e.now = e.now.Add(time.Second)
	before, revision := e.glimpse(), e.ledger.Revision()
	_, repeat := e.referee.Recall(m.Sender, m.ID)
	owed := !repeat && m.seen.restarts == e.restarts && e.mustCount(m, before)
	m.forgotten = m.forgotten || m.counted && !repeat
	outcome := e.referee.Take(m.Tap, e.now)
	counts := e.ledger.Revision() != revision
	switch {
	case counts && m.counted:
		t.Fatalf("tap %s counted twice", m.ID)
	case outcome.Saved != (counts || m.counted && !m.forgotten):
		t.Fatalf("tap %s was answered %+v", m.ID, outcome)
	case owed && !counts:
		t.Fatalf("%+v was refused: %s", m.Command, outcome.Refusal)
	case counts:
		m.counted = true
		e.checkMeaning(t, m, before)
	}
}

// mustCount is true of a note, and of a wound that the rules allow if nothing was undone meanwhile.
func (e *evening) mustCount(m *message, now glimpse) bool {
	switch m.Command.(type) {
	case campaign.Note:
		return true
	case table.ChangeHealth:
		_, _, err := now.campaign.Apply(m.Command)
		return err == nil && m.seen.undos == now.undos
	}
	return false
}

func (e *evening) checkMeaning(t *rapid.T, m *message, before glimpse) {
	kind, meant := "undo", true
	switch m.Command.(type) {
	case nil:
		meant = m.seen.lastStep == before.lastStep
	case table.Answer:
		meant = m.seen.question == before.question && m.seen.undos == before.undos && m.Player.Awaits(before.campaign.View()) == ""
	case table.EndTurn:
		meant = m.seen.campaign.View().Table().Turn == before.campaign.View().Table().Turn
	}
	if !meant {
		t.Fatalf("%+v landed on something that its sender had not seen", m.Command)
	}
	if m.Command == nil {
		e.steps, e.undos = e.steps[:len(e.steps)-1], e.undos+1
	} else {
		kind, e.steps = m.Command.Verb(), append(e.steps, m.ID)
	}
	e.saved[kind]++
}

func (e *evening) host(t *rapid.T) {
	switch prompt, choice := e.ledger.View().Prompt(), rapid.IntRange(0, 3).Draw(t, "host"); {
	case choice == 0 && prompt != nil:
		Must(e.ledger.Do(e.bot.Answer(prompt)))
		e.steps = append(e.steps, fmt.Sprint("host ", e.ledger.Revision()))
	case choice == 1 && len(e.steps) > 0:
		Must(e.ledger.Undo())
		e.steps, e.undos = e.steps[:len(e.steps)-1], e.undos+1
	case choice == 2: // a restart, which may lose the last receipts
		kept := e.referee.Receipts()
		e.referee = seat.NewReferee(e.ledger, kept[:max(len(kept)-rapid.IntRange(0, 2).Draw(t, "lost"), 0)])
		e.restarts++
	}
}

func TestFourSendersOnANetworkThatDropsDoublesAndDelays(t *testing.T) {
	l, saved := village(t).Ledger, map[string]int{}
	start := l.Position()
	rapid.Check(t, func(rt *rapid.T) {
		OK(t, l.GoTo(start))
		e := &evening{ledger: l, referee: seat.NewReferee(l, nil), bot: bot.New(1, 4), now: time.Unix(1e9, 0), seats: l.View().Seats(), saved: saved}
		copy(e.pages[:], slices.Repeat([]glimpse{e.glimpse()}, 4))
		for range 40 {
			switch fate := rapid.IntRange(0, 9).Draw(rt, "fate"); {
			case fate < 4:
				e.deliver(rt, e.compose(rt))
			case fate < 6 || len(e.sent) == 0: // lost, unless it turns up late
				e.compose(rt)
			case fate < 9: // late, or for a second time
				e.deliver(rt, e.sent[len(e.sent)-1-rapid.IntRange(0, len(e.sent)-1).Draw(rt, "age")])
			default:
				e.host(rt)
			}
		}
		if l.Position() != start+len(e.steps) {
			rt.Fatalf("%d steps stand, and %d were acknowledged", l.Position()-start, len(e.steps))
		}
	})
	for _, kind := range []string{"answer", "end-turn", "health", "note", "undo"} {
		if saved[kind] < 10 {
			t.Errorf("only %d of %s counted, which shows little", saved[kind], kind)
		}
	}
}
