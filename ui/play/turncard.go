package play

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// TurnCard shows the creature whose go it is, and the choice that a won
// fight leaves open. With neither it takes no room.
type TurnCard struct {
	paint.Composite
	// Aside has Update hide the card, while an attack needs its room.
	Aside bool

	host screen.Host
	open func(sheet.Action)

	won      *widgets.Panel
	wonText  *widgets.Text
	partings *widgets.List[*widgets.Button]

	walk              *widgets.Panel
	name, count, says *widgets.Text
	words             *container.Scroll
	main              *widgets.Button
	rollAll           sheet.Action
	others            *widgets.List[*widgets.Button]
}

// NewTurnCard makes the card. It hands to open those actions that are a form to fill in.
func NewTurnCard(host screen.Host, open func(sheet.Action)) *TurnCard {
	small := func() *widgets.Button { return widgets.NewButton("", nil).Small() }
	c := &TurnCard{
		host: host, open: open,
		wonText: widgets.NewText("", theme.Small, theme.Plain), partings: widgets.NewList(paint.Flow(), small),
		name: widgets.Heading(""), count: widgets.Muted("").OneLine(), says: widgets.NewText("", theme.Small, theme.Plain),
		main: small().Primary(), others: widgets.NewList(paint.Flow(), small),
	}
	c.won = widgets.NewTightPanel(c.wonText, c.partings)
	c.won.SetTone(theme.Good)
	c.words = paint.Scroll(c.says)
	c.walk = widgets.NewTightPanel(paint.Row(c.name, paint.Grow(c.count)), paint.Grow(c.words), paint.Row(paint.Column(c.main), paint.Grow(c.others)))
	c.walk.SetTone(theme.Accent)
	c.Init(c, paint.Spaced(paint.Tight, c.won, paint.Grow(c.walk)))
	return c
}

// Update shows the game on the table.
func (c *TurnCard) Update() {
	t := c.host.View().Table()
	if paint.SetVisible(c.won, t.Won != nil); t.Won != nil {
		c.wonText.SetText(t.Won.Text)
		widgets.Fill(c.partings, t.Won.Actions, c.offer)
	}
	if paint.SetVisible(c.walk, t.Walk != nil); t.Walk != nil {
		c.showWalk(t.Piece(t.Walk.Figure), t.Walk)
	}
	paint.SetVisible(c, !c.Aside && (t.Won != nil || t.Walk != nil))
}

// Wants is the height at which nothing scrolls, as it was last laid out.
func (c *TurnCard) Wants() float32 {
	switch {
	case !c.Visible():
		return 0
	case !c.walk.Visible():
		return c.MinSize().Height
	}
	return c.MinSize().Height + max(0, c.words.Content.MinSize().Height-c.words.MinSize().Height)
}

// HeightIn is the height that it takes in some room. Short of room, what the creature does scrolls, and the buttons stay.
func (c *TurnCard) HeightIn(room fyne.Size) float32 {
	least := paint.HeightAt(c, room.Width)
	return float32(math.Ceil(float64(max(least, min(c.Wants(), room.Height)))))
}

func (c *TurnCard) showWalk(creature *sheet.Piece, a *sheet.Activation) {
	c.name.SetText(creature.Name)
	c.count.SetText(sheet.Dotted(fmt.Sprintf("%d of %d", a.Number, a.Of), creature.Mark()))
	c.says.SetText(strings.Join(a.Says, "\n"))
	c.offer(c.main, a.Actions[0])
	others := a.Actions[1:]
	if c.rollAll = a.RollAll; a.RollAll.Command != nil {
		others = append(slices.Clip(others), a.RollAll)
	}
	widgets.Fill(c.others, others, c.offer)
}

func (c *TurnCard) offer(button *widgets.Button, a sheet.Action) {
	button.Set(a.Label, text.Sentence(a.Barred), func() {
		if a.Form {
			c.open(a)
		} else {
			_ = c.host.Do(a.Command)
		}
	})
}

// TypedRune has W press the creature's main button, Q roll them all and P push
// back. It reports whether it took the rune.
func (c *TurnCard) TypedRune(r rune) bool {
	switch r = unicode.ToLower(r); {
	case r == 'w' && c.walk.Visible():
		c.main.Press()
	case r == 'q' && c.walk.Visible() && c.rollAll.Command != nil:
		_ = c.host.Do(c.rollAll.Command)
	case r == 'p' && c.won.Visible():
		c.partings.Rows()[0].Press()
	default:
		return false
	}
	return true
}
