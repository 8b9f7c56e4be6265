package tile

import (
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// face is what a tile shows. The zero face is an empty place.
type face struct {
	sheet.Tile
	id, name, fate string
	// number is an enemy's, and title the rest of its name.
	number, title string
	mark          string // its colour and label, in words
	band          string // only if that tells it from a namesake
	colour        sheet.Colour
	place         sheet.Place
	maxHealth     int
	conditions    []sheet.Entry
	powers        []sheet.Entry
	opponents     []string // by name

	hero, leader, token  bool
	ticks, acted, acting bool
	aimed, roomy         bool
	// crowded has a hero's weapons share a line, though their names are cut.
	crowded bool
}

func (b *Board) faceOf(p *sheet.Piece, roomy bool) face {
	if p == nil {
		return face{roomy: roomy}
	}
	f := face{
		Tile: p.Tile(), id: p.ID, name: p.Name, fate: p.Fate(), colour: p.Colour, place: p.Place, maxHealth: p.MaxHealth,
		mark: p.Mark(), band: p.Band,
		conditions: p.Conditions, powers: p.Powers, hero: p.Hero, leader: p.Leader, token: p.Token,
		ticks: p.Tick.Command != nil, acted: p.Acted, acting: p.Acting, aimed: b.aim.rings(p.ID), roomy: roomy,
	}
	f.title, f.number = p.Numbered()
	f.crowded = !roomy && b.party() > uncrowded
	f.opponents = slice.Map(b.table.Opponents(p), func(other *sheet.Piece) string { return other.Name })
	return f
}

func (f *face) out() bool { return f.place != sheet.OnTable }
