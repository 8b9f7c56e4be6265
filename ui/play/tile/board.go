// Package tile shows the figures of any game's table as tiles that hold enough to roll from.
package tile

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Board keeps a tile for each figure. The screen places its two lists, and decides what a click means.
type Board struct {
	Heroes, Enemies *widgets.List[*Tile]
	// OnPick takes a click on a figure.
	OnPick func(id string)
	// OnMenu takes a click on a figure's Health, a part of its tile.
	OnMenu func(tile fyne.CanvasObject, part paint.Box, id string)
	// InRows has the tiles fill row after row, all as wide as a hero's, so that a newcomer moves no other.
	InRows bool

	host         screen.Host
	table        *sheet.Table
	aim          Aim
	pane         fyne.Size
	heroLanes    func(count int) []int
	heroesRoomy  bool
	enemiesRoomy bool
	// followed is the acting figure that was last brought into view.
	followed string
}

// Aim is the figures of an attack that is being set up, by id. Either may be empty.
type Aim struct {
	Attacker, Target string
	// Chosen are those that have been picked so far in answer to a question.
	Chosen []string
	// Sought, if set, reports whether a figure is one of the answers to a question.
	Sought func(id string) bool
}

func (a Aim) rings(id string) bool {
	return id == a.Attacker || id == a.Target || slices.Contains(a.Chosen, id)
}

// NewBoard makes an empty board.
func NewBoard(host screen.Host) *Board {
	b := &Board{host: host}
	create := func() *Tile { return newTile(b) }
	b.Heroes = widgets.NewList(paint.Lanes(
		func(width float32) int { return lanesIn(width, b.heroesRoomy, 205, 188) },
		func(i, count int) int {
			if b.InRows {
				return i % count
			}
			return b.heroLanes(count)[i]
		}), create)
	b.Enemies = widgets.NewList(paint.Lanes(
		func(width float32) int {
			if b.InRows {
				return lanesIn(width, b.enemiesRoomy, 205, 188)
			}
			return lanesIn(width, b.enemiesRoomy, 175, 136)
		},
		func(i, count int) int { return i % count }), create)
	return b
}

// lanesIn takes the usual width of a dense tile, and the least that is worth a second lane.
func lanesIn(width float32, roomy bool, usual, least float32) int {
	if roomy {
		usual, least = 250, 250
	}
	fit := func(each float32) int { return int(width / theme.Scaled(each)) }
	return max(fit(usual), min(fit(least), 2), 1)
}

// Show brings the tiles up to date. Only those that have changed are painted again.
func (b *Board) Show(table *sheet.Table, aim Aim) {
	b.table, b.aim, b.heroLanes = table, aim, bandLanes(table)
	b.heroesRoomy, b.enemiesRoomy = b.roomy()
	widgets.Fill(b.Heroes, table.Heroes, func(t *Tile, p *sheet.Piece) { t.set(b.faceOf(p, b.heroesRoomy)) })
	widgets.Fill(b.Enemies, table.Seats, func(t *Tile, p *sheet.Piece) { t.set(b.faceOf(p, b.enemiesRoomy)) })
}

// Fit has the tiles use the room, given the size of the pane that the heroes are in.
func (b *Board) Fit(pane fyne.Size) {
	if b.pane = pane; b.table == nil {
		return
	}
	if heroes, enemies := b.roomy(); heroes != b.heroesRoomy || enemies != b.enemiesRoomy {
		b.Show(b.table, b.aim)
		paint.Relayout(b.Heroes)
		paint.Relayout(b.Enemies)
	}
}

// Follow scrolls to the figure whose go it is, once for each. Call it when the lists have been placed.
func (b *Board) Follow() {
	var acting string
	for _, t := range slices.Concat(b.Heroes.Rows(), b.Enemies.Rows()) {
		if !t.face.acting {
			continue
		}
		if acting = t.face.id; acting != b.followed {
			widgets.Reveal(t)
		}
	}
	b.followed = acting
}

// roomy says which sides have the room for larger tiles. Enemies come and go, so
// theirs are large only where a dozen would fit. The heroes leave room under them.
func (b *Board) roomy() (heroes, enemies bool) {
	const dozen, row, foot = 12, 125, 170
	lanes := lanesIn(b.pane.Width-paint.Gap, true, 0, 0)
	rows := float32((b.party() + lanes - 1) / lanes)
	return b.pane.Height >= theme.Scaled(rows*row+foot),
		b.pane.Width >= theme.Scaled(640) && b.pane.Height >= theme.Scaled(dozen/2*row) && len(b.table.Seats) <= dozen
}

// uncrowded is the most heroes whose tiles can each spare a line for a second weapon.
const uncrowded = 6

// party counts the heroes who began the game, so that a latecomer changes no other's tile.
func (b *Board) party() int {
	return slice.CountFunc(b.table.Heroes, func(p *sheet.Piece) bool { return !cameLate(b.table, p) })
}

// cameLate reports whether a hero joined the game after its first enemy.
func cameLate(table *sheet.Table, hero *sheet.Piece) bool {
	return slices.ContainsFunc(table.Figures[:slices.Index(table.Figures, hero)], func(p *sheet.Piece) bool { return !p.Hero })
}

// FocusNext gives the keyboard to a side's next tile, passing over the places that enemies have left.
func FocusNext(side *widgets.List[*Tile]) {
	widgets.FocusNext(slice.Filter(side.Rows(), func(t *Tile) bool { return t.face.hero || !t.face.out() }))
}

// aimsAt reports whether a click on a figure would make it the target, or the answer.
func (b *Board) aimsAt(id string) bool {
	if b.aim.Sought != nil && b.aim.Sought(id) {
		return true
	}
	attacker, other := b.table.Piece(b.aim.Attacker), b.table.Piece(id)
	return b.aim.Target == "" && attacker != nil && other != nil && attacker.Opposes(other)
}

// bandLanes shares the heroes among lanes, in order. It keeps a band in one lane where
// that leaves them about even. Latecomers move nobody aside: each joins the shortest lane.
func bandLanes(table *sheet.Table) func(count int) []int {
	const companion, leader = 2, 3
	weights, total := make([]int, len(table.Heroes)), 0
	for i, p := range table.Heroes {
		if !cameLate(table, p) {
			weights[i] = companion
		}
		if p.Leader {
			weights[i] = leader
		}
		total += weights[i]
	}
	return func(count int) []int {
		lanes, before := make([]int, len(weights)), 0
		for start := 0; start < len(weights); {
			end, weight := start+1, weights[start]
			for ; end < len(weights) && !table.Heroes[end].Leader; end++ {
				weight += weights[end]
			}
			if !table.Heroes[start].Leader || weight*count > total+2*count {
				end, weight = start+1, weights[start]
			}
			for ; start < end; start++ {
				lanes[start] = min(count*max(2*before+weight-1, 0)/max(2*total, 1), count-1)
			}
			before += weight
		}
		loads := make([]int, count)
		for i, lane := range lanes {
			loads[lane] += weights[i]
		}
		for _, p := range table.Figures { // in the order of their coming
			if i := slices.Index(table.Heroes, p); i >= 0 && weights[i] == 0 {
				lanes[i] = slices.Index(loads, slices.Min(loads))
				loads[lanes[i]] += companion
			}
		}
		return lanes
	}
}
