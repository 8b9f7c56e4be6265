package paint

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func block(width float32) *Drawing {
	return NewDrawing(func(*Pen, Box) fyne.Size { return fyne.NewSize(width, 20) })
}

func TestALongNameGivesWayBeforeTheButtonBesideIt(t *testing.T) {
	test.NewTempApp(t)
	name, button := block(2000), block(120)
	Row(name, Grow(), button).Resize(fyne.NewSize(600, 20))
	if button.Size().Width != 120 || name.Size().Width != 600-120-2*Gap {
		t.Errorf("the name is %g wide and the button %g", name.Size().Width, button.Size().Width)
	}
}

func TestASpacerPushesTheLastObjectToTheFootAndNoFurther(t *testing.T) {
	test.NewTempApp(t)
	for _, height := range []float32{40 + Gap, 200} {
		foot := block(50)
		Column(block(50), Grow(), foot).Resize(fyne.NewSize(100, height))
		if end := foot.Position().Y + foot.Size().Height; end != height {
			t.Errorf("in a column of %g, the foot ends at %g", height, end)
		}
	}
}
