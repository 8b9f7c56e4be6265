package widgets_test

import (
	"errors"
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"rangerbook/ui/paint"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

func TestButtonAnswersEnterSpaceAndTheMouse(t *testing.T) {
	screentest.NewApp(t)
	presses := 0
	button := widgets.NewButton("Begin", func() { presses++ })
	player := screentest.Open(t, paint.Column(widgets.Body("Ready?"), button))
	player.Press(fyne.KeyTab, fyne.KeyReturn, fyne.KeySpace)
	test.Tap(button)
	if presses != 3 {
		t.Errorf("pressed %d times, want 3", presses)
	}
}

func TestBlockedButtonGivesItsReasonInstead(t *testing.T) {
	screentest.NewApp(t)
	button := widgets.NewButton("Begin", func() { t.Error("a blocked button acted") })
	button.SetBlocked("Nobody is playing.")
	player := screentest.Open(t, paint.Column(button))
	player.Tap("Begin")
	player.Sees("Nobody is playing.")
	player.Press(fyne.KeyEscape)
	player.SeesNo("Nobody is playing.")
}

func TestStepperStopsAtItsLimits(t *testing.T) {
	screentest.NewApp(t)
	var seen []int
	stepper := widgets.NewStepper(func(n int) { seen = append(seen, n) })
	stepper.Set(1, 0, 2)
	player := screentest.Open(t, paint.Column(stepper))
	player.Press(fyne.KeyTab)
	player.Type("++---")
	if want := []int{2, 1, 0}; !slices.Equal(seen, want) {
		t.Errorf("reported %v, want %v", seen, want)
	}
}

func TestListReusesItsRows(t *testing.T) {
	screentest.NewApp(t)
	made := 0
	list := widgets.NewList(paint.Column(), func() *widgets.Text { made++; return widgets.Body("") })
	player := screentest.Open(t, list)
	for _, names := range [][]string{{"Ash", "Elm", "Oak"}, {"Yew"}, {"Fir", "Box"}} {
		widgets.Fill(list, names, (*widgets.Text).SetText)
	}
	if got := player.Text(); got != "Fir Box" || made != 3 {
		t.Errorf("shows %q after making %d rows", got, made)
	}
}

func TestFormStaysOpenWithItsRefusal(t *testing.T) {
	screentest.NewApp(t)
	player := screentest.Open(t, widgets.Body("Camp"))
	name := widgets.NewField("")
	widgets.Form(player.Window(), "Rename", "Rename", func() error {
		if name.Text != "New" {
			return errors.New("that name is taken")
		}
		return nil
	}, name)
	player.Press(fyne.KeyReturn)
	player.Sees("That name is taken.")
	player.Shot("dialog")
	player.Type("New")
	player.Press(fyne.KeyReturn)
	player.Sees("Camp")
}

func TestFieldScrollsOnlyWhileItsTextOverflows(t *testing.T) {
	screentest.NewApp(t)
	field := widgets.NewField("")
	field.OnChanged = func(string) { t.Error("Set fired the callback") }
	screentest.Open(t, paint.Column(field))
	field.Set(strings.Repeat("W", 200))
	long := field.Scroll
	field.Set("Mira")
	if long != fyne.ScrollHorizontalOnly || field.Scroll != fyne.ScrollNone {
		t.Errorf("scrolls %v when long and %v when short", long, field.Scroll)
	}
}

func TestTabScrollsToWhatItFocuses(t *testing.T) {
	screentest.NewApp(t)
	page := paint.Page(widgets.Body(strings.Repeat("line\n", 80)), widgets.NewButton("Last", func() {}))
	player := screentest.Open(t, page)
	player.Sees("Last")
	player.Press(fyne.KeyTab)
	if page.Offset.Y < 1000 {
		t.Errorf("scrolled only to %g", page.Offset.Y)
	}
}

func TestSpareRowFollowsAChangeOfTheme(t *testing.T) {
	app := screentest.NewApp(t)
	list := widgets.NewList(paint.Column(), func() *widgets.Text { return widgets.Body("Ash") })
	screentest.Open(t, list)
	list.Set(1, func(int, *widgets.Text) {})
	before := list.MinSize().Height
	list.Set(0, nil)
	app.Settings().SetTheme(theme.Theme{Zoom: 50})
	list.Set(1, func(int, *widgets.Text) {})
	if after := list.MinSize().Height; after != before*1.5 {
		t.Errorf("a line was %g high and is now %g", before, after)
	}
}

func TestAClickLeavesNoHighlightBehind(t *testing.T) {
	screentest.NewApp(t)
	button := widgets.NewButton("Begin", func() {})
	screentest.Open(t, paint.Column(button))
	at := fyne.PointEvent{Position: fyne.NewPos(5, 5)}
	button.MouseIn(&desktop.MouseEvent{PointEvent: at})
	hovering := button.Cursor()
	button.Tapped(&at)
	if hovering != desktop.PointerCursor || button.Cursor() != desktop.DefaultCursor {
		t.Errorf("the cursor went from %v to %v", hovering, button.Cursor())
	}
}

func TestTheClickThatClosesAReasonStillCounts(t *testing.T) {
	screentest.NewApp(t)
	printed, barred := 0, widgets.NewButton("Begin", nil)
	barred.SetBlocked("Nobody is playing.")
	other := widgets.NewButton("Print", func() { printed++ })
	player := screentest.Open(t, paint.Column(other, barred))
	click := func(b *widgets.Button) {
		test.TapCanvas(player.Window().Canvas(), fyne.CurrentApp().Driver().AbsolutePositionForObject(b).AddXY(9, 9))
	}
	click(barred)
	player.Sees("Nobody is playing.")
	click(barred)
	player.SeesNo("Nobody is playing.")
	click(barred)
	if click(other); printed != 1 {
		t.Errorf("printed %d times", printed)
	}
	player.SeesNo("Nobody is playing.")
}

func TestAFieldThatWasPutAwayTakesUpANewTheme(t *testing.T) {
	app := screentest.NewApp(t)
	list := widgets.NewList(paint.Column(), func() *widgets.Field { return widgets.NewField("") })
	screentest.Open(t, list)
	list.Set(1, func(int, *widgets.Field) {})
	list.Set(0, func(int, *widgets.Field) {})
	app.Settings().SetTheme(theme.Theme{Light: true})
	list.Set(1, func(int, *widgets.Field) {})
	well := func(f *widgets.Field) color.Color {
		return test.WidgetRenderer(f).Objects()[0].(*canvas.Rectangle).FillColor
	}
	if got, want := well(list.Rows()[0]), well(widgets.NewField("")); got != want {
		t.Errorf("its colour is %v, and a new field's %v", got, want)
	}
}
