package widgets

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Text is plain words in one style. Empty text takes no room.
type Text struct {
	paint.Drawing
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
func (t *Text) SetText(text string) { paint.Update(t, &t.text, text) }

// SetTone changes the colour.
func (t *Text) SetTone(tone theme.Tone) { paint.Update(t, &t.tone, tone) }

func (t *Text) paint(p *paint.Pen, box paint.Box) fyne.Size {
	lines := []string{t.text}
	if !t.cuts || t.text == "" {
		lines = paint.Wrap(t.text, t.style, box.W, 0)
	}
	return fyne.NewSize(t.style.Width(t.text), p.Lines(box, lines, t.style, t.tone.Color(), t.align))
}

// Section is a small label with a rule beside it, over a group of things.
type Section struct {
	paint.Drawing
	text string
}

// NewSection makes a section label.
func NewSection(text string) *Section {
	s := &Section{text: text}
	s.Init(s, func(p *paint.Pen, box paint.Box) fyne.Size {
		return fyne.NewSize(theme.Caption.Width(strings.ToUpper(s.text)), p.Section(box, s.text))
	})
	return s
}

// SetText changes the label.
func (s *Section) SetText(text string) { paint.Update(s, &s.text, text) }

// Badge is a word or two in a coloured pill. Empty, it takes no room.
type Badge struct {
	paint.Drawing
	text string
	tone theme.Tone
}

// NewBadge makes a badge.
func NewBadge(text string, tone theme.Tone) *Badge {
	b := &Badge{text: text, tone: tone}
	b.Init(b, func(p *paint.Pen, box paint.Box) fyne.Size {
		p.Badge(box, b.text, b.tone)
		return paint.BadgeSize(b.text)
	})
	return b
}

// Set changes the badge.
func (b *Badge) Set(text string, tone theme.Tone) {
	paint.Update(b, &b.text, text)
	paint.Update(b, &b.tone, tone)
}
