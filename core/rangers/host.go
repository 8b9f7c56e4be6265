package rangers

import (
	"slices"

	"rangerbook/core/scenario"
)

// The tags that heroes carry on the table, beside their profile's.
const (
	tagRanger        = "ranger"
	tagCompanion     = "companion"
	tagGuest         = "guest"
	tagFullyTrained  = "fully-trained"
	tagMagicBowShoot = "magic-bows-shoot"
)

// Tags that content gives, with rules behind them.
const (
	tagFrail    = "dies-when-downed"
	tagInWeapon = "in-weapon" // a status that needs the woken weapon in hand
)

// HeroTags lists the tags that the rules give heroes, for packs to filter by.
var HeroTags = []string{tagRanger, tagCompanion, tagGuest, tagFullyTrained, tagMagicBowShoot}

// host is the session as the runner sees it.
type host struct{ *Session }

var phases = []scenario.Phase{
	{Name: "Ranger", Text: "Each ranger acts, with up to two companions who start within 3\" of him."},
	{Name: "Creature", Text: "Enemies act, healthiest first.", EnemiesAct: true},
	{Name: "Companion", Text: "Companions who have not yet acted do so now."},
	{Name: "Event", Text: "Timers run out and cards are drawn."},
}

func (host) Phases() []scenario.Phase { return phases }

func (h host) Profile(id string) (scenario.Figure, bool) {
	p, ok := h.Catalog.Creatures.Get(id)
	if !ok {
		return scenario.Figure{}, false
	}
	f := scenario.Figure{Name: p.Name, Max: int(p.Stats[Health]), XP: p.XP, Tags: p.Tags, Handless: true}
	if p.VariantOf != "" {
		f.Tags = append(slices.Clone(p.Tags), p.VariantOf)
	}
	return f, true
}

func (h host) Stat(f *scenario.Figure, id string) float64 { return h.FigureValue(f, id).Effective() }

func (h host) Holds(f *scenario.Figure, item string) bool {
	hero := h.heroOf(f)
	return hero != nil && hero.Item(item) != nil
}

func (h host) Worn(f *scenario.Figure, item string) bool {
	return h.Holds(f, item) && h.heroOf(f).Item(item).Spent > 0
}

func playCommands() []Command {
	return []Command{&Begin{}, &Record{}, &Remedy{}, &AbandonMission{}, &Use{}, &Attack{}, &Feat{}}
}
