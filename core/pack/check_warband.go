package pack

import (
	"strconv"

	"rangerbook/core/script"
	"rangerbook/core/warband"
)

func (k *checker) warbandRules() {
	c, tags := k.Warband, k.Warband.Tags()
	for _, status := range k.Library.Statuses {
		tags = append(tags, status.Tags...)
	}
	isTag := setOf(tags)
	k.words = vocabulary{
		enemy:    c.HasProfile,
		ally:     func(string) bool { return false },
		item:     c.HasItem,
		test:     c.HasTest,
		stat:     c.HasStat,
		modifier: c.HasStat,
		tag:      func(id string) bool { return isTag[id] },
		verbs:    warband.Verbs,
		counters: c.Counters(),
		scripts:  c.Scripts(),
	}
	k.catalog(func(g *Game) error { return g.Warband.Check(g.Library) })
	for _, f := range k.files {
		k.unserved(k.in(f).ifNew(), f)
	}
}

// unserved finds what a pack can say, beside the hosted verbs, that these games would pass over in silence.
func (k *checker) unserved(s spot, f *file) {
	s.at("mission", "rooms").need(f.Mission == nil || f.Mission.Rooms == nil, "%s has no missions with rooms", k.Title)
	s.at("scenario", "recovery").need(f.Scenario == nil || f.Scenario.Recovery == nil, "%s has no limits on healing", k.Title)
	for i, trigger := range f.Triggers {
		s.at("trigger", string(trigger.On)+"-"+strconv.Itoa(i+1), "on").need(trigger.On != script.OnMissionEnd, "%s has no such event", k.Title)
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
