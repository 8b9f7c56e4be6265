package company

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Figures is the bridge between heroes and the figures that stand for them in the game in hand.
type Figures struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *Company
	current *GameState
	roster  *Roster
}

// HeroOf is the hero behind a figure, or nil for an enemy.
func (fs *Figures) HeroOf(f *scenario.Figure) *Hero {
	if f == nil || !f.Hero {
		return nil
	}
	return fs.company.Hero(f.ID)
}

// Of is a hero's figure in the game in hand, or nil.
func (fs *Figures) Of(h *Hero) *scenario.Figure { return fs.run.Game.FigureByID(h.ID) }

// New makes a hero's figure, unhurt and on the table.
func (fs *Figures) New(h *Hero) *scenario.Figure {
	health := fs.roster.Member(h).MaxHealth()
	return &scenario.Figure{
		ID: h.ID, Name: h.Name, Profile: h.Profile, Hero: true, Side: fs.company.RangerOf(h).ID, Tags: fs.Tags(h),
		Handless: fs.roster.Member(h).IsAnimal(), Place: sheet.OnTable, Health: health, Max: health,
	}
}

// Refit brings a hero's figure into line with changed traits or Health. Its wounds
// stay as they are, but never fell it.
func (fs *Figures) Refit(h *Hero) {
	f := fs.Of(h)
	if f == nil {
		return
	}
	f.Tags = fs.Tags(h)
	most := max(fs.roster.Member(h).MaxHealth(), min(f.Health, 1))
	if f.Health > 0 {
		f.Health = max(f.Health+most-f.Max, 1)
	}
	f.Max = most
}

func (fs *Figures) Tags(h *Hero) []string {
	tags := fs.roster.Member(h).Nature().All().Tags
	add := func(tag string, applies bool) {
		if applies {
			tags = append(tags, tag)
		}
	}
	add(catalog.TagRanger, h.IsRanger())
	add(catalog.TagCompanion, fs.roster.Member(h).Progresses())
	add(catalog.TagGuest, h.Guest != "")
	add(catalog.TagFullyTrained, h.Progress >= fs.roster.Member(h).Rules().Progression.End())
	add(catalog.TagMagicBowShoot, fs.roster.Member(h).Rules().MagicBowsShoot)
	return tags
}

// Heroes lists the living heroes of the game in hand, those who miss it included.
func (fs *Figures) Heroes() []*Hero {
	if fs.run.Game == nil {
		return fs.company.Party()
	}
	var heroes []*Hero
	for _, f := range fs.run.Game.Figures {
		if h := fs.HeroOf(f); h != nil && !h.Gone() && f.Place != sheet.Dead {
			heroes = append(heroes, h)
		}
	}
	return heroes
}

// Rangers lists the rangers among Heroes.
func (fs *Figures) Rangers() []*Hero { return slice.Filter(fs.Heroes(), (*Hero).IsRanger) }

func (fs *Figures) Profile(f *scenario.Figure) *catalog.Profile {
	if h := fs.HeroOf(f); h != nil {
		return fs.roster.Member(h).BaseProfile()
	}
	if p, ok := fs.catalog.Creatures.Get(f.Profile); ok {
		return p
	}
	return fs.catalog.Profile(f.Profile)
}

// Value is a stat or skill of any figure on the table.
func (fs *Figures) Value(f *scenario.Figure, id string) stat.Value {
	if h := fs.HeroOf(f); h != nil {
		return fs.roster.Member(h).Value(id)
	}
	v := fs.catalog.ProfileValue(fs.Profile(f), id)
	v.Parts = slices.Concat(v.Parts, f.CorrectedParts(id), fs.run.Statuses().Parts(f, id), fs.auraParts(f, id))
	return fs.floored(f, v)
}

// statusParts is what a hero's statuses do to a stat or skill.
func (fs *Figures) statusParts(h *Hero, id string) []stat.Part {
	if f := fs.Of(h); f != nil {
		return fs.run.Statuses().Parts(f, id)
	}
	return fs.run.Library.StatusParts(h.Conditions, id)
}

// CarryStatuses notes on the hero those of his figure's statuses that reach the next game.
func (fs *Figures) CarryStatuses(h *Hero, f *scenario.Figure) {
	h.Conditions = nil
	for _, status := range f.Statuses {
		if def := fs.run.Library.Statuses[status.ID]; def != nil && def.Until.Outlasts() {
			h.Conditions = append(h.Conditions, status.ID)
		}
	}
}

// Initiative lists the rangers in the order in which they act: highest Will first.
func (fs *Figures) Initiative() []*Hero {
	rangers := fs.Rangers()
	rolled := fs.current.Initiative
	slices.SortStableFunc(rangers, func(a, b *Hero) int {
		if len(rolled) > 0 {
			return slices.Index(rolled, a.ID) - slices.Index(rolled, b.ID)
		}
		return cmp.Compare(fs.roster.Member(b).Will(), fs.roster.Member(a).Will())
	})
	return rangers
}

// LeaderLost reports whether a ranger's death or retirement stops the mission.
func (fs *Figures) LeaderLost() bool {
	lost := slices.ContainsFunc(fs.run.Game.Figures, func(f *scenario.Figure) bool {
		return f.Place == sheet.Dead && fs.run.Query().Is(f, catalog.TagRanger)
	})
	m := fs.run.Missions().Current()
	goesOn := fs.catalog.Rules.MissionOutlivesRanger || m != nil && m.OutlivesLeader
	return lost && (!goesOn || len(fs.Rangers()) == 0)
}

// OnTable finds a figure that can act now, by id or by name.
func (fs *Figures) OnTable(key string) (*scenario.Figure, error) {
	if err := fs.run.Ready(); err != nil {
		return nil, err
	}
	return fs.InPlay(key)
}

// InPlay is OnTable, even while a question waits.
func (fs *Figures) InPlay(key string) (*scenario.Figure, error) {
	f, err := fs.run.Game.FigureInPlay(key)
	if err == nil && f.Place != sheet.OnTable {
		return nil, text.Refuse("%s is not on the table.", f.Name)
	}
	return f, err
}

// ActivationOrder lists the enemies on the table, healthiest first.
func (fs *Figures) ActivationOrder() []*scenario.Figure {
	enemies := fs.run.Query().Matching(&script.Filter{Who: script.Enemies, Places: []sheet.Place{sheet.OnTable}}, scenario.Context{})
	slices.SortStableFunc(enemies, func(a, b *scenario.Figure) int { return cmp.Compare(b.Health, a.Health) })
	return enemies
}
