package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// earlier stands over the recent lines, and reads the game's story back from the
// journal a page at a time. The next step folds it away, so play never pays for it.
type earlier struct {
	content fyne.CanvasObject
	host    screen.Host
	more    *widgets.Button
	lines   *sheetview.Lines
	recent  []sheet.Line
	pages   int
	inGame  bool
}

const earlierPage = 40

func newEarlier(host screen.Host, scrollBack func()) *earlier {
	e := &earlier{host: host, lines: sheetview.NewLines()}
	e.more = widgets.NewButton("Earlier turns", scrollBack).WithIcon(theme.IconUndo).Quiet().Small()
	e.content = paint.Spaced(0, paint.Row(e.more), e.lines)
	e.fold(nil)
	return e
}

// fold puts away what has been read back, now that these are the recent lines.
func (e *earlier) fold(recent []sheet.Line) {
	e.recent, e.pages = recent, 0
	paint.SetVisible(e.lines, false)
	paint.SetVisible(e.more, e.inGame && !slices.ContainsFunc(recent, opensGame))
}

func opensGame(line sheet.Line) bool { return line.Kind == sheet.LineChapter }

// readBack shows another page.
func (e *earlier) readBack() error {
	record := e.host.Record()
	count := min(len(e.recent)+(e.pages+1)*earlierPage, record.JournalLength())
	entries, err := record.Journal(record.JournalLength()-count, count)
	if err != nil {
		return err
	}
	lines := ledger.LinesOf(entries)
	// Notes are not counted off, since they can be edited or deleted after they are told.
	isNote := func(line sheet.Line) bool { return line.Kind == sheet.LineNote }
	for shown := len(e.recent) - slice.CountFunc(e.recent, isNote); shown > 0 && len(lines) > 0; lines = lines[:len(lines)-1] {
		if !isNote(lines[len(lines)-1]) {
			shown--
		}
	}
	whole := count == record.JournalLength()
	for i, line := range slices.Backward(lines) {
		if opensGame(line) {
			lines, whole = lines[i:], true
			break
		}
	}
	e.pages++
	e.lines.Set(lines)
	paint.SetVisible(e.lines, true)
	paint.SetVisible(e.more, !whole)
	return nil
}

// wheel lies over a scroller, which says nothing of a turn that does not move it, and hands
// the mouse wheel to another. Inside the scroller it would undo the toolkit's clipping of
// clicks, and what is scrolled out of sight would take those meant for the panel above.
type wheel struct {
	paint.Drawing
	fyne.Scrollable
}

func newWheel(to fyne.Scrollable) *wheel {
	w := &wheel{Scrollable: to}
	w.Init(w, func(*paint.Pen, paint.Box) fyne.Size { return fyne.Size{} })
	return w
}
