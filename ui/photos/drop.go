package photos

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/photo"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// IsPhoto tells a dropped photo from an export or a pack, by its name.
func IsPhoto(path string) bool {
	return slices.Contains(photo.Extensions, strings.ToLower(filepath.Ext(path)))
}

// Editing reports whether the dialog on show is waiting for a photo, whatever the file is called.
func Editing(window fyne.Window) bool { return openEditor(window) != nil }

func openEditor(window fyne.Window) (e *editor) {
	if dialog := widgets.TopDialog(window); dialog != nil {
		e, _ = widgets.Find[*editor](dialog)
	}
	return e
}

// Drop takes photos that were let go at a place in the window. They are for the open
// dialog, or the card, tile or game that is there; failing those, the player is asked.
func Drop(host screen.Host, at fyne.Position, paths []string) {
	on := host.Window().Canvas()
	layer := on.Overlays().Top()
	if layer == nil {
		layer = on.Content()
	}
	if e := openEditor(host.Window()); e != nil {
		e.take(paths)
	} else if subject, found := subjectAt(layer, at); found {
		edit(host, subject, paths...)
	} else {
		Browse(host, paths...)
	}
}

// subjectAt takes a place that is measured from o's parent.
func subjectAt(o fyne.CanvasObject, at fyne.Position) (subject Subject, found bool) {
	at = at.Subtract(o.Position())
	if !o.Visible() || !paint.Whole(o).Holds(at) {
		return subject, false
	}
	switch o := o.(type) {
	case interface{ Portrait() sheet.Portrait }:
		return Subject{Portrait: o.Portrait()}, o.Portrait().Shown()
	case *Strip:
		return Subject{Game: o.game}, true
	case *faces:
		return o.subjectAt(at)
	}
	for _, child := range paint.Children(o) {
		if subject, found = subjectAt(child, at); found {
			break
		}
	}
	return subject, found
}
