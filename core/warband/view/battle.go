package view

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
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
	// Unseen is set while its force is one of them. Figures then counts only those revealed.
	Unseen bool
	// Strength, Mission and Aim are empty until they are revealed.
	Strength, Mission, Aim string
	// Each action is nil unless it is on offer. Cost is what a Retreat would mean.
	RevealForce, RevealMission, Retreat *sheet.Action
	Cost                                string
	// Standing counts those of its Figures that are on the table.
	Standing, Figures int
	// Holds names what only one band can hold, such as the Advantage.
	Holds []string
}

// State says how far it has planned, and then how many of it still stand.
func (p Party) State() string {
	switch {
	case !p.Sealed:
		return "To plan"
	case p.Unseen:
		return "Sealed"
	}
	return strings.Join(append(slices.Clone(p.Holds), fmt.Sprintf("%d of %d", p.Standing, p.Figures)), " · ")
}

// Parties lists the sides.
func (b Battle) Parties() []Party { return slice.Map(b.battle.Forces(), b.party) }

func (b Battle) party(f battle.Force) Party {
	figures, playing := f.At(sheet.Places...), b.run.Game.Playing() == nil
	p := Party{
		Side: f.Side, Name: f.Name(), Sealed: f.Sealed, Waits: b.run.Idle(), Hides: !f.Shown || !f.Told, Unseen: !f.Shown,
		Standing: len(f.At(sheet.OnTable)), Figures: len(figures), Holds: b.soleItems(f),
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

func (b Battle) soleItems(f battle.Force) (names []string) {
	for _, item := range b.catalog.Items {
		if item.Sole && f.Shown && f.Band().Stash[item.ID] > 0 {
			names = append(names, item.Name)
		}
	}
	return names
}

// Card implements table.Figures.
func (b Battle) Card(f *scenario.Figure) sheet.Figure {
	card := b.card(b.battle.Model(f), shownStatuses(f), func(id string) []stat.Part { return b.run.Statuses().Parts(f, id) })
	card.Health, card.MaxHealth = f.Health, f.Max
	return card
}

// shownStatuses leaves a casualty's out. The figure keeps them, in case it is put back on the table.
func shownStatuses(f *scenario.Figure) []scenario.Status {
	if f.Place == sheet.Down || f.Place == sheet.Dead {
		return nil
	}
	return f.Statuses
}
