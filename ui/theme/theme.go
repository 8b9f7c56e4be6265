// Package theme is the app's look: two palettes, the type styles and the icons.
package theme

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	base "fyne.io/fyne/v2/theme"
)

// Theme is a variant and a text size. Its zero value is dark, at normal size.
type Theme struct {
	Light bool
	Zoom  int // percent larger than normal
}

// Current is the theme in use.
func Current() Theme {
	t, _ := fyne.CurrentApp().Settings().Theme().(Theme)
	return t
}

// Colors is the current palette.
func Colors() *Palette { return Current().palette() }

// Scaled is a length that grows with the text size, in whole pixels.
func Scaled(length float32) float32 { return Current().scaled(length) }

func (t Theme) scaled(length float32) float32 {
	return float32(math.Round(float64(length) * float64(100+t.Zoom) / 100))
}

func (t Theme) palette() *Palette {
	if t.Light {
		return &parchment
	}
	return &ink
}

var stockColors = map[*Palette]map[fyne.ThemeColorName]color.Color{&ink: ink.stock(), &parchment: parchment.stock()}

// stock dresses Fyne's own widgets.
func (p *Palette) stock() map[fyne.ThemeColorName]color.Color {
	return map[fyne.ThemeColorName]color.Color{
		base.ColorNameBackground:          p.Page,
		base.ColorNameButton:              p.Raised,
		base.ColorNameDisabledButton:      p.Panel,
		base.ColorNameDisabled:            Mix(p.Muted, p.Page, 0.3),
		base.ColorNameError:               p.Bad,
		base.ColorNameFocus:               Fade(p.Accent, 0.3),
		base.ColorNameForeground:          menuInk(p.Text),
		base.ColorNameForegroundOnError:   p.OnAccent,
		base.ColorNameForegroundOnPrimary: p.OnAccent,
		base.ColorNameForegroundOnSuccess: p.OnAccent,
		base.ColorNameForegroundOnWarning: p.OnAccent,
		base.ColorNameHeaderBackground:    p.Rail,
		base.ColorNameHover:               Fade(p.Text, 0.08),
		base.ColorNameHyperlink:           p.Accent,
		base.ColorNameInputBackground:     p.Well,
		base.ColorNameInputBorder:         p.Edge,
		base.ColorNameMenuBackground:      p.Panel,
		base.ColorNameOverlayBackground:   p.Panel,
		base.ColorNamePlaceHolder:         Mix(p.Muted, p.Well, 0.2),
		base.ColorNamePressed:             Fade(p.Text, 0.2),
		base.ColorNamePrimary:             p.Accent,
		base.ColorNameScrollBar:           p.Edge,
		base.ColorNameScrollBarBackground: Fade(p.Line, 0.4),
		base.ColorNameSelection:           Fade(p.Accent, 0.3),
		base.ColorNameSeparator:           p.Line,
		base.ColorNameShadow:              p.Shadow,
		base.ColorNameSuccess:             p.Good,
		base.ColorNameWarning:             p.Accent,
	}
}

// menuInk is a colour that is all but opaque. Fyne dims a menu's shortcuts by
// taking 95% of a 16-bit alpha and keeping only its low byte, which for a fully
// opaque colour leaves them all but invisible.
func menuInk(c color.NRGBA) color.Color {
	const alpha = 0xffc3 // 95% of this ends in 0xf9
	r, g, b, _ := c.RGBA()
	return color.RGBA64{R: uint16(min(r, alpha)), G: uint16(min(g, alpha)), B: uint16(min(b, alpha)), A: alpha}
}

// Color ignores the system's variant: the player chooses it in Settings.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if c, ok := stockColors[t.palette()][name]; ok {
		return c
	}
	return base.DefaultTheme().Color(name, variant)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace || style.Symbol:
		return base.DefaultTheme().Font(style)
	case style.Bold:
		return bold.file
	case style.Italic:
		return italic.file
	}
	return regular.file
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return base.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case base.SizeNameText:
		return t.scaled(styles[Body].size)
	case base.SizeNameCaptionText:
		return t.scaled(styles[Small].size)
	case base.SizeNameSubHeadingText:
		return t.scaled(styles[Heading].size)
	case base.SizeNameHeadingText:
		return t.scaled(styles[Title].size)
	case base.SizeNameInnerPadding:
		return 6
	case base.SizeNameScrollBar:
		return 10
	case base.SizeNameScrollBarSmall:
		return 4
	}
	return base.DefaultTheme().Size(name)
}
