package ui

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// toast is a passing message, drawn over the window. Clicks go through it.
type toast struct {
	paint.Drawing

	text       string
	postscript string // follows each message until the toast is cleared
	tone       theme.Tone
	beside     *fyne.Position // nil for the foot of the window
	serial     int
}

func newToast() *toast {
	t := &toast{}
	t.Init(t, t.paint)
	return t
}

func (t *toast) show(text string, tone theme.Tone, beside *fyne.Position) {
	const glance, perLetter = 3 * time.Second, 50 * time.Millisecond
	t.serial++
	text = strings.TrimSpace(text + "\n" + t.postscript)
	t.text, t.tone, t.beside = text, tone, beside
	t.Refresh()
	serial := t.serial
	later(glance+time.Duration(len(text))*perLetter, func() {
		if t.serial == serial {
			t.clear()
		}
	})
}

// append shows news that a message about the same step must not push out.
func (t *toast) append(postscript string) {
	t.postscript = postscript
	t.show("", theme.Good, nil)
}

func (t *toast) clear() {
	if t.text != "" {
		t.text, t.postscript = "", ""
		t.Refresh()
	}
}

func (t *toast) paint(p *paint.Pen, box paint.Box) fyne.Size {
	if t.text == "" {
		return fyne.Size{}
	}
	const pad, clearance = paint.Padding, 24
	c, side, icon := theme.Colors(), theme.Scaled(18), theme.IconCheck
	if t.tone != theme.Good {
		icon = theme.IconWarning
	}
	words := paint.Box{W: min(theme.Body.Width(t.text), theme.Scaled(520), box.W/2)}
	words.H = paint.Measure(func(p *paint.Pen) float32 { return p.Paragraph(words, t.text, theme.Body, c.Text) })
	card := paint.Box{W: words.W + side + 3*pad, H: words.H + 2*pad}
	card.X, card.Y = (box.W-card.W)/2, box.H-card.H-clearance
	if at := t.beside; at != nil {
		card.X = max(pad, min(at.X-card.W/2, box.W-card.W-pad))
		// It clears the row above the click too, which on a dice pad holds half of the numbers.
		if card.Y = at.Y - theme.Scaled(2*clearance+6) - card.H; card.Y < 0 {
			card.Y = at.Y + 2*clearance
		}
	}
	p.Fill(card.Inset(-3, -3), theme.Fade(c.Rail, 0.6), paint.Radius+3)
	p.Frame(card, theme.Mix(c.Raised, t.tone.Color(), 0.1), t.tone.Color(), paint.Radius)
	p.Icon(paint.Box{X: card.X + pad, Y: card.Y + pad, W: side, H: theme.Body.LineHeight()}.Square(side), icon, t.tone.Color())
	words.X, words.Y = card.X+side+2*pad, card.Y+pad
	p.Paragraph(words, t.text, theme.Body, c.Text)
	return fyne.Size{}
}
