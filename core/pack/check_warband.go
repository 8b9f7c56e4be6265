package pack

import "rangerbook/core/script"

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
		verbs:    []string{script.NameOf[*script.Test](), script.NameOf[*script.Item]()},
		counters: c.Counters(),
		scripts:  c.Scripts(),
	}
	k.catalog(func(g *Game) error { return g.Warband.Check(g.Library) })
}
