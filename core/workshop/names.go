package workshop

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/form"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// names is the form.Pack of one part of a draft.
type names struct {
	*Draft
	part *pack.Part
}

func gather[T any](parts []*pack.Part, list func(*pack.Part) []T, choice func(T) catalog.Choice) (all []catalog.Choice) {
	for _, part := range parts {
		for _, one := range list(part) {
			all = append(all, choice(one))
		}
	}
	return all
}

func choice(id, name string) catalog.Choice {
	return catalog.Choice{ID: id, Name: cmp.Or(name, "Untitled")}
}

func (n names) parts(wanted func(*pack.Part) bool) []*pack.Part {
	return slice.Filter(n.source.Parts, wanted)
}

// routineName reads a script's name off its id, if it has no other.
func routineName(source *pack.Source, s script.Script) string {
	return cmp.Or(s.Name, text.Label(strings.TrimPrefix(s.ID, prefix(source))))
}

func (n names) Named(sort script.Ref) []form.Group {
	const own, books = "Of this mission", "Of the rules"
	all, fellows := n.source.Parts, n.parts(func(p *pack.Part) bool { return p.MissionID() == n.part.MissionID() })
	switch sort {
	case script.RefAward:
		inReach := slices.DeleteFunc(fellows, func(p *pack.Part) bool { return p != n.part && p.Scenario != nil && n.part.Scenario != nil })
		return []form.Group{{Choices: gather(inReach, func(p *pack.Part) []script.Award { return p.Awards },
			func(a script.Award) catalog.Choice {
				return choice(a.ID, a.Label)
			})}}
	case script.RefNote:
		return []form.Group{{Choices: gather(fellows, func(p *pack.Part) []script.Note { return p.Notes }, func(note script.Note) catalog.Choice {
			return catalog.Choice{ID: strconv.Itoa(note.Number), Name: text.Headed("note "+strconv.Itoa(note.Number), opening(note.Text))}
		})}}
	case script.RefScript:
		return []form.Group{{Choices: gather(all, func(p *pack.Part) []script.Script { return p.Scripts },
			func(s script.Script) catalog.Choice {
				return catalog.Choice{ID: s.ID, Name: routineName(n.source, s)}
			})}}
	case script.RefTable:
		tables := gather(all, func(p *pack.Part) []script.Table { return p.Tables }, func(t script.Table) catalog.Choice { return choice(t.ID, t.Title) })
		return []form.Group{{Name: own, Choices: tables}, {Name: books, Choices: n.builtIn.tables}, {Name: "Where things go", Choices: n.builtIn.placements}}
	case script.RefStatus:
		statuses := gather(all, func(p *pack.Part) []script.StatusDef { return p.Statuses }, func(s script.StatusDef) catalog.Choice { return choice(s.ID, s.Name) })
		return []form.Group{{Name: own, Choices: statuses}, {Name: books, Choices: n.builtIn.statuses}}
	case script.RefScenario:
		return []form.Group{{Choices: slice.Map(n.parts(func(p *pack.Part) bool { return p.Scenario != nil }),
			func(p *pack.Part) catalog.Choice { return catalog.Choice{ID: p.Scenario.ID, Name: titleOf(p)} })}}
	case script.RefCounter:
		return append([]form.Group{{Name: "Kept by the game", Choices: gameCounters}}, n.Named(script.RefCounterToSet)...)
	}
	return []form.Group{{Name: "Tallies", Choices: n.tallies()}}
}

var gameCounters = []catalog.Choice{
	{ID: "turn", Name: "the turn"},
	{ID: "games", Name: "games played"},
	{ID: "sides", Name: "the number of rangers"},
	{ID: script.Margin, Name: "the margin of the miss"},
	{ID: catalog.RangerLevel, Name: "the highest ranger's level"},
}

func (n names) tallies() (all []catalog.Choice) {
	eachEffect(n.source.Parts, func(e script.Effect) {
		for _, id := range script.Refs(e, script.RefCounterToSet) {
			all = slice.AppendNew(all, catalog.Choice{ID: id, Name: strings.ReplaceAll(id, "-", " ")})
		}
	})
	return all
}

// opening is the first few words of a text.
func opening(words string) string {
	const most = 4
	if all := strings.Fields(words); len(all) > most {
		return strings.Join(all[:most], " ") + "…"
	}
	return text.Tidy(words)
}

// usualXP is what a new line of the XP list pays.
const usualXP = 5

func (n names) Create(sort script.Ref, name string) string {
	id, p := freshID(n.source, name), n.part
	switch sort {
	case script.RefAward:
		p.Awards = append(p.Awards, script.Award{ID: n.localID(name), Label: name, XP: usualXP})
		return p.Awards[len(p.Awards)-1].ID
	case script.RefNote:
		p.Notes = append(p.Notes, script.Note{Number: n.freeNote(), Text: name})
		return strconv.Itoa(p.Notes[len(p.Notes)-1].Number)
	case script.RefScript:
		p.Scripts = append(p.Scripts, script.Script{ID: id, Name: name})
	case script.RefStatus:
		p.Statuses = append(p.Statuses, script.StatusDef{ID: id, Name: name})
	default:
		p.Tables = append(p.Tables, newTable(id, name))
	}
	return id
}

// localID is one for an award or a thing to try, which must differ from those of its scenario, its mission and the rules.
func (n names) localID(name string) string {
	hooks := n.builtIn.game.Library.Common
	for _, part := range n.source.Parts {
		hooks = hooks.Join(part.Hooks)
	}
	return fresh(cmp.Or(slug(name), "line"), func(id string) bool {
		return slices.ContainsFunc(hooks.Awards, func(a script.Award) bool { return a.ID == id }) ||
			slices.ContainsFunc(hooks.Actions, func(a script.Action) bool { return a.ID == id })
	})
}

func (n names) freeNote() int {
	highest := 0
	for _, part := range n.source.Parts {
		for _, note := range part.Notes {
			highest = max(highest, note.Number)
		}
	}
	return highest + 1
}

func (n names) Placements() []catalog.Choice { return n.builtIn.placements }

func (n names) TableWide(id string) bool {
	if def := n.builtIn.game.Library.Statuses[id]; def != nil {
		return def.Affects != nil
	}
	return slices.ContainsFunc(n.source.Parts, func(p *pack.Part) bool {
		return slices.ContainsFunc(p.Statuses, func(def script.StatusDef) bool { return def.ID == id && def.Affects != nil })
	})
}

func (n names) Prefix() string { return prefix(n.source) }

func (n names) Refuse(err error) { n.refuse(err) }
