package page

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/table"
	"rangerbook/core/text"
)

// tile is one figure, with enough to roll from.
type tile struct {
	*sheet.Piece
	Face                   sheet.Tile
	Title, Number, Passive string
	Opponents              string
	Stats                  []stat.Value
	Out                    bool
	// Open leads to its menu, and Wound to its Health.
	Open, Wound string
	Tick        *control
	Powers      []power
	Keys        []control
}

type power struct {
	sheet.Entry
	Href string
}

func (p *page) tile(piece *sheet.Piece) tile {
	t := tile{
		Piece: piece, Face: piece.Tile(), Out: piece.Place != sheet.OnTable,
		Open: p.at.opening(figureMenuCard, piece.ID).String(), Wound: p.at.opening(healthCard, piece.ID).String(),
		Opponents: strings.Join(slice.Map(p.table.Opponents(piece), func(o *sheet.Piece) string { return o.Name }), ", "),
	}
	t.Title, t.Number = piece.Numbered()
	t.Passive, _ = t.Face.PassiveWords()
	t.Passive = strings.ReplaceAll(t.Passive, "\u00a0", " ") // a tile is too narrow to keep each name whole
	t.Stats, t.Face.Weapons = t.Face.KnownStats(), t.Face.NotableWeapons()
	if piece.Tick.Command != nil {
		tick := p.send(piece.Tick, p.at.closed())
		tick.Label, tick.Switch, tick.On = piece.Name+" has acted", true, piece.Acted
		t.Tick = &tick
	}
	t.Keys = p.sendEach(slice.Filter(t.Face.Keys(), p.mayDo), p.at.closed())
	for i, e := range piece.Powers {
		t.Powers = append(t.Powers, power{e, p.at.opening(powerCard, piece.ID).withNumber("power", i).String()})
	}
	return t
}

// piecesOf lists a seat's tiles.
func (p *page) piecesOf(seat sheet.Seat) []*sheet.Piece {
	switch {
	case p.table == nil:
		return nil
	case p.rangers:
		return slice.Filter(p.table.Heroes, func(h *sheet.Piece) bool { return h.Place != sheet.Away && slices.Contains(seat.Figures, h.ID) })
	}
	return p.View.Warband().Battle.Tiles(p.table, seat.ID)
}

// heroes shows each seat that is his, or else each that is not.
func (p *page) heroes(his bool) (blocks []block) {
	for _, seat := range p.View.Seats() {
		if p.Player.Holds(seat.ID) == his {
			tiles, party := slice.Map(p.piecesOf(seat), p.tile), sides{p}.party(seat.ID)
			blocks = slices.Concat(blocks, party, sides{p}.tray(seat.ID), when(len(tiles) > 0, block{Heading: p.bandName(seat, party), Tiles: tiles}))
		}
	}
	return blocks
}

// guests are the heroes of nobody's band, whom anybody can move.
func (p *page) guests() []block {
	if p.table == nil {
		return nil
	}
	seats := p.View.Seats()
	guests := slice.Filter(p.table.Heroes, func(h *sheet.Piece) bool {
		return h.Place != sheet.Away && !slices.ContainsFunc(seats, func(s sheet.Seat) bool { return slices.Contains(s.Figures, h.ID) })
	})
	return when(len(guests) > 0, block{Heading: "With the party", Tiles: slice.Map(guests, p.tile)})
}

func (p *page) bandName(seat sheet.Seat, party []block) string {
	switch {
	case party != nil: // which has its name already
		return ""
	case p.rangers:
		return seat.Name + "'s band"
	}
	return seat.Name
}

func (p *page) band() []block {
	if !p.playing {
		return slices.Concat(p.owing(), growth{p}.offers(), p.glances())
	}
	var advice string
	if p.table != nil {
		advice = p.table.Advice
	}
	blocks := slices.Concat([]block{{Aside: advice, Entries: p.View.Lasting()}}, sides{p}.grid(), p.heroes(true), p.guests())
	if p.rangers {
		blocks = append(blocks, p.heroes(false)...)
	}
	return blocks
}

