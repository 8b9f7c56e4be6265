package view

import (
	"fmt"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
)

// Secrets is one side's private business, for that player's eyes only.
type Secrets struct {
	// Bands and Sizings are what it chooses from to roll its strength. Fullest is the likeliest band.
	Bands   []Candidate
	Fullest string
	Sizings []Sizing
	// The rest is set once strength has been rolled.
	Strength  string
	Allowance int
	Missions  []Mission
	// Sealed and Force are set once the plans are.
	Sealed *Mission
	Force  sheet.Band
	// Key is its markers, until the whole force is shown.
	Key *sheet.Markers
}

// Candidate is a band that a side might send.
type Candidate struct {
	Named
	Points *Points
	Barred error
}

// Mission is an order, and why it cannot be taken.
type Mission struct {
	// Summary is its Text and its Scoring. Objective labels something that the player must name.
	ID, Name, Text, Summary, Objective string
	Scoring                            []sheet.Fact
	Barred                             error
}

func mission(o *catalog.Order, barred error) Mission {
	return Mission{o.ID, o.Name, o.Text, o.Summary(), o.Objective, o.Facts(), barred}
}

// Sizing is a table that strength can be rolled on.
type Sizing struct {
	ID, Name, Text string
	Dice           int
}

// Secrets is the only view of what a side has rolled and chosen before it is revealed.
func (b Battle) Secrets(side string) Secrets {
	f, err := b.battle.Force(side)
	if err != nil {
		return Secrets{}
	}
	s, most := Secrets{}, -1
	for _, t := range slice.Map(f.Muster().Sizings, b.catalog.Sizing) {
		s.Sizings = append(s.Sizings, Sizing{t.ID, t.Name, t.Text, t.Dice()})
	}
	for _, band := range b.rosters.Side(f.Side).Bands() {
		if s.Bands = append(s.Bands, Candidate{Named{band.ID, band.Name}, b.points(band), band.Fit()}); band.Spent() > most && band.Fit() == nil {
			s.Fullest, most = band.ID, band.Spent()
		}
	}
	if len(f.Dice) == 0 {
		return s
	}
	s.Strength = fmt.Sprintf("%s fights at %s. Its victory points count %d%%.", f.Band().Name, f.Strength(), f.Adjustment())
	s.Allowance = f.Allowance()
	s.Missions = slice.Map(f.Muster().Orders, func(id string) Mission { return mission(b.catalog.Order(id), f.CanOrder(id)) })
	if len(s.Missions) > 1 {
		s.Missions = append(s.Missions, mission(&leftToDice, nil))
	}
	if f.Sealed {
		s.Sealed, s.Force = new(mission(f.Mission(), nil)), b.forceSheet(f)
		s.Sealed.Name, s.Key = f.MissionName(), b.key(f.Side)
	}
	return s
}

var leftToDice = catalog.Order{ID: command.RandomOrder, Name: "Let the dice choose", Text: "Look at your orders afterwards to learn which it is."}

// Forced is the id of the only mission that the side can take, if there is no choice.
func (s Secrets) Forced() string {
	if open := slice.Filter(s.Missions, func(m Mission) bool { return m.Barred == nil && m.ID != command.RandomOrder }); len(open) == 1 {
		return open[0].ID
	}
	return ""
}

// Lineup is what orders would field, before they are sealed.
type Lineup struct {
	Points int
	Barred error
	// Roster is the band's models, each barred if it cannot be left behind.
	Roster, Hires []Offer
}

// Lineup tries out a side's choice of models.
func (b Battle) Lineup(c command.GiveOrders) Lineup {
	plan, err := b.battle.Plan(c.Side)
	if err != nil {
		return Lineup{Barred: err}
	}
	plan, err = plan.Try(c)
	return Lineup{
		Points: plan.Fielded().Worth(), Barred: err,
		Roster: slice.Map(plan.Band().All(), func(m roster.Model) Offer {
			return Offer{Card: b.modelCard(m), Price: roster.Models{m}.Worth(), Barred: battle.CanBench(m)}
		}),
		Hires: slice.Map(c.Hire, func(id string) Offer { return Offer{Card: b.profileCard(id), Price: plan.HirePrice(id)} }),
	}
}

// Hirelings lists what could be added to a side's choice of models.
func (b Battle) Hirelings(c command.GiveOrders) []ArmyList {
	plan, err := b.battle.Plan(c.Side)
	if err != nil {
		return nil
	}
	plan, _ = plan.Try(c) // Lineup gives the refusal
	return b.armyLists(plan.Band(), func(profile string) Offer {
		return Offer{Price: plan.HirePrice(profile), Barred: plan.CanHire(profile)}
	})
}
