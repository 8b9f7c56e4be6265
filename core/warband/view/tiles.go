package view

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/table"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
)

// tile has the stats that are rolled afresh each time, and the player's notes, among its rules.
func (b Battle) tile(f *scenario.Figure) sheet.Tile {
	card, m := b.Card(f), b.battle.Model(f)
	card.Traits = slice.Filter(card.Traits, func(e sheet.Entry) bool { // those bear only on recruiting
		return !b.catalog.Trait(e.ID).Rare && !b.catalog.Trait(e.ID).Unique
	})
	tile := sheet.TileOf(card)
	tile.Keyed = true
	tile.Stats = slice.Filter(tile.Stats, func(v stat.Value) bool { return v.ID != b.catalog.Health })
	for _, def := range b.catalog.Stats {
		if dice := m.Type.Rolled[def.ID]; dice != "" {
			tile.Passives = slices.Insert(tile.Passives, 0, sheet.Entry{Name: def.Name + " " + dice, Text: "Rolled each time."})
		}
	}
	if card.Notes != "" {
		tile.Passives = append(tile.Passives, sheet.Entry{Name: "Notes", Text: card.Notes, Unnamed: true})
	}
	if f.Place == sheet.OnTable && b.run.Game.Playing() == nil {
		tile.Wounds, tile.Exits = woundKeys(f), b.exitKeys(f)
	}
	return tile
}

// woundKeys stop short of the last wound, which is one of the ways off the table.
func woundKeys(f *scenario.Figure) (keys []sheet.Action) {
	const most = 8
	for n := 1; n < f.Health && n <= most; n++ {
		keys = append(keys, sheet.Action{Label: strconv.Itoa(-n), Command: table.ChangeHealth{Figure: f.ID, By: -n}})
	}
	return keys
}

// exitKeys read on from the first, as "Out", "by Ada". Where they name a creature's killers, it
// nearly always falls to one of them, so "Out" asks which.
func (b Battle) exitKeys(f *scenario.Figure) []sheet.Action {
	const fewKillers = 4
	if !b.catalog.Style.Turns {
		return slice.Map(b.catalog.Style.Exits[:2], func(exit Exit) sheet.Action { return table.Move(f, exit.Label, exit.To) })
	}
	keys, killers := []sheet.Action{{Label: "Out", Command: command.TakeOut{Figure: f.ID}}}, b.battle.Killers(f)
	if len(killers) == 0 {
		return keys
	}
	if len(killers) > fewKillers || len(gather(killers, func(a, b *scenario.Figure) bool { return a.Side == b.Side })) < len(killers) {
		return append(keys, outOfAction(f, "by a "+b.commonRole(killers)))
	}
	if !f.Hero {
		keys[0] = outOfAction(f, "Out")
	}
	return append(keys, slice.Map(killers, func(killer *scenario.Figure) sheet.Action {
		return sheet.Action{Label: "by " + b.battle.Model(killer).Called(), Command: command.TakeOut{Figure: f.ID, By: killer.ID}}
	})...)
}

// commonRole names a role that all the figures have, itself or as a tag.
func (b Battle) commonRole(figures []*scenario.Figure) string {
	for _, role := range b.catalog.Roles {
		if !slices.ContainsFunc(figures, func(f *scenario.Figure) bool { return !slices.Contains(f.Tags, role.ID) }) {
			return role.Name
		}
	}
	return "rival"
}

// outOfAction goes on to ask who did it. Each wound on a creature can earn experience.
func outOfAction(f *scenario.Figure, label string) sheet.Action {
	if !f.Hero && f.Health > 0 {
		return sheet.Action{Label: label, Command: table.ChangeHealth{Figure: f.ID, By: -f.Health}}
	}
	return table.Move(f, label, sheet.Down)
}

// Tiles is one side's pieces, for a place that is headed by its name. Those of a group to whom
// nothing has happened share the piece of the last, which keeps the tick of the first.
func (b Battle) Tiles(t *sheet.Table, side string) (tiles []*sheet.Piece) {
	force, none := b.battle.Force(side)
	if none != nil || len(t.Figures) == 0 {
		return nil
	}
	pieces := slice.Map(force.At(sheet.Places...), func(f *scenario.Figure) *sheet.Piece { return t.Piece(f.ID) })
	plain := func(p *sheet.Piece) bool { return b.battle.GroupOf(b.run.Game.FigureByID(p.ID)) != "" }
	var apart []*sheet.Piece
	for _, like := range gather(pieces, func(a, b *sheet.Piece) bool {
		return roster.ModelID(a.ID) == roster.ModelID(b.ID) && plain(a) && plain(b)
	}) {
		tile, first, m := *like[len(like)-1], like[0], b.battle.Model(b.run.Game.FigureByID(like[0].ID))
		tile.Name = strings.TrimSuffix(tile.Name, " ("+force.Name()+")")
		if len(like) > 1 {
			tile.Name, tile.Tick, tile.Acted = text.Times(m.Called(), len(like)), first.Tick, first.Acted
		}
		if member, found := b.rosters.MemberByID(m.ID); found && strings.HasSuffix(tile.Name, " ("+member.Band.Name+")") {
			tile.Band = member.Band.Name
		}
		if slices.ContainsFunc(tiles, func(p *sheet.Piece) bool { return roster.ModelID(p.ID) == m.ID }) {
			apart = append(apart, &tile)
		} else {
			tiles = append(tiles, &tile)
		}
	}
	return append(tiles, apart...)
}

// Creature is a kind whose stats the players enter from their rulebook.
type Creature struct {
	Named
	Stats map[string]int
}

// Creatures lists the scenario's that take stats, and those of any other kind on the table.
func (b Battle) Creatures() (kinds []Creature) {
	ids := slices.Clone(b.run.Def().Enemies)
	if b.run.Game != nil {
		ids = append(ids, slice.Map(b.run.Game.Figures, func(f *scenario.Figure) string { return f.Profile })...)
	}
	for _, id := range slice.Distinct(ids) {
		if b.rosters.TakesStats(id) {
			kinds = append(kinds, Creature{Named{id, b.rosters.Profile(id).Name}, maps.Clone(b.rosters.CreatureStats(id))})
		}
	}
	return kinds
}
