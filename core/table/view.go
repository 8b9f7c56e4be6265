package table

import (
	"cmp"
	"fmt"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Figures is what a game adds to the view of its figures.
type Figures interface {
	Card(*scenario.Figure) sheet.Figure
	// Offer finishes a figure's menu with the game's own ways off the table, and its deeds.
	Offer(*scenario.Figure, *sheet.Menu)
}

// View is what every game's table shows and offers. It needs a game in hand,
// which then adds its experience, its creatures and its order of play.
func View(r *scenario.Runner, own Figures) *sheet.Table {
	game, def, waiting := r.Game, r.Def(), r.Ready()
	t := &sheet.Table{
		Title: def.Title, Turn: game.Turn, Over: game.Over, Scenario: game.Scenario, Turns: def.Turns, Waiting: waiting,
		NextPhase: sheet.Action{Label: "Next phase", Command: NextPhase{}, Barred: waiting},
		EndTurn:   sheet.Action{Label: "End turn", Command: EndTurn{}, Barred: waiting},
		EndGame:   sheet.Action{Label: "End the game", Command: EndGame{}, Barred: waiting},
		Draw:      func() sheet.Action { return sheet.Offer(r, "Draw a card out of turn", ExtraCard{}) },
	}
	if game.TimeUp {
		t.EndTurn.Label = t.EndGame.Label
	}
	for i, phase := range r.Host.Phases() {
		if t.Phases = append(t.Phases, phase.Name); i == game.Phase && game.Turn > 0 && !game.Over {
			t.Phase = phase.Name
		}
	}
	for _, f := range game.Figures {
		addPiece(t, r, f, own)
	}
	for _, f := range game.Seating() {
		var seated *sheet.Piece
		if f != nil {
			seated = t.Piece(f.ID)
		}
		t.Seats = append(t.Seats, seated)
	}
	if game.Playing() == nil {
		addThings(t, r)
		if p := t.Piece(acting(t, r)); p != nil && p.Place == sheet.OnTable {
			p.Acting = true
		}
	}
	return t
}

func addPiece(t *sheet.Table, r *scenario.Runner, f *scenario.Figure, own Figures) {
	p := &sheet.Piece{
		ID: f.ID, Name: f.Name, Place: f.Place, Health: f.Health, MaxHealth: f.Max, Token: f.Token, Label: f.Label, Colour: f.Colour,
		Conditions: r.Statuses().Describe(f.Statuses), Hero: f.Hero, Leader: f.ID == f.Side, Profile: f.Profile,
		Card: func() sheet.Figure { return own.Card(f) },
		Tile: func() sheet.Tile { return sheet.TileOf(own.Card(f)) },
		Menu: func() (m sheet.Menu) {
			if r.Game.Playing() == nil {
				m = menu(t, r, f)
				own.Offer(f, &m)
			}
			return m
		},
	}
	if !f.Hero && f.Place == sheet.Down {
		p.OwnFate = text.UpperFirst(script.Undoing(f.Tags))
	}
	showTurn(p, r)
	t.Figures = append(t.Figures, p)
	switch {
	case f.Hero:
		t.Heroes = append(t.Heroes, p)
	case f.Place == sheet.OnTable:
		t.Enemies = append(t.Enemies, p)
	default:
		t.Removed = append(t.Removed, p)
	}
}

func addThings(t *sheet.Table, r *scenario.Runner) {
	for _, award := range r.Tally().Unclaimed() {
		claim := sheet.Action{Label: award.Label, Note: fmt.Sprintf("%+d XP", award.XP), Command: Claim{Award: award.ID}}
		if t.Objectives = append(t.Objectives, claim); !r.Library.Gives(r.Game.Scenario, award.ID) {
			t.ToTick = append(t.ToTick, claim)
		}
	}
	t.Things = r.Actions().Things()
	for i, thing := range t.Things {
		t.Things[i].Tries = func() (tries []sheet.Action) {
			if thing.Party {
				return []sheet.Action{try(t, thing, thing.Label, sheet.Option{})}
			}
			for _, who := range r.Query().OneOfEachGroup(thing.Candidates) {
				tries = append(tries, try(t, thing, who.Label, who))
			}
			return tries
		}
	}
}

func try(t *sheet.Table, thing sheet.Thing, label string, who sheet.Option) sheet.Action {
	a := sheet.Action{Label: label, Command: Attempt{Action: thing.ID, Figure: who.ID}, Barred: cmp.Or(t.Waiting, who.Refusal())}
	if who.Odds != nil {
		a.Note = who.Detail + " · " + who.Odds.String()
	}
	return a
}

// menu is what a figure of any game is offered. Corrections can be made while a question waits.
func menu(t *sheet.Table, r *scenario.Runner, f *scenario.Figure) sheet.Menu {
	health := func(label string, sign, most int) sheet.Amount {
		return sheet.Amount{Label: label, Least: 1, Most: most, Command: func(n int, _ bool) sheet.Command {
			return ChangeHealth{Figure: f.ID, By: sign * n}
		}}
	}
	m := sheet.Menu{Wound: health("Damage", -1, f.TotalHealth()), Heal: health("Heal", 1, f.Max-f.Health)}
	for _, thing := range t.Things {
		for _, who := range thing.Candidates {
			if who.ID == f.ID {
				m.Actions = append(m.Actions, try(t, thing, thing.Label, who))
			}
		}
	}
	if takesLabel(r, f) {
		m.Mark = func(label string, colour sheet.Colour) sheet.Command { return Mark{f.ID, label, colour} }
	}
	if f.Place != sheet.OnTable {
		m.Actions = append(m.Actions, Move(f, "Put on the table", sheet.OnTable))
	}
	for _, e := range r.Statuses().Describe(f.Statuses) {
		m.Conditions = append(m.Conditions, sheet.Action{Label: e.Name, On: true, Command: SetStatus{Figure: f.ID, Status: e.ID, Off: true}})
	}
	for _, e := range r.Library.CommonStatuses() {
		if !f.Has(e.ID) {
			m.Conditions = append(m.Conditions, sheet.Action{Label: e.Name, Command: SetStatus{Figure: f.ID, Status: e.ID}})
		}
	}
	return m
}

// Move offers to put a figure in another place.
func Move(f *scenario.Figure, label string, to sheet.Place) sheet.Action {
	return sheet.Action{Label: label, Command: MoveFigure{Figure: f.ID, To: to}}
}
