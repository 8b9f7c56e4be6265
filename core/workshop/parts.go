package workshop

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"rangerbook/core/pack"
	"rangerbook/core/pack/decode"
	"rangerbook/core/pack/encode"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/form"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// slug is a name as a part of an id, which has only a to z, digits and hyphens.
func slug(name string) string {
	const most = 32
	plain := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}, norm.NFD.String(name))
	id := text.Slug(plain)
	return strings.Trim(id[:min(len(id), most)], "-")
}

func fresh(base string, taken func(id string) bool) string { return catalog.Numbered(base, "-", taken) }

// freshID is one for something that the whole game shares, and so begins with the pack's own.
func freshID(source *pack.Source, name string) string {
	var written strings.Builder
	for _, file := range source.Files() {
		written.WriteString(file)
	}
	return fresh(prefix(source)+cmp.Or(slug(name), "untitled"), func(id string) bool { return strings.Contains(written.String(), script.Quoted(id)) })
}

func prefix(source *pack.Source) string {
	const most = 48
	return strings.Trim(source.Manifest.ID[:min(len(source.Manifest.ID), most)], "-") + "-"
}

// clone is a deep copy of anything that a file can say.
func clone[T any](value T) T {
	type file struct {
		Values []T `toml:"values"`
	}
	var copied file
	decode.File(encode.File(&file{[]T{value}}), &copied) // it was read from a file, or will be checked as one
	return copied.Values[0]
}

func partNamed(source *pack.Source, name string) *pack.Part {
	return slice.Find(source.Parts, func(p *pack.Part) bool { return p.Name == name })
}

func missionParts(source *pack.Source) []*pack.Part {
	return slice.Filter(source.Parts, func(p *pack.Part) bool { return p.Mission != nil })
}

func missionOf(source *pack.Source, part *pack.Part) *pack.Part {
	return slice.Find(missionParts(source), func(p *pack.Part) bool { return p.Mission.ID == part.MissionID() })
}

// scenariosOf lists a mission's scenarios in playing order, and then any that it does not list.
func scenariosOf(source *pack.Source, m *script.Mission) []*pack.Part {
	parts := slice.Filter(source.Parts, func(p *pack.Part) bool { return p.Scenario != nil && p.MissionID() == m.ID })
	rank := func(p *pack.Part) uint { return uint(slices.Index(m.Scenarios, p.Scenario.ID)) } // -1 wraps round, and sorts last
	slices.SortStableFunc(parts, func(a, b *pack.Part) int { return cmp.Compare(rank(a), rank(b)) })
	return parts
}

func titleOf(part *pack.Part) string {
	switch {
	case part.Scenario != nil:
		return cmp.Or(part.Scenario.Title, "Untitled scenario")
	case part.Mission != nil:
		return cmp.Or(part.Mission.Title, "Untitled mission")
	}
	return text.Label(strings.TrimSuffix(path.Base(part.Name), path.Ext(part.Name)))
}

func freshFile(source *pack.Source, stem string) string {
	return fresh(stem, func(stem string) bool {
		return slices.ContainsFunc(source.Parts, func(p *pack.Part) bool { return strings.EqualFold(p.Name, stem+".toml") })
	}) + ".toml"
}

// home is where things go that belong to no scenario: the first mission's file, or else one that is made for them.
func home(source *pack.Source) *pack.Part {
	const shared = "shared.toml"
	part := cmp.Or(slice.Find(missionParts(source), func(p *pack.Part) bool { return p.OnlyIn == "" }), partNamed(source, shared))
	if part == nil {
		part = &pack.Part{Name: shared}
		source.Parts = append(source.Parts, part)
	}
	return part
}

func firstScenario() *script.Def {
	const usualTurns = 8
	return &script.Def{Turns: usualTurns}
}

// addScenario gives a part a file and an id, at the end of a mission.
func addScenario(source *pack.Source, mission, part *pack.Part) {
	number := len(mission.Mission.Scenarios) + 1
	stem := "scenario-" + strconv.Itoa(number)
	part.Name, part.PartOf = freshFile(source, stem), mission.Mission.ID
	part.Scenario.ID, part.Scenario.Title = freshID(source, stem), cmp.Or(part.Scenario.Title, fmt.Sprintf("Scenario %d", number))
	if mission.Cards != nil && part.Scenario.CardTurns == nil {
		part.Scenario.CardTurns = form.EveryTurn(part.Scenario.Turns)
	}
	mission.Mission.Scenarios = append(mission.Mission.Scenarios, part.Scenario.ID)
	source.Parts = append(source.Parts, part)
}

// duplicateScenario adds one with tables and routines of its own. It shares the original's notes and conditions.
func duplicateScenario(source *pack.Source, mission, original *pack.Part) *pack.Part {
	part := &pack.Part{Play: clone(original.Play)}
	part.Mission, part.Notes, part.Statuses = nil, nil, nil
	part.Tables = slices.DeleteFunc(part.Tables, func(t script.Table) bool { return t.Replaces != "" })
	part.Scenario.Title += " again"
	addScenario(source, mission, part)
	ownRoutinesAndTables(source, part)
	return part
}

func eachEffect(parts []*pack.Part, visit func(script.Effect)) {
	for _, part := range parts {
		for _, block := range part.Blocks() {
			block.Walk(func(_ string, e script.Effect) { visit(e) })
		}
	}
}

// removeScenario leaves behind its creatures, items and conditions, which other scenarios may use.
func removeScenario(source *pack.Source, mission, part *pack.Part) {
	mission.Mission.Scenarios = slice.Without(mission.Mission.Scenarios, part.Scenario.ID)
	mission.Statuses, part.Statuses = append(mission.Statuses, part.Statuses...), nil
	part.Scenario, part.Hooks, part.Notes, part.Tables, part.Scripts = nil, script.Hooks{}, nil, nil, nil
	if encode.File(part) == encode.File(&pack.Part{Play: pack.Play{PartOf: part.PartOf}}) {
		source.Parts = slices.DeleteFunc(source.Parts, func(p *pack.Part) bool { return p == part })
	}
}
