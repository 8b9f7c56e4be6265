package paint_test

import (
	"slices"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"rangerbook/ui/paint"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/widgets"
)

func TestOnlyTextInViewIsDrawnAndScrollingBringsTheRest(t *testing.T) {
	screentest.NewApp(t)
	var lines []fyne.CanvasObject
	for i := range 100 {
		lines = append(lines, widgets.Body("line "+strconv.Itoa(i)))
	}
	scroll := paint.Scroll(lines...)
	root := paint.Culling(scroll)
	window := test.NewTempWindow(t, root)
	window.Resize(fyne.NewSize(300, 200))
	drawn := func(line int) bool {
		test.WidgetRenderer(root.(fyne.Widget)).Objects()
		return slices.ContainsFunc(test.WidgetRenderer(lines[line].(fyne.Widget)).Objects(), func(o fyne.CanvasObject) bool {
			_, isText := o.(*canvas.Text)
			return isText
		})
	}
	if !drawn(0) || drawn(99) {
		t.Errorf("at the top, the first line is drawn: %t, the last: %t", drawn(0), drawn(99))
	}
	scroll.ScrollToBottom()
	if drawn(0) || !drawn(99) {
		t.Errorf("at the bottom, the first line is drawn: %t, the last: %t", drawn(0), drawn(99))
	}
}
