// Package table is the screen that runs a game of Rangers at the table.
package table

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	rules "rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/play/tile"
	"rangerbook/ui/rangers/fight"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type tabletop struct {
	host    screen.Host
	content *fyne.Container

	playing, idle fyne.CanvasObject
	next          *widgets.Button

	bar      *play.TurnBar
	more     *widgets.Button
	turn     *play.TurnCard
	lasting  *play.Lasting
	board    *tile.Board
	fallen   *widgets.Button
	prompt   *play.Prompt
	fight    *fight.Panel
	field    *field
	sidePane *sidePane

	// picked is the figure that was clicked to attack, until it has an opponent or play moves on from pickedIn.
	picked   string
	pickedIn activation
}

type activation struct {
	turn          int
	phase, acting string
}

func activationIn(game *sheet.Table) activation {
	now := activation{turn: game.Turn, phase: game.Phase}
	if acting := slices.IndexFunc(game.Figures, func(p *sheet.Piece) bool { return p.Acting }); acting >= 0 {
		now.acting = game.Figures[acting].ID
	}
	return now
}

// leadsTo reports whether a figure that was picked in one activation can still be meant in another.
func (a activation) leadsTo(now activation, picked string) bool {
	return a == now || now == activation{a.turn, a.phase, picked}
}

// New builds the screen.
func New(host screen.Host) screen.Screen {
	t := &tabletop{}
	t.host = play.Following{Host: host, Then: t.leadOn}
	t.next = widgets.NewButton("", nil).Primary().WithIcon(theme.IconNext)
	t.idle = widgets.Empty(theme.IconDie, "No game is on the table", "Choose a scenario under Missions, and it is run here turn by turn.", t.next)
	t.content = paint.Inset(0, 0, t.idle)
	return t
}

func (t *tabletop) build() {
	t.more = widgets.IconButton("More", theme.IconMenu, func() { t.showMore(t.more) })
	t.bar, t.lasting = play.NewTurnBar(t.host, t.more), play.NewLasting()
	t.board = tile.NewBoard(t.host)
	t.board.OnPick, t.board.OnMenu = t.pick, t.showMenu
	t.fallen = widgets.NewButton("", t.showFallen).Quiet().Small()
	t.turn = play.NewTurnCard(t.host, t.openAttack)
	t.field = newField(t)
	t.prompt, t.sidePane = play.NewPrompt(t.host), newSidePane(t)
	t.fight = fight.New(t.host)
	t.fight.OnChanged = t.showSide
	t.prompt.OnChosen(t.showFigures)

	tools := paint.Row(paint.Grow(t.lasting), t.fallen,
		widgets.NewButton(sheet.LabelWoundSeveral, func() { play.AskWounds(t.host) }).Small(),
		widgets.NewButton(sheet.LabelAddEnemies, t.addEnemies).WithIcon(theme.IconPlus).Small())
	figures := paint.Spaced(paint.Tight, tools, paint.Grow(t.field.content))
	side := container.New(sideLayout{t.fight, t.prompt}, t.fight, t.prompt, t.sidePane.content)
	side = container.New(turnLayout{t.fight, t.prompt, t.turn}, side, t.turn)
	t.playing = container.New(footLayout{}, paint.Inset(paint.Padding, paint.Gap, paint.Column(t.bar, paint.Grow(paint.Sides(figures, side, 0.3, 330)))))
	t.content.Add(t.playing)
}

func (t *tabletop) Content() fyne.CanvasObject { return t.content }

func (t *tabletop) game() *sheet.Table { return t.host.View().Table() }

// brief is that of the game in hand, which can always be had.
func (t *tabletop) brief() sheet.Brief {
	brief, _ := t.host.View().NextBrief()
	return brief
}

// Asking implements screen.Asker.
func (t *tabletop) Asking() bool { return t.host.View().Stage() == sheet.Playing }

// leadOn goes straight to the steps after the game, once it has ended.
func (t *tabletop) leadOn() {
	if !t.Asking() {
		t.host.LeadOn(screen.Route{Page: screen.After})
	}
}

func (t *tabletop) Refresh() {
	playing := t.Asking()
	if playing && t.playing == nil {
		t.build()
	}
	paint.SetVisible(t.idle, !playing)
	if t.playing != nil {
		if paint.SetVisible(t.playing, playing); !playing {
			t.lasting.Clear()
		}
	}
	if !playing {
		step := t.host.View().Rangers().Guide.NextStep()
		t.next.SetText(step.Label)
		t.next.OnTapped = func() { t.host.Go(screen.RouteTo(step)) }
		return
	}
	t.bar.Update()
	t.lasting.Set(t.host.View().Lasting())
	t.fight.Update()
	t.showSide()
	t.field.update()
}

// showSide shares the right-hand column with the fight, and rings its figures.
func (t *tabletop) showSide() {
	t.prompt.Elsewhere = t.fight.Answers()
	t.prompt.Update()
	t.turn.Aside = t.fight.Unsettled()
	t.turn.Update()
	t.sidePane.update()
	t.showFigures()
}

func (t *tabletop) showFigures() {
	game := t.game()
	picked := game.Piece(t.picked)
	if picked == nil || picked.Place != sheet.OnTable || !t.pickedIn.leadsTo(activationIn(game), t.picked) {
		t.picked = ""
		t.lasting.SetHint(t.advice(game)...)
	} else {
		t.lasting.SetHint("Now click whom "+picked.Name+" attacks.", "Now click the target.")
	}
	aim := tile.Aim{Attacker: t.picked, Chosen: t.prompt.Chosen(), Sought: t.prompt.Offers}
	if t.picked == "" {
		aim.Attacker, aim.Target = t.fight.Figures()
	}
	t.board.Show(game, aim)
	t.fallen.SetText(fmt.Sprintf("%d off the table", len(game.Removed)))
	paint.SetVisible(t.fallen, len(game.Removed) > 0)
}

// pick takes a click on a name: the attacker's first, then the target's, unless a question asks for a figure.
func (t *tabletop) pick(id string) {
	if t.prompt.Offers(id) {
		t.picked = ""
		t.prompt.Choose(id)
		return
	}
	first, second, walk := t.game().Piece(t.picked), t.game().Piece(id), t.game().Walk
	switch {
	case first == second || second.Place != sheet.OnTable:
		t.picked = ""
	case first == nil && second.Hero && walk != nil && walk.Against != nil:
		t.openAttack(walk.Against(id))
	case first == nil || !first.Opposes(second):
		t.picked, t.pickedIn = id, activationIn(t.game())
	default:
		t.picked = ""
		t.fight.Begin(first.ID, second.ID)
	}
	t.showFigures()
}

// openAttack opens an attack of the acting creature's.
func (t *tabletop) openAttack(a sheet.Action) {
	if attack, ok := a.Command.(rules.Attack); ok {
		t.fight.Open(attack)
	}
}

// advice says what a click on a figure would do, in full and in brief.
func (t *tabletop) advice(game *sheet.Table) []string {
	if slices.ContainsFunc(game.Figures, func(p *sheet.Piece) bool { return t.prompt.Offers(p.ID) }) {
		return []string{"Click a figure to choose it.", "Click a figure."}
	}
	if walk := game.Walk; walk != nil && walk.Against != nil {
		return []string{"Click the hero that " + game.Piece(walk.Figure).Name + " attacks.", "Click its target."}
	}
	return []string{"Click two figures to fight or shoot.", "Click two figures."}
}
