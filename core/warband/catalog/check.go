package catalog

import (
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/script"
)

// Check tests every reference that the catalog makes, to itself and to the scenarios.
func (c *Catalog) Check(library *script.Library) error {
	k := checker{Catalog: c, library: library}
	for _, list := range c.Lists {
		for _, p := range list.Profiles {
			k.profile(p)
		}
	}
	for _, trait := range c.Traits {
		for id := range trait.NoWorseThan {
			k.need(c.HasStat(id), trait.ID, "stat", id)
		}
	}
	for _, item := range c.Items {
		k.need(item.Leaves == "" || library.Statuses[item.Leaves] != nil, item.ID, "status", item.Leaves)
	}
	for _, sizing := range c.Sizings {
		k.need(len(sizing.Rows) == SizingDie && !slices.ContainsFunc(sizing.Rows, oddRow), sizing.ID, "row for", "every roll")
	}
	for _, campaign := range c.Campaigns {
		k.campaignDef(campaign)
	}
	for _, stage := range c.stages {
		k.stageDef(stage)
	}
	return errors.Join(k.faults...)
}

func oddRow(row []int) bool { return len(row) != 1 && len(row) != SizingDie }

type checker struct {
	*Catalog
	library *script.Library
	faults  []error
}

func (k *checker) need(found bool, owner, kind, id string) {
	if !found {
		k.faults = append(k.faults, fmt.Errorf("%s: there is no %s %q", owner, kind, id))
	}
}

func (k *checker) profile(p Profile) {
	k.need(len(p.Stats) == 0 || len(p.Stats) == len(k.ShownStats()), p.ID, "number for", "every stat")
	k.need(p.ComesWith == "" || k.HasProfile(p.ComesWith), p.ID, "profile", p.ComesWith)
	for _, trait := range p.Traits {
		k.need(k.traits[trait] != nil, p.ID, "trait", trait)
	}
}

func (k *checker) lists(owner string, ids []string) {
	for _, id := range ids {
		k.need(k.List(id) != nil, owner, "list", id)
	}
}

func (k *checker) campaignDef(c Campaign) {
	k.need(k.library.Mission(c.ID) != nil, c.ID, "mission", c.ID)
	for _, id := range append(slices.Concat(c.Route...), c.Starts...) {
		k.need(k.library.Scenarios[id] != nil, c.ID, "scenario", id)
	}
	for _, side := range c.Sides {
		k.lists(c.ID, side.Lists)
	}
	for _, variant := range c.Variants {
		k.need(k.HasProfile(variant.Profile), c.ID, "profile", variant.Profile)
	}
}

func (k *checker) stageDef(s Stage) {
	k.need(k.library.Scenarios[s.ID] != nil, s.ID, "scenario", s.ID)
	k.need(s.Terrain == "" || k.library.Scripts[s.Terrain] != nil, s.ID, "script", s.Terrain)
	k.need(len(s.Musters) == 0 || len(s.Musters) == 2 && k.Style.Buys, s.ID, "battle without", "two musters and points")
	if def := k.library.Scenarios[s.ID]; def != nil {
		k.stagePlay(s, def)
	}
	for _, m := range s.Musters {
		k.lists(s.ID, m.Lists)
		k.need(len(m.Orders) > 0, s.ID, "order for", m.Side)
		k.need(m.Retreat == "" || k.Order(m.Retreat) != nil, s.ID, "order", m.Retreat)
		for _, id := range m.Orders {
			k.need(k.Order(id) != nil, s.ID, "order", id)
		}
		for _, id := range m.Sizings {
			k.need(k.Sizing(id) != nil, s.ID, "sizing", id)
		}
	}
	for _, a := range s.Arrivals {
		k.lists(s.ID, a.Lists)
		for _, id := range a.Profiles() {
			k.need(k.HasProfile(id), s.ID, "profile", id)
		}
	}
}

func (k *checker) stagePlay(s Stage, def *script.Def) {
	hooks := k.library.HooksFor(def)
	k.need(s.Grid == "" || slices.ContainsFunc(hooks.Actions, func(a script.Action) bool {
		return a.ID == s.Grid && script.FirstTest(k.library.Opening(a.Do)) != nil
	}), s.ID, "action that opens with a test called", s.Grid)
	for _, id := range s.Aid {
		k.need(k.Topic(id) != nil || k.library.Tables[id] != nil || k.Test(id) != nil || k.HasItem(id), s.ID, "topic, table, check or item", id)
	}
	for _, c := range s.Creatures {
		k.need(k.HasProfile(c.Profile), s.ID, "profile", c.Profile)
	}
	if r := s.Rout; r != nil {
		k.need(slices.ContainsFunc(hooks.Awards, func(a script.Award) bool { return a.ID == r.Award }), s.ID, "award", r.Award)
	}
	if c := s.Scatter; c != nil {
		const most = 100
		numbers := []int{c.BuildingDie, c.ModelDie, c.Moves, c.Spacing}
		k.need(slices.Min(numbers) > 0 && slices.Max(numbers) <= most, s.ID, "scatter without", "dice, moves and spacing from 1 to 100")
		k.need(def.Diagram != nil, s.ID, "scatter without", "a diagram")
	}
}
