package widgets_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/widgets"
)

func TestArrowsMoveByRowAndColumnInAGridOfTiles(t *testing.T) {
	screentest.NewApp(t)
	pressed, grid := "", paint.Columns(300)
	for _, name := range strings.Split("abcdefgh", "") {
		grid.Add(widgets.TileFor(widgets.Choice{Title: name}, func() { pressed += name }))
	}
	player := screentest.Open(t, paint.Column(grid))
	player.Sees("h")
	player.Press(fyne.KeyTab)
	// Three to a row: abc, def, gh.
	for _, arrow := range []fyne.KeyName{fyne.KeyDown, fyne.KeyRight, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown, fyne.KeyUp, fyne.KeyUp, fyne.KeyLeft} {
		player.Press(arrow, fyne.KeyReturn)
	}
	if want := "defhheba"; pressed != want {
		t.Errorf("pressed %q, want %q", pressed, want)
	}
}

func TestPageKeysScrollALongDialog(t *testing.T) {
	screentest.NewApp(t)
	player := screentest.Open(t, paint.Column())
	text := widgets.Body(strings.Repeat("A long road home. ", 400))
	widgets.NewDialog(player.Window(), "Story", 400, text).Open()
	top := func() float32 { return fyne.CurrentApp().Driver().AbsolutePositionForObject(text).Y }
	start := top()
	if player.Press(fyne.KeyPageDown); top() > start-300 {
		t.Errorf("Page Down moved the text from %v to %v", start, top())
	}
	if player.Press(fyne.KeyPageUp); top() != start {
		t.Errorf("Page Up left the text at %v, want %v", top(), start)
	}
}

func TestADigitThatClosesAMenuGoesNoFurther(t *testing.T) {
	screentest.NewApp(t)
	button, chosen := widgets.NewButton("More", nil), false
	player := screentest.Open(t, paint.Column(button))
	widgets.Menu(button, widgets.Action{Do: func() { chosen = true }})
	if taken := widgets.OverlayRune(player.Window().Canvas(), '1'); !taken || !chosen {
		t.Errorf("taken %v and chosen %v, want both", taken, chosen)
	}
}

func TestDownFromAFormLandsOnItsMainButton(t *testing.T) {
	screentest.NewApp(t)
	player, kept := screentest.Open(t, paint.Column()), false
	widgets.Form(player.Window(), "Rename", "Keep", func() error { kept = true; return nil }, widgets.NewField(""))
	if player.Press(fyne.KeyDown, fyne.KeySpace); !kept {
		t.Error("the form was not submitted")
	}
}
