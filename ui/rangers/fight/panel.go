// Package fight is the panel for a fight or a shot, from its odds to its result.
package fight

import (
	"strconv"

	"rangerbook/core/rangers/fightview"
	rules "rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Panel shows the attack that the player is setting up, or that waits for him, or that has just landed.
// It is hidden when there is none.
type Panel struct {
	paint.Composite
	// OnChanged is called when it opens, closes or changes with no command.
	OnChanged func()

	host screen.Host
	// attack is the one being set up. Nothing is saved of it until its dice fall.
	attack *rules.Attack
	// parked is a set-up that has made way for an attack from a phone.
	parked *rules.Attack
	// result has the latest attack on show.
	result bool
	// told is the journal's length once that attack's own questions were over, or 0 until then.
	told int
	// recap tells the last attack of a chain, whose result has made way for the next.
	recap string
	// seen is how the game stood at the last look. A set-up or a result lasts until that changes.
	seen  *moment
	shown fightview.Fight

	card  widgets.ScrollPanel
	draft *draft.Draft
	dice  *play.Dice
	parts
}

type moment struct {
	turn   int
	phase  string
	landed int // attacks so far
}

// New makes a hidden panel. Call Update from the screen's Refresh.
func New(host screen.Host) *Panel {
	p := &Panel{host: host, draft: host.Drafts().New()}
	p.dice = play.NewDice(func(faces []int) { p.send(p.shown.Roll(faces)) })
	p.dice.OnChanged, p.dice.Tones = p.showButtons, sideTones
	p.card = p.build()
	p.Init(p, p.card.Panel)
	p.Hide()
	return p
}

func (p *Panel) fights() fightview.View { return p.host.View().Rangers().Fights() }

// Begin opens on the likeliest attack of one figure on another.
func (p *Panel) Begin(attacker, target string) {
	p.Open(p.fights().Opening(attacker, target))
}

// Open sets up an attack. While a question waits it says why it cannot.
func (p *Panel) Open(attack rules.Attack) {
	if waiting := p.host.View().Table().Waiting; waiting != nil {
		p.host.Caution(text.Sentence(waiting))
		return
	}
	p.parked = nil
	p.setUp(attack)
	p.changed()
	widgets.IgnoreDoubleClick()
}

// Close drops the set-up, which is kept as a draft, or the result.
func (p *Panel) Close() {
	p.forget()
	p.changed()
}

// Answers reports whether the waiting prompt is shown here, and so needs no card of its own.
// Nor does an optional one that the player has passed over by setting up an attack.
func (p *Panel) Answers() bool {
	return p.Visible() && (p.shown.Frame != 0 || p.attack != nil && p.host.View().Table().Waiting == nil)
}

// Unsettled reports whether the attack on show still wants its dice, or an answer.
func (p *Panel) Unsettled() bool { return p.Visible() && p.shown.Stage != fightview.Settled }

// Figures gives the ids of the two on show.
func (p *Panel) Figures() (hero, foe string) {
	if !p.Visible() {
		return "", ""
	}
	return p.shown.Sides[0].ID, p.shown.Sides[1].ID
}

// Wants is the height of what scrolls, as it was last laid out.
func (p *Panel) Wants() float32 { return p.card.Body.Content.MinSize().Height }

// HeightAt gives the panel a width, and returns the height at which nothing scrolls.
func (p *Panel) HeightAt(width float32) float32 { return p.card.HeightAt(width) }

// Place moves and resizes the panel. A result that is short of room keeps its verdict in view.
func (p *Panel) Place(box paint.Box) {
	box.Place(p)
	if p.card.Place(paint.Box{W: box.W, H: box.H}); p.shown.Stage == fightview.Settled {
		p.card.Body.ScrollToBottom()
	}
}

func (p *Panel) setUp(attack rules.Attack) {
	p.forget()
	p.attack = &attack
	p.draft.Open(draft.Form{
		Name: "attack", Of: play.ThisTurn(p.host, attack.Attacker, attack.Target, strconv.Itoa(attack.Frame)), Show: p.changed,
		Parts: draft.Parts{"attack": draft.Via(func() rules.Attack { return attack }, func(left rules.Attack) { attack = left })},
	})
	p.host.Window().Canvas().Unfocus() // Enter must not press again whatever opened it
	p.card.Body.ScrollToTop()
}

func (p *Panel) forget() {
	p.draft.Close()
	p.dice.Clear()
	p.attack, p.result, p.told, p.recap = nil, false, 0, ""
}

func (p *Panel) take(c fightview.Choice) {
	if c.Does == nil {
		p.choose(c.Gives)
	} else if p.host.Do(c.Does) == nil {
		p.host.Window().Canvas().Unfocus() // its chip has gone
		widgets.IgnoreDoubleClick()
	}
}

// choose changes the attack that is being set up.
func (p *Panel) choose(attack rules.Attack) {
	*p.attack = attack
	p.changed()
}

func (p *Panel) changed() {
	if p.Update(); p.OnChanged != nil {
		p.OnChanged()
	}
	screen.Settle(p.host.Window().Canvas())
}

// send carries out a command. A set-up is let go first, as the command may bring the next.
func (p *Panel) send(command sheet.Command) {
	attack := p.attack
	err := p.draft.Submit(func() error {
		p.attack = nil
		return p.host.Do(command)
	})
	switch {
	case p.attack != nil: // the next has come
	case err != nil:
		p.attack = attack
		p.changed()
	default:
		p.draft.Close()
	}
	widgets.IgnoreDoubleClick()
}

// Update follows the game on the table.
func (p *Panel) Update() {
	game := p.host.View().Table()
	now := moment{game.Turn, game.Phase, p.fights().Landed()}
	p.park(game, now)
	if p.seen != nil && *p.seen != now {
		p.forget()
		p.result = now.landed == p.seen.landed+1 // several at once are for the story to tell
	}
	p.seen = &now
	if parked := p.parked; parked != nil && game.Waiting == nil {
		if p.parked = nil; p.attack == nil {
			p.setUp(*parked)
		}
	}
	p.dropOldResult(game)
	fight, ok := p.current(game)
	if paint.SetVisible(p, ok); ok {
		p.shown = fight
		p.show()
	}
}

// park keeps a set-up, for this phase, that another attack is about to push out.
// It is let go if a phone has rolled that very attack, which would otherwise be fought twice.
func (p *Panel) park(game *sheet.Table, now moment) {
	if p.attack != nil && p.attack.Frame == 0 && (game.Waiting != nil || p.seen != nil && now.landed > p.seen.landed) {
		p.parked = p.attack
	}
	if p.parked == nil || p.seen == nil {
		return
	}
	rolled := now.landed > p.seen.landed && p.fights().LastWas(p.parked.Attacker, p.parked.Target)
	if rolled || p.seen.turn != now.turn || p.seen.phase != now.phase {
		p.parked = nil
	}
}

// dropOldResult puts a result away once the story has moved on from it.
func (p *Panel) dropOldResult(game *sheet.Table) {
	switch told := p.host.Record().JournalLength(); {
	case !p.result:
	case p.told != 0 && p.told != told:
		p.result = false
	case game.Waiting == nil:
		p.told = told
	}
}

func (p *Panel) current(game *sheet.Table) (fightview.Fight, bool) {
	fights := p.fights()
	if fight, ok := fights.Rolled(); ok {
		p.attack, p.result, p.recap = nil, false, ""
		p.draft.Close()
		return fight, true
	}
	waiting, waits := fights.Waiting()
	switch {
	case waits && (p.attack == nil || p.attack.Frame != waiting.Frame):
		follows := p.result
		if p.setUp(waiting); follows {
			p.recap = fights.Recap()
		}
	case !waits && p.attack != nil && (p.attack.Frame != 0 || !opposed(game, *p.attack)):
		p.forget()
	}
	switch {
	case game.Waiting != nil && !waits:
		return fightview.Fight{}, false
	case p.attack != nil:
		return fights.Weigh(*p.attack), true
	case p.result:
		return fights.Last()
	}
	return fightview.Fight{}, false
}

func opposed(game *sheet.Table, attack rules.Attack) bool {
	attacker, target := game.Piece(attack.Attacker), game.Piece(attack.Target)
	return attacker != nil && target != nil && attacker.Opposes(target)
}
