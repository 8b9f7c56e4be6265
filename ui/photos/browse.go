package photos

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// browser shows all that can take a photo. It is the host of what it opens, so that it follows their changes.
type browser struct {
	screen.Host
	dialog *widgets.Dialog
	tabs   *widgets.Tabs
	faces  *faces
	games  *widgets.Picker
	strip  *Strip
	tables fyne.CanvasObject
	none   *widgets.Text
	game   int
	// dropped are files that wait for the player to say whose they are.
	dropped []string
}

const (
	figuresTab = iota
	kindsTab
	gamesTab
)

// Browse opens the campaign's photos. Given files, it asks what they are of.
func Browse(host screen.Host, dropped ...string) {
	b := &browser{Host: host, dropped: dropped, game: host.View().LatestGame(), none: widgets.NewText("", theme.Story, theme.Muted)}
	title, about := "Photos", "Click a figure to give it a photo, or drop one on it. A kind's photo serves all of that kind that have none of their own."
	if len(dropped) > 0 {
		title, about = "Whose photo is it?", fmt.Sprintf("Click the figure, the kind or the game that “%s” shows.", filepath.Base(dropped[0]))
	}
	b.tabs = widgets.NewTabs(func(int) { b.update() }, "Your figures", "Creatures and kinds", "Games")
	b.faces, b.strip = newFaces(b.pick), NewStrip(b)
	b.games = widgets.NewPicker(func(i int) {
		if b.game = b.View().LatestGame() - i; len(b.dropped) > 0 {
			b.pick(Subject{Game: b.game})
		}
		b.update()
	})
	b.tables = paint.Sides(b.games, paint.Column(b.strip), 0.58, 300)
	// Every tab is as tall, so that the tabs stay under the pointer.
	height := paint.NewDrawing(func(*paint.Pen, paint.Box) fyne.Size {
		return fyne.NewSize(0, host.Window().Canvas().Size().Height*0.55)
	})
	b.dialog = widgets.NewDialog(host.Window(), title, 860, widgets.Muted(about), b.tabs, paint.Inset(0, 0, height, paint.Scroll(b.none, b.faces), b.tables))
	b.update()
	b.dialog.Open()
}

// Do implements screen.Host.
func (b *browser) Do(command campaign.Command) error {
	defer b.update()
	return b.Host.Do(command)
}

func (b *browser) pick(subject Subject) {
	if len(b.dropped) == 0 {
		edit(b, subject)
		return
	}
	b.dialog.Close()
	edit(b.Host, subject, b.dropped...)
}

func (b *browser) update() {
	view, tab := b.View(), b.tabs.Selected()
	var sitters []sheet.Sitter
	switch tab {
	case figuresTab:
		sitters = slices.DeleteFunc(view.Sitters(), func(s sheet.Sitter) bool { return s.Portrait.Figure == "" })
	case kindsTab:
		sitters = view.Kinds()
	default:
		b.listGames(view)
	}
	b.faces.sitters = sitters
	b.faces.Refresh()
	paint.SetVisible(b.tables, tab == gamesTab && b.game > 0)
	paint.SetVisible(b.none, len(sitters) == 0 && !b.tables.Visible())
	b.none.SetText([]string{"Nobody has joined yet.", "There are no kinds yet.", "No game has been played yet."}[tab])
	paint.Relayout(b.dialog)
}

func (b *browser) listGames(view campaign.View) {
	titles, latest := map[int]string{}, view.LatestGame()
	if table := view.Table(); table != nil {
		titles[latest] = table.Title
	}
	reports, _ := b.Record().Reports() // a game still has its number
	for _, report := range reports {
		titles[report.Number] = report.Title
	}
	b.games.Set(latest, latest-b.game, func(i int) widgets.PickerRow {
		row := widgets.PickerRow{Lead: fmt.Sprint(latest - i), Title: titles[latest-i]}
		if count := len(view.TablePhotos(latest - i)); count > 0 {
			row.Note = text.Count(count, "photo")
		}
		return row
	})
	b.strip.Set(b.game)
}

// faces is portraits over their names, group by group.
type faces struct {
	widgets.Control
	sitters []sheet.Sitter
	picked  func(Subject)
}

func newFaces(picked func(Subject)) *faces {
	f := &faces{picked: picked}
	f.Init(f, f.paint)
	return f
}

// subjectAt relies on each sitter having one spot.
func (f *faces) subjectAt(at fyne.Position) (Subject, bool) {
	if i := slices.IndexFunc(f.Spots(), func(s paint.Spot) bool { return s.Box.Holds(at) }); i >= 0 {
		return Subject{Portrait: f.sitters[i].Portrait}, true
	}
	return Subject{}, false
}

func (f *faces) paint(p *paint.Pen, box paint.Box) fyne.Size {
	side, line := theme.Scaled(64), theme.Small.LineHeight()
	var flow *paint.BoxFlow
	for i, sitter := range f.sitters {
		if i == 0 || sitter.Group != f.sitters[i-1].Group {
			if flow != nil {
				box.Y += flow.Taken() + paint.Gap
			}
			box.Y += p.Section(box, sitter.Group) + paint.Tight
			flow = paint.FlowOfBoxes(box, side+2*line+paint.Gap)
		}
		at, ink := flow.Next(theme.Scaled(96)), theme.Colors().Text
		p.Portrait(paint.Box{X: at.X + (at.W-side)/2, Y: at.Y + paint.Tight, W: side, H: side}, sitter.Portrait)
		name := paint.Wrap(sitter.Name, theme.Small, at.W, 0)
		switch {
		case sitter.Fallen:
			name, ink = []string{sitter.Name, "fallen"}, theme.Colors().Muted
		case sitter.Left:
			name, ink = []string{sitter.Name, "has left"}, theme.Colors().Muted
		}
		p.Lines(paint.Box{X: at.X, Y: at.Y + side + 6, W: at.W}, name[:min(len(name), 2)], theme.Small, ink, fyne.TextAlignCenter)
		p.Spot("Photo of "+sitter.Name, at, func() { f.picked(Subject{Portrait: sitter.Portrait}) })
	}
	if flow != nil {
		box.Y += flow.Taken()
	}
	return fyne.NewSize(box.W, box.Y)
}
