package view

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/scoring"
)

// Battle is the page of the game in hand.
type Battle struct {
	cards
	battle *battle.Battle
	after  *scoring.Aftermath
}

// Party is what everybody may know of one side.
type Party struct {
	Side, Name string
	// Sealed is set once its plans are made, and Waits says why they cannot be now.
	Sealed bool
	Waits  error
	// Hides is set while it has a secret left.
	Hides bool
	// Strength, Mission and Aim are empty until they are revealed.
	Strength, Mission, Aim string
	// Each action is nil unless it is on offer. Cost is what a Retreat would mean.
	RevealForce, RevealMission, Retreat *sheet.Action
	Cost                                string
	// Standing counts those of its Figures that are on the table.
	Standing, Figures int
	Ranks             []Rank
}

// State says how far it has planned, and then how many of it still stand.
func (p Party) State() string {
	switch {
	case !p.Sealed:
		return "To plan"
	case p.Figures == 0:
		return "Sealed"
	}
	return fmt.Sprintf("%d of %d", p.Standing, p.Figures)
}

// Parties lists the sides.
func (b Battle) Parties() []Party { return each(b.battle.Forces(), b.party) }

func (b Battle) party(f battle.Force) Party {
	figures, playing := f.At(sheet.Places...), b.run.Game.Playing() == nil
	p := Party{
		Side: f.Side, Name: f.Name(), Sealed: f.Sealed, Waits: b.run.Idle(), Hides: !f.Shown || !f.Told,
		Standing: len(f.At(sheet.OnTable)), Figures: len(figures), Ranks: b.ranks(figures),
	}
	if f.Shown && len(f.Dice) > 0 {
		p.Strength = f.Band().Name + ", at " + f.Strength()
	}
	if f.Retreated {
		p.Mission, p.Aim = f.StandingOrder().Name, f.StandingOrder().Text
	} else if f.Told {
		p.Mission, p.Aim = f.MissionName(), f.Mission().Text
	}
	if playing && !f.Shown {
		p.RevealForce = &sheet.Action{Label: "Reveal force", Command: command.Reveal{Side: f.Side}}
	}
	if playing && !f.Told {
		p.RevealMission = &sheet.Action{Label: "Reveal mission", Command: command.Reveal{Side: f.Side, Mission: true}}
	}
	if way := f.WayOut(); playing && way != nil && !f.Retreated {
		p.Retreat, p.Cost = &sheet.Action{Label: way.Name, Command: command.Retreat{Side: f.Side, Abandon: true}}, way.Text
	}
	return p
}

// Rank is a run of figures. Those that are alike share a heading, and go by their numbers.
type Rank struct {
	Heading string
	Figures []Named
}

// ranks puts the figures that are one of a kind first, and then each group of like ones.
func (b Battle) ranks(figures []*scenario.Figure) []Rank {
	type place struct {
		heading     string
		alone, rank Named
	}
	places := each(figures, func(f *scenario.Figure) place {
		m := b.battle.Model(f)
		p := place{alone: Named{f.ID, f.Name}}
		if b.battle.FreeForAll() {
			p.alone = named(m)
		}
		if f.Profile != "" {
			stats := " · " + strings.Join(each(b.Card(f).Stats, func(v stat.Value) string { return v.Name[:1] + v.String() }), " ")
			if number, numbered := strings.CutPrefix(f.Name, m.Type.Name+" "); numbered {
				p.heading, p.rank = m.Type.Name+stats, Named{f.ID, number}
			}
			p.alone.Name += stats
		}
		return p
	})
	ranks := []Rank{{}}
	for _, group := range gather(places, func(a, b place) bool { return a.heading != "" && a.heading == b.heading }) {
		if len(group) == 1 {
			ranks[0].Figures = append(ranks[0].Figures, group[0].alone)
		} else {
			ranks = append(ranks, Rank{group[0].heading, each(group, func(p place) Named { return p.rank })})
		}
	}
	return slices.DeleteFunc(ranks, func(r Rank) bool { return len(r.Figures) == 0 })
}

// Creatures is one kind of creature, and those of it that are on the table.
type Creatures struct {
	Card    sheet.Figure
	Figures []Named
}

// Creatures lists each kind on the table.
func (b Battle) Creatures() []Creatures {
	all := b.run.Query().Matching(&script.Filter{Who: script.Enemies}, scenario.Context{})
	return each(gather(all, func(a, b *scenario.Figure) bool { return a.Profile == b.Profile }), func(kind []*scenario.Figure) Creatures {
		card := b.profileCard(kind[0].Profile)
		card.MaxHealth = 0
		return Creatures{card, each(kind, func(f *scenario.Figure) Named { return Named{f.ID, "No." + strings.TrimPrefix(f.Name, card.Name)} })}
	})
}

// Card implements table.Figures.
func (b Battle) Card(f *scenario.Figure) sheet.Figure {
	card := b.card(b.battle.Model(f), f.Statuses, func(id string) []stat.Part { return b.run.Statuses().Parts(f, id) })
	card.Health, card.MaxHealth = f.Health, f.Max
	return card
}
