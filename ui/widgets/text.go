package widgets

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/ui/theme"
)

// Text is plain words in one style. Empty text takes no room.
type Text struct {
	Drawing
	text  string
	style theme.Style
	tone  theme.Tone
	align fyne.TextAlign
	cuts  bool
}

// NewText makes text that wraps.
func NewText(text string, style theme.Style, tone theme.Tone) *Text {
	t := &Text{text: text, style: style, tone: tone}
	t.Init(t, t.paint)
	return t
}

// Title is a screen's name, on one line.
func Title(text string) *Text { return NewText(text, theme.Title, theme.Plain).OneLine() }

// Heading is a card's name, on one line.
func Heading(text string) *Text { return NewText(text, theme.Heading, theme.Plain).OneLine() }

// Body is ordinary text.
func Body(text string) *Text { return NewText(text, theme.Body, theme.Plain) }

// Strong is bold text.
func Strong(text string) *Text { return NewText(text, theme.Strong, theme.Plain) }

// Muted is small, quiet text.
func Muted(text string) *Text { return NewText(text, theme.Small, theme.Muted) }

// Story is text to read aloud.
func Story(text string) *Text { return NewText(text, theme.Story, theme.Plain) }

// OneLine makes the text end in an ellipsis where it would have wrapped.
func (t *Text) OneLine() *Text {
	t.cuts = true
	return t
}

// Centred centres each line.
func (t *Text) Centred() *Text {
	t.align = fyne.TextAlignCenter
	return t
}

// Text is the whole text, whatever is cut.
func (t *Text) Text() string { return t.text }

// SetText changes the words.
func (t *Text) SetText(text string) { update(t, &t.text, text) }

// SetTone changes the colour.
func (t *Text) SetTone(tone theme.Tone) { update(t, &t.tone, tone) }

func (t *Text) paint(p *Pen, box Box) fyne.Size {
	lines := []string{t.text}
	if !t.cuts || t.text == "" {
		lines = wrap(t.text, t.style, box.W, 0)
	}
	return fyne.NewSize(t.style.Width(t.text), p.lines(box, lines, t.style, t.tone.Color(), t.align))
}

// Section is a small label with a rule beside it, over a group of things.
type Section struct {
	Drawing
	text string
}

// NewSection makes a section label.
func NewSection(text string) *Section {
	s := &Section{text: text}
	s.Init(s, func(p *Pen, box Box) fyne.Size {
		return fyne.NewSize(theme.Caption.Width(strings.ToUpper(s.text)), p.Section(box, s.text))
	})
	return s
}

// SetText changes the label.
func (s *Section) SetText(text string) { update(s, &s.text, text) }

// Section draws a section label and returns its height.
func (p *Pen) Section(box Box, text string) float32 {
	box.H = theme.Caption.LineHeight()
	width := p.Text(box, strings.ToUpper(text), theme.Caption, theme.Colors().Muted)
	if text != "" {
		width += Gap
	}
	p.Fill(Box{box.X + width, box.Y + box.H/2, box.W - width, 1}, theme.Colors().Line, 0)
	return box.H
}

// Badge is a word or two in a coloured pill. Empty, it takes no room.
type Badge struct {
	Drawing
	text string
	tone theme.Tone
}

// NewBadge makes a badge.
func NewBadge(text string, tone theme.Tone) *Badge {
	b := &Badge{text: text, tone: tone}
	b.Init(b, func(p *Pen, box Box) fyne.Size {
		p.Badge(box, b.text, b.tone)
		return badgeSize(b.text)
	})
	return b
}

// Set changes the badge.
func (b *Badge) Set(text string, tone theme.Tone) {
	update(b, &b.text, text)
	update(b, &b.tone, tone)
}

func badgeSize(text string) fyne.Size {
	if text == "" {
		return fyne.Size{}
	}
	return fyne.NewSize(theme.Caption.Width(text)+2*Gap, theme.Caption.LineHeight()+Tight)
}

// Badge draws a pill at the box's top left corner and returns its width.
func (p *Pen) Badge(box Box, text string, tone theme.Tone) float32 {
	size := badgeSize(text)
	box.W, box.H = min(box.W, size.Width), size.Height
	p.Fill(box, theme.Fade(tone.Color(), 0.16), box.H/2)
	p.Centred(box.Inset(Gap, 0), text, theme.Caption, tone.Color())
	return box.W
}
