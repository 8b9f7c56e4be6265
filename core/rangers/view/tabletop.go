package view

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/turn"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/core/text"
)

// tabletop is what Rangers adds to the table of any game.
type tabletop struct {
	*Sheets
	play *play.Play
	turn *turn.Turn
}

func (v View) tabletop() tabletop {
	s := v.Sheets
	p := play.New(s.company, s.catalog, s.run)
	return tabletop{s, p, turn.New(s.run, s.catalog, s.roster, p.Attacks)}
}

// Tabletop implements campaign.Rules.
func (v View) Tabletop() *sheet.Table {
	top := v.tabletop()
	run := top.run
	t := table.View(run, top)
	piece := func(f *scenario.Figure) *sheet.Piece { return t.Piece(f.ID) }
	t.Number, t.Heroes, t.Enemies = top.company.Career.Games, slice.Map(top.heroes(), piece), slice.Map(top.figures.ActivationOrder(), piece)
	for _, p := range t.Heroes {
		p.Powers = top.roster.Powers(top.company.Hero(p.ID)).Entries()
	}
	for i, f := range run.Game.Figures {
		t.Figures[i].Tile = func() sheet.Tile { return top.tile(f) }
	}
	t.Tally = slice.Map(run.Tally().Lines(), scenario.Earned.Fact)
	t.Experience, t.XP = run.Tally().Summary()
	t.Bestiary = func() []sheet.Creature { return slices.Concat(v.Guide.bestiary(run.Def())) }
	if run.Game.Tokens > 0 {
		t.Treasure = &sheet.Thing{Label: pickUp, Left: run.Game.Tokens, Tries: func() []sheet.Action { return top.carriers(t.Heroes) }}
	}
	top.turn.Show(t)
	return t
}

// heroes lists the heroes' figures band by band, in order of initiative. A figure
// keeps its place when it leaves the table.
func (t tabletop) heroes() []*scenario.Figure {
	figures, order := t.run.Query().HeroesAt(sheet.Places...), t.figures.Initiative()
	rank := func(f *scenario.Figure) int { return slices.Index(order, t.company.Hero(f.Side)) }
	slices.SortStableFunc(figures, func(a, b *scenario.Figure) int { return rank(a) - rank(b) })
	return figures
}

const pickUp = "Pick up treasure"

func (t tabletop) carriers(heroes []*sheet.Piece) (tries []sheet.Action) {
	for _, p := range heroes {
		if p.Place == sheet.OnTable {
			tries = append(tries, sheet.Offer(t.play.Treasure, p.Name, play.CarryToken{Figure: p.ID}))
		}
	}
	return tries
}

// Card implements table.Figures.
func (t tabletop) Card(f *scenario.Figure) sheet.Figure { return t.Figure(f) }

// Offer implements table.Figures.
func (t tabletop) Offer(f *scenario.Figure, m *sheet.Menu) {
	for _, power := range t.roster.Powers(t.figures.HeroOf(f)).Entries() {
		use := sheet.Offer(t.play.Actions, "Use it", play.Use{Hero: f.ID, What: power.ID})
		use.Note = fmt.Sprintf("%d left", power.Uses-power.Spent)
		m.Powers = append(m.Powers, use)
	}
	switch {
	case f.Place != sheet.OnTable:
	case f.Hero:
		m.Actions = append(m.Actions, t.deeds(f)...)
	default:
		t.offerAdjusting(f, m)
		undone := fmt.Sprintf("%s: +%d XP", text.UpperFirst(script.Undoing(f.Tags)), f.XP)
		m.Actions = append(m.Actions, table.Move(f, undone, sheet.Down), table.Move(f, "Remove, no XP", sheet.Gone))
	}
	t.turn.Offer(f, m)
}

// deeds is what a hero on the table can do, beside attacking and using a power.
func (t tabletop) deeds(f *scenario.Figure) []sheet.Action {
	token := sheet.Offer(t.play.Treasure, pickUp, play.CarryToken{Figure: f.ID, Drop: f.Token})
	if f.Token {
		token.Label = "Drop treasure"
	}
	deeds := []sheet.Action{
		token, table.Move(f, "Exit the table", sheet.Exited), table.Move(f, "Downed", sheet.Down),
		sheet.Offer(t.play.Actions, "Swim", play.Feat{Figure: f.ID, Kind: play.FeatSwim}),
		t.measured(f, play.FeatJump, "Jump", " jumps", "Rough ground at either end"), t.measured(f, play.FeatFall, "Fall", " falls", ""),
	}
	deeds = slices.Concat(deeds, t.play.Actions.Trades(t.figures.HeroOf(f)), t.play.Actions.Unlocks(t.figures.HeroOf(f)))
	for _, enemy := range t.figures.ActivationOrder() {
		if t.figures.Profile(enemy).Horrific > 0 {
			deeds = append(deeds, sheet.Offer(t.play.Actions, "Face "+enemy.Name, play.Feat{Figure: f.ID, Kind: play.FeatNerve, Enemy: enemy.ID}))
		}
	}
	return deeds
}

// measured offers a feat that needs its distance.
func (t tabletop) measured(f *scenario.Figure, kind play.FeatKind, label, verb, rough string) sheet.Action {
	a := sheet.Offer(t.play.Actions, label, play.Feat{Figure: f.ID, Kind: kind})
	a.Ask = &sheet.Amount{Title: f.Name + verb, Label: "Whole inches", Usual: 4, Most: 36, Also: rough, Command: func(inches int, rough bool) sheet.Command {
		return play.Feat{Figure: f.ID, Kind: kind, Inches: inches, Rough: rough}
	}}
	return a
}