// enemies includes the other players, in the games where they are rivals.
func (p *page) enemies() (blocks []block) {
	if !p.rangers {
		blocks = p.heroes(false)
	}
	if p.table == nil {
		return blocks
	}
	// The fallen keep their places, so that no tile moves under a finger.
	seated := slice.Filter(p.table.Seats, func(e *sheet.Piece) bool { return e != nil })
	blocks = append(blocks, when(p.rangers || len(seated) > 0, block{
		Heading: text.CountOf(len(p.table.Enemies), "enemy", "enemies"), Tiles: slice.Map(seated, p.tile),
	})...)
	gone := slice.Map(slice.Filter(p.table.Removed, func(e *sheet.Piece) bool { return !slices.Contains(seated, e) }), func(e *sheet.Piece) control {
		return link(e.Name, p.at.opening(figureMenuCard, e.ID)).noted(e.Fate(), "").as("quiet")
	})
	if p.takesTurns() && (p.rangers || len(p.table.Bestiary()) > 0) {
		gone = slices.Insert(gone, 0, link(sheet.LabelAddEnemies, p.at.opening(bestiaryCard, "")).pictured("plus"))
	}
	if heroes, enemies := (menus{p}).woundable(); p.playing && len(heroes)+len(enemies) > 1 {
		gone = slices.Insert(gone, 0, link(sheet.LabelWoundSeveral, p.at.opening(woundsCard, "")))
	}
	return append(blocks, section("", chips, gone)...)
}

func (p *page) bestiary(string) *card {
	if !p.takesTurns() {
		return nil
	}
	return &card{Title: sheet.LabelAddEnemies, Caption: "One for each tap", Blocks: section("", names, slice.Map(p.table.Bestiary(), func(c sheet.Creature) control {
		add := p.do(c.Name, table.AddEnemies{Profile: c.ID, Count: 1}, p.at)
		if there := slice.CountFunc(p.table.Enemies, func(e *sheet.Piece) bool { return e.Profile == c.ID }); there > 0 {
			add.Note = fmt.Sprint("×", there)
		}
		return add
	}))}
}

func (p *page) allThings() []sheet.Thing {
	switch {
	case !p.playing || p.table == nil:
		return nil
	case p.table.Treasure != nil:
		return append(slices.Clone(p.table.Things), *p.table.Treasure)
	}
	return p.table.Things
}

func (p *page) things() []block {
	if p.table == nil {
		return []block{{Aside: "Each side plans in secret, on its own phone."}}
	}
	things := slice.Map(p.allThings(), func(t sheet.Thing) control {
		c := link("", p.at.opening(thingCard, t.ID))
		if t.Party {
			c = p.send(t.Tries()[0], p.told())
		}
		c.Label = t.Title()
		return c.noted(t.Remaining(), t.Summary())
	})
	var claims []sheet.Action
	if p.rangers { // elsewhere an objective is earned by one model, as a thing to try
		claims = p.table.Objectives
	}
	return slices.Concat(section("", chips, p.sendEach(p.table.Deeds, p.told())),
		section(sheet.LabelThingsToTry, rows, things), when(len(things) == 0, block{Heading: sheet.LabelThingsToTry, Aside: "There is nothing to try just now."}),
		section(sheet.LabelClaimObjective, rows, p.sendEach(claims, p.told())), p.experience())
}

func (p *page) experience() []block {
	return when(len(p.table.Experience) > 0, block{Heading: sheet.LabelExperienceSoFar, Facts: p.table.Experience})
}

// thing asks who tries it, among his own.
func (p *page) thing(id string) *card {
	t, found := first(p.allThings(), func(t sheet.Thing) bool { return t.ID == id })
	if !found {
		return nil
	}
	tries := slice.Filter(t.Tries(), p.mayDo)
	return &card{Title: t.Label + ": who?", Blocks: slices.Concat(
		[]block{{Aside: t.Text, Text: t.Stakes}}, section("", rows, p.sendEach(tries, p.told())),
		when(len(tries) == 0, block{Warning: cmp.Or(text.Sentence(p.table.Waiting), "Nobody in your band can try it.")}))}
}
