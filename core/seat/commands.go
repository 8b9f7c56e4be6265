package seat

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/free"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/turn"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
)

// ErrHostOnly refuses whatever is not a command of play.
var ErrHostOnly = errors.New("only the host can do that")

// May says why he cannot send a command. The rules may still refuse one that he can.
func (p Player) May(v campaign.View, c campaign.Command) error {
	rule, listed := commandsOfPlay[c.Verb()]
	switch {
	case !p.Seated():
		return errUnseated
	case !listed:
		return ErrHostOnly
	}
	return rule.check(reach{p, v}, c)
}

var errUnseated = errors.New("first choose whom you play")

// rule is how long a command keeps its meaning, and whether it is the sender's to give.
type rule struct {
	lasts span
	check func(reach, campaign.Command) error
}

type rules map[string]rule

func allow[C campaign.Command](all rules, lasts span, check func(reach, C) error) {
	var empty C
	all[empty.Verb()] = rule{lasts, func(r reach, c campaign.Command) error {
		typed, _ := reflect.TypeAssert[C](reflect.Indirect(reflect.ValueOf(c))) // a decoded command is a pointer
		return check(r, typed)
	}}
}

func (all rules) allowAnybody(lasts span, commands ...campaign.Command) {
	for _, c := range commands {
		all[c.Verb()] = rule{lasts, func(reach, campaign.Command) error { return nil }}
	}
}

// commandsOfPlay is all that a seat can send. A command that is not listed is the host's alone.
var commandsOfPlay = func() rules {
	all := rules{}
	all.ofEveryTable()
	all.ofRangers()
	all.ofWarbands()
	return all
}()

func (all rules) ofEveryTable() {
	all.allowAnybody(always, campaign.Note{})
	all.allowAnybody(thePhase, table.NextPhase{})
	all.allowAnybody(theTurn, table.EndTurn{}, table.EndGame{}, table.ExtraCard{}, free.SetTimer{}, free.LayCondition{})
	all.allowAnybody(theGame, table.AddEnemies{}, table.CorrectXP{}, table.Annotate{})
	all.allowAnybody(theGame, free.RollDice{}, free.RollStat{}, free.RollAttack{}, free.RollTable{}, free.Random{},
		free.MakeDeck{}, free.DrawCard{}, free.ShuffleDeck{}, free.DropDeck{}, free.StopTimer{}, free.LiftCondition{})
	allow(all, theQuestion, func(r reach, _ table.Answer) error { return r.prompt() })
	allow(all, theGame, reach.objective)
	allow(all, theGame, reach.portrait)
	allow(all, theGame, func(r reach, c table.ChangeHealth) error { return r.figures(c.Figure) })
	allow(all, theGame, func(r reach, c table.ChangeHealthOfEach) error { return r.figures(c.Figures...) })
	allow(all, theGame, func(r reach, c table.MoveFigure) error { return r.figures(c.Figure) })
	allow(all, theGame, func(r reach, c table.SetStatus) error { return r.figures(c.Figure) })
	allow(all, theGame, func(r reach, c table.Mark) error { return r.figures(c.Figure) })
	allow(all, theTurn, func(r reach, c table.Attempt) error { return r.figures(c.Figure) })
	allow(all, theTurn, func(r reach, c table.Tick) error { return r.figures(c.Figure) })
	allow(all, theTurn, func(r reach, c table.Contact) error { return r.figures(c.Figure, c.With) })
	allow(all, theTurn, func(r reach, c table.Disengage) error { return r.figures(c.Figure, c.From) })
}

func (all rules) ofRangers() {
	all.allowAnybody(theGame, play.Search{}, play.EnterRoom{})
	all.allowAnybody(theTurn, turn.RollCombats{}, turn.PushBack{})
	// A scenario out of its order would give away its briefing.
	allow(all, theGame, func(_ reach, c play.Begin) error { return hostOnly(c.Anyway) })
	allow(all, theTurn, reach.attack)
	allow(all, theTurn, func(r reach, c play.Use) error { return r.figures(c.Hero) })
	allow(all, theTurn, func(r reach, c play.Trade) error { return r.figures(c.Hero) })
	allow(all, theTurn, func(r reach, c play.Unlock) error { return r.figures(c.Hero) })
	allow(all, theTurn, func(r reach, c play.Feat) error { return r.figures(c.Figure) })
	allow(all, theTurn, func(r reach, c turn.AllowAbility) error { return r.figures(c.Hero) })
	allow(all, theGame, func(r reach, c play.CarryToken) error { return r.figures(c.Figure) })
	allow(all, theGame, func(r reach, c play.Remedy) error { return r.figures(c.Hero) })
	allow(all, theGame, func(r reach, c camp.Settle) error { return r.figures(c.Hero) })
	allow(all, theGame, func(r reach, c camp.PrepareSpells) error { return r.figures(c.Hero) })
	allow(all, theGame, func(r reach, c camp.CureInjury) error { return r.figures(c.Hero) })
	allow(all, theGame, func(r reach, c camp.MoveItem) error { return r.figures(c.From) })
	allow(all, theGame, func(r reach, c camp.SetNotes) error { return r.figures(c.Hero) })
	allow(all, theGame, func(r reach, c camp.CorrectStats) error {
		return cmp.Or(hostOnly(r.view.Stage() != sheet.Playing), r.figures(c.Hero))
	})
}

