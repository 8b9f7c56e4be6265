package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/table"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// TurnBar shows the turn and its phases, with the buttons that go on.
type TurnBar struct {
	paint.Composite
	host    screen.Host
	turn    *widgets.Text
	title   *widgets.Text
	phases  *widgets.Trail
	next    *widgets.Button
	endTurn *widgets.Button
}

// NewTurnBar makes a bar, with any buttons of the screen's own at its end.
func NewTurnBar(host screen.Host, more ...fyne.CanvasObject) *TurnBar {
	b := &TurnBar{
		host: host, turn: widgets.NewText("", theme.Title, theme.Plain).OneLine(), title: widgets.Muted("").OneLine(), phases: widgets.NewTrail(),
		next:    widgets.NewButton("Next phase", func() { _ = host.Do(table.NextPhase{}) }),
		endTurn: widgets.NewButton("End turn", func() { _ = host.Do(table.EndTurn{}) }).Primary().WithIcon(theme.IconNext),
	}
	row := []fyne.CanvasObject{paint.Spaced(0, b.turn, b.title), paint.Grow(paint.Inset(paint.Wide, 0, b.phases)), b.next, b.endTurn}
	b.Init(b, paint.Row(append(row, more...)...))
	return b
}

// Update shows the game on the table.
func (b *TurnBar) Update() {
	run := b.host.Campaign().Runner()
	game, def := run.Game, run.Def()
	turn, phase := fmt.Sprintf("Turn %d", game.Turn), game.Phase
	switch {
	case game.Turn == 0:
		turn, phase = "Set-up", -1
	case def.Turns > 0:
		turn += fmt.Sprintf(" of %d", def.Turns)
	}
	b.turn.SetText(turn)
	b.title.SetText(def.Title)
	var names []string
	for _, p := range run.Host.Phases() {
		names = append(names, p.Name)
	}
	b.phases.Set(names, phase)
	paint.SetVisible(b.next, len(names) > 2)
	b.endTurn.SetText("End turn")
	if game.TimeUp {
		b.endTurn.SetText("End the game")
	}
	blocked := widgets.Sentence(run.Ready())
	b.next.SetBlocked(blocked)
	b.endTurn.SetBlocked(blocked)
}

// TypedRune has N go on by a phase and E end the turn. It reports whether it took the rune.
func (b *TurnBar) TypedRune(r rune) bool {
	button := map[rune]*widgets.Button{'n': b.next, 'N': b.next, 'e': b.endTurn, 'E': b.endTurn}[r]
	if button != nil {
		button.Press()
	}
	return button != nil
}
