package play

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Things lists what there is to try, each with the heroes who stand the best chance.
type Things struct {
	paint.Composite
	host  screen.Host
	tiles *widgets.List[*widgets.Tile]
}

// NewThings makes an empty list.
func NewThings(host screen.Host) *Things {
	t := &Things{
		host: host, tiles: widgets.NewList(paint.DenseGrid(210), widgets.NewTile),
	}
	t.Init(t, t.tiles)
	return t
}

// Update shows the game on the table.
func (t *Things) Update() {
	things := t.host.View().Table().Things
	widgets.Fill(t.tiles, things, func(tile *widgets.Tile, thing sheet.Thing) {
		choice := widgets.Choice{Title: thing.Title(), Note: thing.Remaining(), Detail: thing.Summary()}
		tile.Set(choice, func() { t.try(tile, thing) })
	})
}

// Count is how many things are on show.
func (t *Things) Count() int { return len(t.tiles.Rows()) }

func (t *Things) try(tile *widgets.Tile, thing sheet.Thing) {
	if thing.Party || t.host.View().Table().Waiting != nil {
		_ = t.host.Do(thing.Tries()[0].Command) // while a question waits, this is refused with the reason
		return
	}
	AskWho(t.host, tile, thing)
}

// AskWho offers a thing's tries, beside its tile.
func AskWho(host screen.Host, tile *widgets.Tile, thing sheet.Thing) {
	heading := []fyne.CanvasObject{widgets.Strong(thing.Label + ": who?"), widgets.Muted(thing.Text)}
	if thing.Stakes != "" {
		heading = append(heading, widgets.Body(thing.Stakes))
	}
	widgets.MenuAt(tile, paint.Whole(tile), 340, ActionsOf(host, thing.Tries()), heading...)
}
