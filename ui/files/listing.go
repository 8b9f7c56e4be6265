package files

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// listing shows what a folder holds: in rows, or with thumbnails in a grid. It draws only what is in view.
type listing struct {
	widgets.Control
	scroll     *container.Scroll
	picked     func(entry)
	thumbnails *thumbnails

	entries []entry
	nothing string
}

func newListing(picked func(entry), thumbnails *thumbnails) *listing {
	l := &listing{picked: picked, thumbnails: thumbnails}
	l.Init(l, l.paint)
	l.scroll = container.NewVScroll(l)
	l.scroll.OnScrolled = func(fyne.Position) { l.fetch() }
	return l
}

// show changes the entries, and what is said if there are none.
func (l *listing) show(entries []entry, nothing string) {
	l.entries, l.nothing = entries, nothing
	l.Rewind()
	l.scroll.ScrollToTop()
	l.fetch()
}

// Resize implements fyne.CanvasObject.
func (l *listing) Resize(size fyne.Size) {
	if size != l.Size() {
		l.Control.Resize(size)
		l.fetch()
	}
}

// fetch draws what has come into view, and asks for its thumbnails.
func (l *listing) fetch() {
	if l.Refresh(); l.thumbnails == nil {
		return
	}
	var paths []string
	for i, e := range l.entries {
		if !e.isFolder && l.inView(l.cell(i, l.Size().Width)) {
			paths = append(paths, e.path)
		}
	}
	l.thumbnails.want(paths, l.Refresh)
}

func (l *listing) inView(cell paint.Box) bool {
	top := l.scroll.Offset.Y
	return cell.Y+cell.H >= top && cell.Y <= top+l.scroll.Size().Height
}

func (l *listing) cell(index int, width float32) paint.Box {
	columns, height := 1, theme.Scaled(34)
	if width -= paint.Gap; l.thumbnails != nil {
		columns, height = max(1, int(width/theme.Scaled(150))), theme.Scaled(144)
	}
	width /= float32(columns)
	return paint.Box{X: float32(index%columns) * width, Y: float32(index/columns) * height, W: width, H: height}
}

func (l *listing) paint(p *paint.Pen, box paint.Box) fyne.Size {
	if len(l.entries) == 0 {
		return fyne.NewSize(0, p.Paragraph(box.Inset(paint.Gap, paint.Gap), l.nothing, theme.Story, theme.Colors().Muted)+2*paint.Gap)
	}
	var cell paint.Box
	for i, e := range l.entries {
		cell = l.cell(i, box.W)
		p.Spot(e.name(), cell.Inset(1, 1), func() { l.picked(e) })
		switch {
		case !l.inView(cell):
		case l.thumbnails == nil:
			paintRow(p, cell.Inset(paint.Gap, 0), e)
		default:
			paintTile(p, cell.Inset(paint.Tight, paint.Tight), e, l.thumbnails.made[e.path])
		}
	}
	return fyne.NewSize(0, cell.Y+cell.H)
}

func paintRow(p *paint.Pen, row paint.Box, e entry) {
	c, side := theme.Colors(), theme.Scaled(20)
	if e.isFolder {
		p.Icon(row.LeftSquare(side), theme.IconFolder, c.Muted)
	} else {
		p.Icon(row.LeftSquare(side), theme.IconImport, c.Accent)
		row.W -= p.Aligned(row, e.changed.Format("2 Jan 2006, 15:04"), theme.Small, c.Muted, fyne.TextAlignTrailing) + paint.Gap
	}
	p.Text(row.After(side+paint.Gap), e.name(), theme.Body, c.Text)
}

func paintTile(p *paint.Pen, tile paint.Box, e entry, picture thumbnail) {
	c, line, icon := theme.Colors(), theme.Small.LineHeight(), theme.Scaled(44)
	tile.H -= line + 2
	p.Centred(paint.Box{X: tile.X, Y: tile.Y + tile.H + 2, W: tile.W, H: line}, e.name(), theme.Small, c.Text)
	p.Frame(tile, c.Well, c.Line, paint.Radius)
	switch {
	case e.isFolder:
		p.Icon(tile.Square(icon), theme.IconFolder, c.Accent)
	case picture.unreadable:
		p.Centred(tile, "Cannot be read", theme.Small, c.Muted)
	case picture.pixels == nil:
		p.Icon(tile.Square(icon), theme.IconCamera, c.Edge)
	default:
		tile = tile.Inset(2, 2)
		width, height := float32(picture.pixels.Rect.Dx()), float32(picture.pixels.Rect.Dy())
		scale := min(tile.W/width, tile.H/height)
		p.Image(tile.Inset((tile.W-scale*width)/2, (tile.H-scale*height)/2), picture.pixels)
	}
}
