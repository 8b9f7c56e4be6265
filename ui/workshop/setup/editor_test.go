package setup

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"rangerbook/core/geom"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen/screentest"
)

type session struct {
	*screentest.Player
	t       *testing.T
	editor  *Editor
	diagram *geom.Diagram
	steps   []string
}

func open(t *testing.T) *session {
	screentest.NewApp(t)
	s, window := &session{t: t}, test.NewTempWindow(t, nil)
	window.Resize(fyne.NewSize(1366, 768))
	s.editor = NewEditor(window, func(step string, d *geom.Diagram) {
		s.diagram, s.steps = d, append(s.steps, step)
		s.editor.Set(d)
	})
	s.Player = screentest.Open(t, paint.Page(s.editor))
	return s
}

func (s *session) at(x, y float64) fyne.Position {
	scale := s.editor.board.scale
	return fyne.NewPos(scale.Table.X+float32(x*scale.Inch), scale.Table.Y+float32(y*scale.Inch))
}

func (s *session) drag(from, to fyne.Position) {
	half := fyne.NewDelta((to.X-from.X)/2, (to.Y-from.Y)/2)
	s.editor.board.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: from.Add(half)}, Dragged: half})
	s.editor.board.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: half})
	s.editor.board.DragEnd()
}

func (s *session) has(want geom.Rect) {
	s.t.Helper()
	if got := s.diagram.Shapes[0].Bounds(); got != want {
		s.t.Errorf("the first shape fills %v, want %v", got, want)
	}
}

func TestShapesAreAddedDraggedAndResizedEachAsOneStep(t *testing.T) {
	s := open(t)
	s.Shot("setup-empty")
	s.Tap("Building")
	s.has(geom.NewRect(12, 13, 6, 4))
	s.drag(s.at(15, 15), s.at(6.3, 7.8))
	s.has(geom.NewRect(3, 6, 6, 4))
	s.drag(s.at(9, 10), s.at(12.2, 10.9))
	s.has(geom.NewRect(3, 6, 9, 5))
	s.drag(s.at(25, 25), s.at(20, 20))
	if want := []string{"Add building", "Move building", "Resize building"}; !slices.Equal(s.steps, want) {
		t.Errorf("the steps are %q", s.steps)
	}
	for _, kind := range kinds {
		s.Tap(kind.Sample().Label)
	}
	if len(s.diagram.Shapes) != 1+len(geom.AreaKinds)+len(geom.PointKinds) {
		t.Errorf("the palette drew %d shapes", len(s.diagram.Shapes))
	}
	s.editor.board.Tapped(&fyne.PointEvent{Position: s.at(4, 7)})
	s.Sees(`9" by 5"`, "1 of 16")
	s.Shot("setup")
	s.Fits(screentest.ScreenSize)
}

func TestTheKeyboardDoesAllThatTheMouseDoes(t *testing.T) {
	s := open(t)
	s.Press(fyne.KeyTab, fyne.KeyTab, fyne.KeyRight, fyne.KeyReturn, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyDown)
	s.has(geom.NewRect(10, 14, 6, 4))
	s.editor.board.KeyDown(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	s.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyUp, fyne.KeyUp)
	s.editor.board.KeyUp(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	s.has(geom.NewRect(10, 14, 8, 2))
	s.Type("td")
	s.has(geom.NewRect(13, 11, 2, 8))
	s.Press(fyne.KeySpace, fyne.KeyDelete)
	s.has(geom.NewRect(15, 11, 2, 8))
}

func TestDetailsAreTypedAndAHalfTypedTableCrushesNothing(t *testing.T) {
	s := open(t)
	s.Tap("Water")
	for field, typed := range []string{"The mill pond", "P", "7,5", `6"`, "12½", "3"} {
		s.Fill(field, typed)
	}
	s.Tap("Round")
	want := geom.Shape{Kind: geom.ShapeWater, X: 7.5, Y: 6, W: 12.5, H: 3, Round: true, Mark: "P", Label: "The mill pond"}
	for _, typed := range []string{"", "3", "wide", "NaN", "30"} {
		s.Fill(6, typed)
	}
	if s.diagram.Width != 30 || s.diagram.Shapes[0] != want {
		t.Errorf("drew %+v", s.diagram)
	}
	s.editor.Set(nil) // as an undo does
	s.SeesNo("The mill pond", "No diagram")
}
