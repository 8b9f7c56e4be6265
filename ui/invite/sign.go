package invite

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/phone"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// sign is a strip along the window's foot: that it listens, who is in, and what a phone did last.
type sign struct {
	widgets.Control
	guests []phone.Guest
	latest string
	tapped func()
}

func newSign(tapped func()) *sign {
	s := &sign{tapped: tapped}
	s.Init(s, s.paint)
	s.Hide()
	return s
}

func (s *sign) set(guests []phone.Guest, latest string) {
	s.guests, s.latest = guests, latest
	s.Refresh()
}

func (s *sign) paint(p *paint.Pen, box paint.Box) fyne.Size {
	const title = "Listening for phones"
	c, side := theme.Colors(), theme.Scaled(15)
	p.Fill(box, theme.Mix(c.Rail, c.Good, 0.14), 0)
	p.Spot(title, box, s.tapped)
	rest := box.Inset(paint.Padding, 0)
	advance := func(by float32) { rest = rest.After(by) }
	p.Icon(rest.LeftSquare(side), theme.IconPhone, c.Good)
	advance(side + paint.Tight)
	advance(p.Text(rest, title, theme.Small, c.Good) + 2*paint.Padding)
	if len(s.guests) == 0 {
		p.Text(rest, "Nobody is in yet", theme.Small, c.Muted)
	}
	for i, g := range s.guests {
		icon, tone, words := standing(g)
		name := g.Name()
		if tone != theme.Good {
			name += ": " + words
		}
		share := rest.W/float32(len(s.guests)-i) - side - paint.Tight - paint.Padding
		p.Icon(rest.LeftSquare(side), icon, tone.Color())
		advance(side + paint.Tight)
		advance(p.Text(paint.Box{X: rest.X, Y: rest.Y, W: min(share, theme.Scaled(300)), H: rest.H}, name, theme.Small, c.Text) + paint.Padding)
	}
	if len(s.guests) > 0 && rest.W > theme.Scaled(120) {
		p.Aligned(rest, s.latest, theme.Small, c.Muted, fyne.TextAlignTrailing)
	}
	return fyne.NewSize(0, theme.Small.LineHeight()+paint.Tight)
}

// standing says how a phone is, by a shape and words as well as by colour.
func standing(g phone.Guest) (theme.Icon, theme.Tone, string) {
	switch {
	case g.Asks != "":
		return theme.IconLock, theme.Accent, "asks for " + g.Asks
	case !g.Connected:
		return theme.IconHourglass, theme.Muted, "away"
	case g.Awaited:
		return theme.IconDie, theme.Accent, "a question waits"
	}
	return theme.IconCheck, theme.Good, "connected"
}
