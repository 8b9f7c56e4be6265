package pdf

import (
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

const memorialPad = 9.0

// memorial is a framed page for the fallen, or several that are equally full.
// Where the last page has little on it, the frame takes the rest of that.
func memorial(b *page.Book, fallen []sheet.Life) {
	if len(fallen) == 0 {
		return
	}
	c := b.Full().Narrowed(2 * memorialPad)
	heading := page.Join(c.Centred(ink.Title.Sized(26).Of("The fallen")), ornament(c), page.Space(4))
	frame := heading.Height() + 2*memorialPad
	if b.Filled() > 0.4 || stones(c, fallen, b.Room()-frame).Height() > b.Room()-frame && b.Filled() > 0.25 {
		b.NewPage()
	}
	for rest := stones(c, fallen, b.Room()-frame); len(rest) > 0; {
		room := b.Room() - frame
		if pages := int(rest.Height()/room) + 1; pages > 1 {
			room = min(room, rest.Height()/float64(pages)+25)
		}
		var head page.Flow
		head, rest = rest.TakeSome(room)
		edge := geom.NewRect(b.Body.X, b.Y, b.Body.W, b.Room())
		b.Place(page.Drawing(0, func(p *ink.Pen, _, _ float64) {
			p.Box(edge, ink.Stroked(ink.Black, 1.1))
			p.Box(edge.Inset(2), ink.Thin)
		}), edge.X, edge.Y)
		b.Place(page.Join(heading, head), edge.X+memorialPad, edge.Y+memorialPad+(edge.H-frame-head.Height())*0.4)
		b.Advance(edge.H, len(rest) > 0)
	}
}

// stones gives the fallen the largest portraits that fit a height, and failing all, a plain list.
func stones(c page.Column, fallen []sheet.Life, room float64) page.Flow {
	const gap = 6.0
	for _, layout := range []struct {
		across      int
		side, scale float64
	}{{1, 95, 1.5}, {1, 62, 1.3}, {2, 56, 1.2}, {2, 40, 1.1}, {3, 34, 1}, {3, 24, 0.95}, {4, 22, 0.85}} {
		if len(fallen) > layout.across*4 || len(fallen) < layout.across {
			continue
		}
		cell := c.Share(layout.across, gap).Scaled(layout.scale)
		var rows []page.Flow
		for row := range slices.Chunk(fallen, layout.across) {
			rows = append(rows, c.CentredRow(layout.across, gap, slice.Map(row, func(l sheet.Life) page.Flow { return stone(cell, l, layout.side) })))
		}
		if all := page.Spaced(gap, rows...); all.Height() <= room {
			return all
		}
	}
	return c.Grid(2, gap, 3, slice.Map(fallen, func(l sheet.Life) page.Flow {
		if !l.Leader {
			l.Deeds, l.Notes = nil, ""
		}
		return besidePortrait(c.Share(2, gap).Scaled(0.92), l.Portrait, 13, func(c page.Column) page.Flow { return lifeText(c, l) })
	}))
}

func stone(c page.Column, l sheet.Life, side float64) page.Flow {
	return page.Join(
		portraitOf(l.Portrait, side).Indented((c.Width-side)/2), page.Space(2),
		c.Centred(ink.Heading.Sized(14).Of(l.Name)), c.Centred(ink.Aside.Sized(9).Of(l.Kind)),
		c.Centred(ink.Story.Of(l.Fate)), c.Centred(ink.Strong.Of(l.Record)),
		page.Join(slice.Map(l.Deeds, func(deed sheet.Fact) page.Flow {
			return c.Centred(ink.Aside.Of(deed.Label+". "), ink.Body.Of(deed.Value))
		})...),
		c.Centred(ink.Story.Sized(9).In(ink.Dark).Of(l.Notes)),
	)
}
