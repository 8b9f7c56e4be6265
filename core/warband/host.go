package warband

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/table"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/scoring"
)

// Verbs lists the hosted verbs that these games serve.
var Verbs = []string{script.NameOf[*script.Test](), script.NameOf[*script.Item]()}

// host is the game as the runner sees it. The battle answers for figures' stats and items.
type host struct {
	*battle.Battle
	scenario.NoExtras
	after   *scoring.Aftermath
	catalog *catalog.Catalog
}

func (h host) Profile(id string) (scenario.Figure, bool) {
	creature := h.Model(&scenario.Figure{Profile: id})
	health, _ := creature.Base(h.catalog.Health)
	p := creature.Type
	return scenario.Figure{Name: p.Name, Tags: slices.Concat(p.Tags, p.Traits), Max: health}, h.catalog.Style.Creatures && h.catalog.HasProfile(id)
}

// Phases leaves the turn itself to the base game.
func (host) Phases() []scenario.Phase {
	return []scenario.Phase{{Name: "Play"}, {Name: "End of turn"}}
}

// Chance is unknown: the dice belong to the base game.
func (host) Chance(scenario.ScriptStep) scenario.Chance { return scenario.Chance{} }

// Grants lets players label any model, for many look alike.
func (host) Grants(_ *scenario.Figure, tag string) bool { return tag == table.TakesLabel }

func (h host) News(f *scenario.Figure) string {
	if !f.Hero {
		return ""
	}
	return h.catalog.Style.Exit(f.Place).News
}

func (h host) Group(f *scenario.Figure) string { return h.GroupOf(f) }

func (h host) Counter(name string) int {
	if name == scenario.Unseen {
		return h.Unseen()
	}
	return 0
}

func (h host) Task(kind string) (scenario.Task, bool) {
	if task, known := h.Battle.Task(kind); known {
		return task, true
	}
	return h.after.Task(kind)
}