func (all rules) ofWarbands() {
	all.allowAnybody(theGame, command.BeginBattle{}, command.RollScatter{}, command.SetCreature{})
	all.allowAnybody(theTurn, command.EndTurnAndRoll{})
	allow(all, theGame, func(r reach, c command.SizeUp) error { return r.side(c.Side) })
	allow(all, theGame, func(r reach, c command.GiveOrders) error { return r.side(c.Side) })
	allow(all, theGame, func(r reach, c command.Reveal) error { return r.side(c.Side) })
	allow(all, theGame, func(r reach, c command.Retreat) error { return r.side(c.Side) })
	allow(all, theGame, func(r reach, c command.DealMarkers) error { return r.side(c.Side) })
	allow(all, theGame, func(r reach, c command.SwapMarkers) error { return r.side(c.Side) })
	allow(all, theGame, func(r reach, c command.DeclareMarker) error { return r.side(c.Side) })
	allow(all, theGame, func(r reach, c command.RevealMarker) error { return r.side(c.Side) })
	allow(all, theGame, func(r reach, c command.ExitMarker) error { return r.side(c.Side) })
	allow(all, theGame, func(r reach, c command.TakeOut) error { return r.figures(c.Figure) })
	allow(all, theGame, func(r reach, c command.SetModifier) error { return r.figures(c.Figure) })
	allow(all, theTurn, func(r reach, c command.GiveOutcome) error { return r.figures(c.Figure) })
	allow(all, theGame, func(r reach, c command.PassItem) error { return r.figures(c.Model) })
	allow(all, theGame, func(r reach, c command.SpendItem) error { return r.figures(c.Model) })
	allow(all, theGame, func(r reach, c command.Advance) error { return r.figures(c.Model) })
	allow(all, theGame, func(r reach, c command.SpendVP) error { return r.band(c.Band) })
}

func hostOnly(is bool) error {
	if is {
		return ErrHostOnly
	}
	return nil
}

// reach is what one player may act on.
type reach struct {
	Player
	view campaign.View
}

// figures allows his own and the enemies. It takes only ids, for a name could come to mean anybody.
func (r reach) figures(ids ...string) error {
	for _, id := range ids {
		if id == "" || r.Runs(r.view, id) || r.unowned(id) {
			continue
		}
		for _, seat := range r.view.Seats() {
			if slices.Contains(seat.Figures, id) {
				return text.Refuse("That is for whoever plays %s.", seat.Name)
			}
		}
		return errors.New("that figure is not in play")
	}
	return nil
}

// unowned reports a figure in the game that no seat has.
func (r reach) unowned(id string) bool {
	t := r.view.Table()
	return t != nil && t.Piece(id) != nil && !Player{All: true}.Runs(r.view, id)
}

func (r reach) side(id string) error {
	if !r.Holds(id) {
		return errors.New("that is not your side")
	}
	return nil
}

func (r reach) band(id string) error {
	if !slices.ContainsFunc(r.own(r.view), func(s sheet.Seat) bool { return slices.Contains(s.Bands, id) }) {
		return errors.New("that is not your band")
	}
	return nil
}

func (r reach) prompt() error {
	if name := r.Awaits(r.view); name != "" {
		return text.Refuse("This one is for %s to answer.", name)
	}
	return nil
}

func (r reach) attack(c play.Attack) error {
	if c.Frame != 0 {
		return cmp.Or(r.prompt(), r.figures(c.Attacker, c.Target))
	}
	return r.figures(c.Attacker, c.Target)
}

// objective allows only those on show, so that a guess cannot bring out a secret one.
func (r reach) objective(c table.Claim) error {
	t := r.view.Table()
	if t == nil || !slices.ContainsFunc(t.Objectives, func(a sheet.Action) bool { return a.Command == campaign.Command(c) }) {
		return errors.New("that objective is not on offer")
	}
	return nil
}

func (r reach) portrait(c campaign.SetPhoto) error {
	if c.Kind != "" || !r.Runs(r.view, c.Figure) {
		return errors.New("you can give a portrait only to a figure of your own")
	}
	return nil
}
