package rangers

import (
	"maps"
	"slices"

	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/turn"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
)

// Verbs lists the hosted verbs that these rules serve.
var Verbs = []string{
	script.NameOf[*script.Test](), script.NameOf[*script.Attack](), script.NameOf[*script.Item](),
	script.NameOf[*script.Join](), script.NameOf[*script.Progress](), script.NameOf[*script.Cure](),
	script.NameOf[*script.Tokens](), script.NameOf[*script.Weapon](), script.NameOf[*script.Teach](),
}

// host is the rules as the runner sees them.
type host struct {
	*Rules
	tasks map[string]scenario.Task // listed when first asked for
}

func (*host) Phases() []scenario.Phase { return turn.Phases }

func (h *host) Profile(id string) (scenario.Figure, bool) {
	p, ok := h.Catalog.Creatures.Get(id)
	if !ok {
		return scenario.Figure{}, false
	}
	f := scenario.Figure{Name: p.Name, Max: int(p.Stats[catalog.Health]), XP: p.XP, Tags: h.Catalog.NatureOf(p).All().Tags, Handless: true}
	if p.VariantOf != "" {
		f.Tags = append(f.Tags, p.VariantOf)
	}
	return f, true
}

func (h *host) Stat(f *scenario.Figure, id string) float64 {
	return h.Roster.Figures.Value(f, id).Effective()
}

func (h *host) Holds(f *scenario.Figure, item string) bool {
	hero := h.Roster.Figures.HeroOf(f)
	return hero != nil && hero.Item(item) != nil
}

func (h *host) Worn(f *scenario.Figure, item string) bool {
	return h.Holds(f, item) && h.Roster.Figures.HeroOf(f).Item(item).Spent > 0
}

func (h *host) Grants(f *scenario.Figure, tag string) bool { return h.Roster.Figures.Grants(f, tag) }

func (h *host) Healing(st scenario.ScriptStep) int {
	return h.Roster.Figures.Adds(h.Run.Game.FigureByID(st.Actor), catalog.ToHealing, st.Power)
}

func (h *host) HurtByHand(f *scenario.Figure) { h.Play.Wounds.ByHand(f) }

func (h *host) Chance(st scenario.ScriptStep) scenario.Chance {
	return h.Play.Checks.Chance(st)
}

func (h *host) Task(kind string) (scenario.Task, bool) {
	if h.tasks == nil {
		h.tasks = h.Aftermath.Tasks(h.Company)
		maps.Copy(h.tasks, h.Play.Tasks(h.Company))
		maps.Copy(h.tasks, h.Turn.Tasks())
	}
	served, ok := h.tasks[kind]
	return served, ok && (h.Run.Game != nil || slices.Contains(play.BetweenGames, kind) || slices.Contains(aftermath.BetweenGames, kind))
}

func (h *host) Skipped(st scenario.ScriptStep) {
	h.Play.Skipped(st)
	h.Aftermath.Skipped(st)
}

func (h *host) Counter(name string) (level int) {
	if name != catalog.RangerLevel {
		return 0
	}
	for _, ranger := range h.Roster.Figures.Rangers() {
		level = max(level, ranger.Level)
	}
	return level
}

func (h *host) Moved(f *scenario.Figure) { h.Play.Treasure.Moved(f) }

func (h *host) AtStake() string { return h.Play.Treasure.AtStake() }

func (*host) Bars(m *script.Mission, p *scenario.Progress, def *script.Def) error {
	return play.SearchBars(m, p, def)
}

func (h *host) Entered() *script.Def { return h.Play.Setup.Whereabouts() }

func (*host) Unfinished(m *script.Mission, p *scenario.Progress) bool { return play.SearchOwed(m, p) }

// News leaves the words to the runner.
func (*host) News(*scenario.Figure) string { return "" }

// Group is empty: each hero is told from the rest.
func (*host) Group(*scenario.Figure) string { return "" }
