package pack

import (
	"rangerbook/core/script"
	"rangerbook/core/warband"
	"rangerbook/core/warband/catalog"
)

func (k *checker) warbandRules() {
	c, tags := k.Warband, k.Warband.Tags()
	for _, status := range k.Library.Statuses {
		tags = append(tags, status.Tags...)
	}
	isTag, taken := setOf(tags), map[definitionKey]bool{}
	k.words = vocabulary{
		enemy:    c.HasProfile,
		ally:     func(string) bool { return false },
		item:     c.HasItem,
		test:     c.HasTest,
		stat:     c.HasStat,
		modifier: c.HasStat,
		tag:      func(id string) bool { return isTag[id] },
		listed:   func(kind string) []string { return warbandIDs(taken, kind) },
		verbs:    warband.Verbs,
		counters: c.Counters(),
		scripts:  c.Scripts(),
	}
	k.catalog(func(g *Game) error { return g.Warband.Check(g.Library) })
	for _, f := range k.files {
		k.unserved(k.in(f).ifNew(), f)
		k.warbandEntries(k.in(f).ifNew(), f.warband, taken)
	}
}

// warbandEntries checks a file's ids, of which the catalog would use only one of each, and its numbers.
func (k *checker) warbandEntries(s spot, w catalog.Section, taken map[definitionKey]bool) {
	entry := func(kind, id string) spot {
		at := s.at(kind, id)
		at.at("id").id(id)
		at.need(!taken[definitionKey{kind, id}], "%s %q is defined twice", kind, id)
		taken[definitionKey{kind, id}] = true
		return at
	}
	for _, list := range w.Lists {
		s.at("list", list.ID, "id").id(list.ID)
		for _, p := range list.Profiles {
			entry("profile", p.ID).counts("cost", p.Cost)
		}
	}
	for _, item := range w.Items {
		entry("item", item.ID).counts("uses", item.Uses)
	}
	for _, trait := range w.Traits {
		entry("trait", trait.ID)
	}
	for _, order := range w.Orders {
		entry("order", order.ID)
	}
	for _, check := range w.Checks {
		entry("check", check.ID).at("outcomes").need(len(check.Outcomes) > 0, "it is missing")
	}
	for _, sizing := range w.Sizings {
		entry("sizing", sizing.ID)
	}
	for _, stage := range w.Stages {
		entry("stage", stage.ID)
	}
}

// unserved finds what a pack can say, beside the hosted verbs, that these games would pass over in silence.
func (k *checker) unserved(s spot, f *file) {
	s.at("mission", "rooms").need(f.Mission == nil || f.Mission.Rooms == nil, "%s has no missions with rooms", k.Title)
	s.at("scenario", "recovery").need(f.Scenario == nil || f.Scenario.Recovery == nil, "%s has no limits on healing", k.Title)
	for i, trigger := range f.Triggers {
		s.trigger(i, trigger).at("on").need(trigger.On != script.OnMissionEnd, "%s has no such event", k.Title)
	}
	for _, block := range f.Blocks() {
		block.Walk(func(at string, e script.Effect) {
			switch e := e.(type) {
			case *script.Spawn:
				s.at(f.key(at), "spawn").need(k.Warband.Style.Creatures, "%s has no creatures to place", k.Title)
			case *script.Test:
				s.at(f.key(at), "test").need(len(e.Targets) < 2, "a test in %s names one stat or check", k.Title)
			}
		})
	}
}
