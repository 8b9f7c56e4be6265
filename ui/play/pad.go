package play

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Pad is a key for each number in a range, so that a die's face is one click.
type Pad struct {
	widgets.Control
	// Name sets its keys apart from another pad's in tests: "Mira rolls 13".
	Name string

	picked            func(n int)
	low, high, across int
	chosen            int
	tone              theme.Tone
}

const (
	widePad   = 10
	narrowPad = 5
	padGap    = 3
)

// NewPad makes a pad of 1 to 20, ten keys across.
func NewPad(picked func(n int)) *Pad {
	p := &Pad{picked: picked, low: 1, high: 20, across: widePad, chosen: -1}
	p.Init(p, p.paint)
	return p
}

// Set changes the range.
func (pad *Pad) Set(low, high int) {
	paint.Update(pad, &pad.low, low)
	paint.Update(pad, &pad.high, high)
}

// Choose marks a key. A number off the pad marks none.
func (pad *Pad) Choose(n int) { paint.Update(pad, &pad.chosen, n) }

// columns makes the rows even where it can: a d12 is two rows of six.
func (pad *Pad) columns() int {
	count := pad.high - pad.low + 1
	for n := pad.across; n > pad.across/2; n-- {
		if count%n == 0 {
			return n
		}
	}
	return max(1, min(count, pad.across))
}

func (pad *Pad) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c, count, columns := theme.Colors(), pad.high-pad.low+1, pad.columns()
	width := min((box.W+padGap)/float32(columns), theme.Scaled(60))
	height := paint.Round(max(theme.Scaled(31), min(width*0.8, theme.Scaled(42))))
	for i := range count {
		left := paint.Round(float32(i%columns) * width)
		key := paint.Box{X: left, Y: float32(i/columns) * height, W: paint.Round(float32(i%columns+1)*width) - left - padGap, H: height - padGap}
		n, fill, ink := pad.low+i, theme.Mix(c.Raised, c.Line, 0.5), c.Text
		switch {
		case n == pad.chosen:
			fill, ink = c.Accent, c.OnAccent
		case pad.tone != theme.Plain:
			fill = theme.Mix(c.Raised, pad.tone.Color(), 0.16)
		}
		p.Fill(key, fill, 3)
		p.Centred(key, strconv.Itoa(n), theme.Strong, ink)
		p.Spot(strings.TrimSpace(pad.Name+" "+strconv.Itoa(n)), key, func() { pad.picked(n) })
	}
	return fyne.NewSize(theme.Scaled(30)*float32(columns), float32((count+columns-1)/columns)*height-padGap)
}
