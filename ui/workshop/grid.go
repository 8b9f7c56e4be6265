package workshop

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/rangers/form"
	"rangerbook/core/slice"
	"rangerbook/core/workshop"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/editor"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// grid is a block's rows under their headings, and the field in which the next is typed.
type grid struct {
	paint.Composite
	bench   *bench
	shown   *workshop.Block
	columns columns
	// at is the page and the block that the field's words were typed for.
	at string

	heads *paint.Drawing
	rows  *widgets.List[*row]
	foot  fyne.CanvasObject
	next  *widgets.Field
	paste *widgets.Button
	kept  *draft.Draft
}

func newGrid(b *bench) *grid {
	g := &grid{bench: b, next: widgets.NewField(""), kept: b.host.Drafts().New()}
	g.heads = paint.NewDrawing(g.paintHeads)
	g.rows = widgets.NewList(paint.Spaced(paint.Tight), func() *row { return newRow(g) })
	g.next.OnSubmitted = func(string) { g.add() }
	g.next.OnPaste = func(pasted string) bool {
		rows := g.shown.Paste != nil && strings.ContainsAny(strings.TrimSpace(pasted), "\t\r\n")
		if rows {
			g.pasteRows(pasted)
		}
		return rows
	}
	g.paste = widgets.NewButton("Paste rows", func() { g.pasteRows(fyne.CurrentApp().Clipboard().Content()) }).WithIcon(theme.IconImport)
	g.foot = paint.Inset(0, paint.Tight, paint.Row(paint.Grow(g.next), widgets.NewButton("Add", g.add).WithIcon(theme.IconPlus), g.paste))
	g.Init(g, paint.Spaced(paint.Tight, g.heads, g.rows, g.foot, g.kept))
	return g
}

func (g *grid) set(shown *workshop.Block) {
	paint.SetVisible(g, shown.Columns != nil)
	paint.UpdateDeep(g.heads, &g.columns.all, shown.Columns)
	g.shown = shown
	widgets.Fill(g.rows, shown.Rows, (*row).set)
	paint.SetVisible(g.heads, shown.Rows != nil)
	paint.SetVisible(g.rows, shown.Rows != nil)
	paint.SetVisible(g.foot, shown.Add != nil)
	paint.SetVisible(g.paste, shown.Paste != nil)
	if at := fmt.Sprint(g.bench.draft.ID(), g.bench.draft.Place, shown.Name); at != g.at && shown.Add != nil {
		g.kept.Close()
		g.at = at
		g.next.Set("")
		g.next.SetPlaceHolder(shown.Prompt)
		g.kept.Open(draft.Form{Name: "next-row", Of: at, Shared: true, Parts: draft.Parts{"text": draft.Text(g.next)}})
	}
}

func (g *grid) add() {
	typed := strings.TrimSpace(g.next.Text)
	if typed != "" {
		_ = g.kept.Submit(func() error { return g.bench.edit("", "Add "+editor.Quoted(typed), func() { g.shown.Add(typed) }) }) // a refusal has been told
	}
	g.askForRow()
}

func (g *grid) askForRow() {
	widgets.Focus(g.next)
	widgets.Reveal(g.next)
}

func (g *grid) pasteRows(pasted string) {
	news := ""
	if g.bench.edit("", "Paste rows", func() { news = g.shown.Paste(pasted) }) == nil {
		g.bench.host.Tell(news)
	}
}

func (g *grid) paintHeads(p *paint.Pen, box paint.Box) fyne.Size {
	box.H = theme.Caption.LineHeight()
	for i, at := range g.columns.boxes(box) {
		p.Text(at, g.columns.all[i].Name, theme.Caption, theme.Colors().Muted)
	}
	return fyne.NewSize(0, box.H)
}

// columns lays a row's visible parts out by their shares, with its menu at the right.
type columns struct{ all []workshop.Column }

func menuWidth() float32 { return theme.Scaled(28) }

func (c *columns) boxes(room paint.Box) (boxes []paint.Box) {
	var shares float32
	width, narrow := room.W-menuWidth()-float32(len(c.all))*paint.Gap, theme.Scaled(122)
	for _, column := range c.all {
		if shares += column.Share; column.Share == 0 {
			width -= narrow
		}
	}
	for _, column := range c.all {
		room.W = cmp.Or(paint.Round(width*column.Share/shares), narrow)
		boxes, room.X = append(boxes, room), room.X+room.W+paint.Gap
	}
	return boxes
}

func (c *columns) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range paint.Visible(objects) {
		size.Height = max(size.Height, o.MinSize().Height)
	}
	return size
}

func (c *columns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	parts := paint.Visible(objects)
	for i, box := range c.boxes(paint.Box{W: size.Width}) {
		if i < len(parts)-1 {
			box.H = paint.HeightAt(parts[i], box.W)
			box.Place(parts[i])
		}
	}
	paint.Box{X: size.Width - menuWidth(), W: menuWidth(), H: menuWidth()}.Place(parts[len(parts)-1])
}

// row is one line of a grid.
type row struct {
	paint.Composite
	shown         *workshop.Row
	lead, happens *editor.Sentences
	cells         [2]*cell
	faults        *faults
}

func newRow(g *grid) *row {
	owner := g.bench.owner
	r := &row{lead: editor.NewSentences(owner), happens: editor.NewSentences(owner), cells: [2]*cell{newCell(owner), newCell(owner)}, faults: newFaults()}
	r.lead.Bare = true
	var menu *widgets.Control
	menu = widgets.NewControl(func(p *paint.Pen, box paint.Box) fyne.Size {
		p.Icon(box.Square(theme.Scaled(16)), theme.IconMenu, theme.Colors().Muted)
		p.Spot("Row menu", box, func() {
			widgets.Menu(menu, slice.Map(r.shown.Menu, func(action workshop.Action) widgets.Action {
				return widgets.Titled(action.Label, func() { g.bench.act(action, r.shown.Name) })
			})...)
		})
		return fyne.NewSquareSize(menuWidth())
	})
	rule := paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		p.Fill(paint.Box{W: box.W, H: 1}, theme.Colors().Line, 0)
		return fyne.NewSize(0, 1)
	})
	r.Init(r, paint.Spaced(paint.Tight, rule, container.New(&g.columns, r.lead, r.cells[0], r.cells[1], r.happens, menu), r.faults))
	return r
}

func (r *row) set(shown *workshop.Row) {
	r.shown = shown
	r.lead.Set(shown.Lead)
	for i, c := range r.cells {
		if paint.SetVisible(c, i < len(shown.Cells)); i < len(shown.Cells) {
			c.piece = &shown.Cells[i]
			c.Refresh()
		}
	}
	r.happens.Set(shown.Happens)
	r.faults.set(shown.Faults)
}

// cell is a text that fills its column, and is typed in a popover.
type cell struct {
	widgets.Control
	piece *form.Piece
}

func newCell(owner *editor.Owner) *cell {
	c := &cell{}
	c.Init(c, func(p *paint.Pen, box paint.Box) fyne.Size {
		if c.piece == nil {
			return fyne.Size{}
		}
		return fyne.NewSize(0, owner.PaintProse(p, c, box, *c.piece))
	})
	return c
}
