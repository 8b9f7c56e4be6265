package freerolls

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/free"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// bigKeys is a large pictured key for each roll that takes one click.
type bigKeys struct {
	widgets.Control
	across  int
	actions []sheet.Action
	pressed func(sheet.Command)
}

func newBigKeys(across int, pressed func(sheet.Command)) *bigKeys {
	k := &bigKeys{across: across, pressed: pressed}
	k.Init(k, k.paint)
	return k
}

func (k *bigKeys) set(actions []sheet.Action) {
	k.actions = actions
	k.Refresh()
}

func (k *bigKeys) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c, flow := theme.Colors(), paint.FlowOfBoxes(box, theme.Scaled(104))
	for _, a := range k.actions {
		at, ink := flow.NextOf(k.across), c.Accent
		if a.Barred != nil {
			ink = c.Muted
		}
		p.Frame(at, c.Raised, c.Edge, paint.Radius)
		picture := paint.Box{X: at.X, Y: at.Y + paint.Tight, W: at.W, H: at.H / 2}
		p.Icon(picture.Square(theme.Scaled(36)), pictureOf(a.Command), ink)
		words := paint.Box{X: at.X + paint.Tight, Y: picture.Y + picture.H, W: at.W - 2*paint.Tight, H: theme.Strong.LineHeight()}
		if a.Note == "" {
			words.H = at.H / 3
			p.Centred(words, a.Label, theme.Number, c.Text)
		} else {
			p.Centred(words, a.Label, theme.Strong, c.Text)
			words.Y += words.H - paint.Tight
			p.Centred(words, a.Note, theme.Small, c.Muted)
		}
		p.Spot(a.Label, at, func() { k.pressed(a.Command) })
	}
	return fyne.NewSize(0, flow.Taken())
}

const (
	cube = "M12 2L21 7V17L12 22L3 17V7ZM3 7L12 12L21 7M12 12V22"
	kite = "M12 2L22 13L12 22L2 13ZM12 2L17 13L12 16L7 13ZM2 13H7M17 13H22M12 16V22"
)

// pictures are by a die's sides, or by what chance is to pick.
var pictures = map[string]theme.Icon{
	"3": cube, "6": cube, "10": kite, "100": kite, "20": theme.IconDie,
	"4":  "M12 3L22 20H2ZM12 3V14M2 20L12 14L22 20",
	"8":  "M12 2L21 12L12 22L3 12ZM3 12L10 15L21 12M12 2L10 15L12 22",
	"12": "M12 2L21.5 9L18 20.5H6L2.5 9ZM12 7L17 10.5L15 16.5H9L7 10.5ZM12 2V7M21.5 9L17 10.5M18 20.5L15 16.5M6 20.5L9 16.5M2.5 9L7 10.5",

	"hero": theme.IconCompany, "model": theme.IconCompany, "enemy": theme.IconSwords, "figure": theme.IconStar,
	"edge":      "M3 3H21V21H3ZM12 15V7M9 10L12 7L15 10",
	"corner":    "M3 3H21V21H3ZM10 14L17 7M12.5 7H17V11.5",
	"direction": "M2 12C2 -1.3 22 -1.3 22 12C22 25.3 2 25.3 2 12M12 12L16 7M12 2V4M22 12H20M12 22V20M2 12H4",
}

func pictureOf(command sheet.Command) theme.Icon {
	switch c := command.(type) {
	case free.RollDice:
		_, sides, _ := strings.Cut(c.Dice, "d")
		return pictures[sides]
	case free.Random:
		return pictures[c.What]
	}
	return theme.IconAfter
}
