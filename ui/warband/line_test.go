package warband

import (
	"testing"

	"rangerbook/core/sheet"
	"rangerbook/core/warband/view"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/theme"
)

func TestARowKeepsItsHeightOnceItsDeadAreReplaced(t *testing.T) {
	screentest.NewApp(t)
	row := newLine()
	height := func(id string, dead int) float32 {
		card := sheet.Figure{ID: id, Name: "Werebat", Traits: []sheet.Entry{{Name: "Stealth"}}}
		row.set(offerEntry(view.Offer{Card: card, Replaces: dead}, theme.IconPlus), nil)
		return paint.HeightAt(row, 400)
	}
	before := height("werebat", 1)
	shelftest.Same(t, "its height", height("werebat", 0), before)
	shelftest.Same(t, "another profile's row is shorter", height("bat", 0) < before, true)
}
