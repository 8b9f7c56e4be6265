package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/text"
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
	advice  *widgets.Text
	next    *widgets.Button
	endTurn *widgets.Button
}

// NewTurnBar makes a bar, with any buttons of the screen's own at its end.
func NewTurnBar(host screen.Host, more ...fyne.CanvasObject) *TurnBar {
	b := &TurnBar{
		host: host, turn: widgets.Title(""), title: widgets.Muted("").OneLine(), phases: widgets.NewTrail(),
		advice:  widgets.Muted(""),
		next:    widgets.NewButton("", func() { _ = host.Do(host.View().Table().NextPhase.Command) }),
		endTurn: widgets.NewButton("", func() { _ = host.Do(host.View().Table().EndTurn.Command) }).Primary().WithIcon(theme.IconNext),
	}
	advice := paint.Spaced(0, paint.Grow(), b.advice, paint.Grow())
	row := []fyne.CanvasObject{paint.Spaced(0, b.turn, b.title), paint.Grow(paint.Sides(paint.Inset(paint.Wide, 0, b.phases), advice, 0.3, 0)), b.next, b.endTurn}
	b.Init(b, paint.Row(append(row, more...)...))
	return b
}

// Update shows the game on the table.
func (b *TurnBar) Update() {
	t := b.host.View().Table()
	b.turn.SetText(t.TurnName())
	b.title.SetText(t.Title)
	b.phases.Set(t.Phases, slices.Index(t.Phases, t.Phase))
	b.advice.SetText(t.Advice)
	paint.SetVisible(b.next, len(t.Phases) > 2)
	b.next.SetText(t.NextPhase.Label)
	b.next.SetBlocked(text.Sentence(t.NextPhase.Barred))
	b.endTurn.SetText(t.EndTurn.Label)
	b.endTurn.SetBlocked(text.Sentence(t.EndTurn.Barred))
}

// TypedRune has N go on by a phase and E end the turn. It reports whether it took the rune.
func (b *TurnBar) TypedRune(r rune) bool {
	button := map[rune]*widgets.Button{'n': b.next, 'N': b.next, 'e': b.endTurn, 'E': b.endTurn}[r]
	if button != nil {
		button.Press()
	}
	return button != nil
}
