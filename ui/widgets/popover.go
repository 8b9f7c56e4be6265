package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Popover shows content beside a part of a widget, until a click elsewhere or
// Escape. It returns a function that closes it.
func Popover(beside fyne.CanvasObject, part paint.Box, width float32, content fyne.CanvasObject) (dismiss func()) {
	return popover(&overlay{width: width}, beside, part, content)
}

func popover(o *overlay, beside fyne.CanvasObject, part paint.Box, content fyne.CanvasObject) (dismiss func()) {
	if o.on = canvasOf(beside); o.on == nil {
		return func() {}
	}
	origin := fyne.CurrentApp().Driver().AbsolutePositionForObject(beside)
	part.X, part.Y = part.X+origin.X, part.Y+origin.Y
	o.anchor, o.enter = &part, o.Close
	tiles := numberTiles(content)
	if len(tiles) == 1 {
		o.enter = tiles[0].Press
	} else if len(tiles) > 1 {
		o.enter = func() { Focus(tiles[0]) }
	}
	o.typed = func(r rune) {
		if r >= '1' && int(r-'1') < len(tiles) {
			tiles[r-'1'].Press()
		}
	}
	o.build(o, paint.Column(), content, paint.Column())
	o.open(o)
	return o.Close
}

// numberTiles gives a digit to each of the first nine tiles in a column.
func numberTiles(column fyne.CanvasObject) (tiles []*Tile) {
	for _, child := range paint.Children(column) {
		if tile, ok := child.(*Tile); ok && len(tiles) < 9 {
			tiles = append(tiles, tile)
			tile.choice.Key, tile.choice.Icon = strconv.Itoa(len(tiles)), ""
			tile.Refresh()
		}
	}
	return tiles
}

// OverlayRune gives a letter or digit to the open dialog or popover, and reports whether there is one.
func OverlayRune(on fyne.Canvas, r rune) bool {
	top := on.Overlays().Top()
	if ours, ok := top.(layered); ok && ours.base().typed != nil {
		ours.base().typed(r)
	}
	return top != nil
}

// Explain is a popover of a few words. The click that closes it still counts.
func Explain(beside fyne.CanvasObject, part paint.Box, title, text string) {
	popover(&overlay{width: 280, aside: true}, beside, part, paint.Spaced(2, NewText(title, theme.Strong, theme.Accent), Body(text)))
}

// Action is one line of a menu.
type Action struct {
	Choice
	Do func()
}

// Titled is an action with nothing to show but its name.
func Titled(title string, do func()) Action { return Action{Choice{Title: title}, do} }

// Menu is a popover of things to do, under the widget that opened it.
func Menu(under fyne.CanvasObject, actions ...Action) {
	MenuAt(under, paint.Whole(under), 320, actions)
}

// MenuAt is a menu beside a part of a widget, under any heading.
func MenuAt(beside fyne.CanvasObject, part paint.Box, width float32, actions []Action, heading ...fyne.CanvasObject) {
	var dismiss func()
	tiles := paint.Spaced(paint.Tight, heading...)
	for _, action := range actions {
		tiles.Add(TileFor(action.Choice, func() {
			dismiss()
			action.Do()
		}))
	}
	dismiss = Popover(beside, part, width, tiles)
}

// UnlessBlocked is an action, or else a popover that says why it is blocked.
func UnlessBlocked(on fyne.CanvasObject, at paint.Box, why string, do func()) func() {
	if why == "" {
		return do
	}
	return func() { Explain(on, at, "", why) }
}
