package script

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
)

// Library is one game's scenario content, indexed. It is never changed once built.
type Library struct {
	Missions  []*Mission // in playing order
	Scenarios map[string]*Def
	Tables    map[string]*Table
	Scripts   map[string]*Script
	Statuses  map[string]*StatusDef
	Common    Hooks // for every scenario

	addresses func() *addresses
}

// NewLibrary joins pack files. It refuses an id that is defined twice.
func NewLibrary(sections ...Section) (*Library, error) {
	l := &Library{
		Scenarios: map[string]*Def{},
		Tables:    map[string]*Table{},
		Scripts:   map[string]*Script{},
		Statuses:  map[string]*StatusDef{},
		addresses: sync.OnceValue(func() *addresses { return index(sections) }),
	}
	var faults []error
	notes := map[string]int{}
	for i := range sections {
		faults = append(faults, l.addMission(sections[i].Mission))
		notes[sections[i].MissionID()] += len(sections[i].Notes)
	}
	for _, m := range l.Missions {
		m.Notes = slices.Grow(m.Notes, notes[m.ID]) // growing file by file would copy them many times
	}
	for i := range sections {
		faults = append(faults, l.addHooks(&sections[i]), l.addShared(&sections[i]))
	}
	slices.SortStableFunc(l.Missions, func(a, b *Mission) int { return cmp.Compare(a.Order, b.Order) })
	return l, errors.Join(faults...)
}

// WithStatuses is the library with more statuses, such as a player's own.
func (l *Library) WithStatuses(more ...*StatusDef) *Library {
	if len(more) == 0 {
		return l
	}
	wider := *l
	wider.Statuses = maps.Clone(l.Statuses)
	for _, def := range more {
		wider.Statuses[def.ID] = def
	}
	return &wider
}

// Opening is some effects, or the script that they begin by running.
func (l *Library) Opening(effects []Effect) []Effect {
	if len(effects) > 0 {
		if run, ok := effects[0].(*Run); ok && l.Scripts[run.Script] != nil && FirstTest(effects) == nil {
			return l.Scripts[run.Script].Do
		}
	}
	return effects
}

// Mission finds a mission, or returns nil.
func (l *Library) Mission(id string) *Mission {
	return slice.Find(l.Missions, func(m *Mission) bool { return m.ID == id })
}

func (l *Library) addMission(header *Mission) error {
	if header == nil {
		return nil
	}
	if l.Mission(header.ID) != nil {
		return fmt.Errorf("mission %q is defined twice", header.ID)
	}
	mission := *header
	mission.Replacements = map[string]string{}
	l.Missions = append(l.Missions, &mission)
	return nil
}

func (l *Library) addHooks(s *Section) error {
	mission := l.Mission(s.MissionID())
	if mission == nil && s.PartOf != "" {
		return fmt.Errorf("part_of: there is no mission %q", s.PartOf)
	}
	if mission != nil {
		mission.Notes = append(mission.Notes, s.Notes...)
		for _, t := range s.Tables {
			if t.Replaces != "" {
				mission.Replacements[t.Replaces] = t.ID
			}
		}
	}
	switch {
	case s.Scenario != nil:
		def := *s.Scenario
		def.Hooks, def.Mission = s.Hooks, s.MissionID()
		return define(l.Scenarios, "scenario", def.ID, &def)
	case mission != nil:
		mission.Hooks = mission.Join(s.Hooks)
	default:
		l.Common = l.Common.Join(s.Hooks)
	}
	return nil
}

func (l *Library) addShared(s *Section) error {
	var faults []error
	for i, t := range s.Tables {
		faults = append(faults, define(l.Tables, "table", t.ID, &s.Tables[i]))
	}
	for i, script := range s.Scripts {
		faults = append(faults, define(l.Scripts, "script", script.ID, &s.Scripts[i]))
	}
	for i, status := range s.Statuses {
		faults = append(faults, define(l.Statuses, "status", status.ID, &s.Statuses[i]))
	}
	return errors.Join(faults...)
}

func define[T Def | Table | Script | StatusDef](index map[string]*T, kind, id string, def *T) error {
	if index[id] != nil {
		return fmt.Errorf("%s %q is defined twice", kind, id)
	}
	index[id] = def
	return nil
}

// Join is these hooks, then some more.
func (h Hooks) Join(more Hooks) Hooks {
	return Hooks{
		Cards:    slices.Concat(h.Cards, more.Cards),
		Actions:  slices.Concat(h.Actions, more.Actions),
		Triggers: slices.Concat(h.Triggers, more.Triggers),
		Awards:   slices.Concat(h.Awards, more.Awards),
		Conducts: slices.Concat(h.Conducts, more.Conducts),
	}
}

// HooksFor gathers a scenario's own hooks, its mission's and the common ones.
func (l *Library) HooksFor(def *Def) Hooks {
	hooks := def.Hooks
	if mission := l.Mission(def.Mission); mission != nil {
		hooks = hooks.Join(mission.Hooks)
	}
	return hooks.Join(l.Common)
}

// Note finds one of the mission's notes, or returns nil.
func (m *Mission) Note(number int) *Note {
	return slice.FindPointer(m.Notes, func(n *Note) bool { return n.Number == number })
}

// Room finds the room in which a scenario is played, or returns nil.
func (m *Mission) Room(scenario string) *Room {
	return slice.FindPointer(m.Rooms, func(r *Room) bool { return r.Scenario == scenario })
}

// StatusParts is what some statuses, by their ids, do to one stat or skill.
func (l *Library) StatusParts(statuses []string, to string) (parts []stat.Part) {
	for _, id := range statuses {
		if def := l.Statuses[id]; def != nil {
			parts = append(parts, stat.Parts(def.Name, to, def.Modifiers)...)
		}
	}
	return parts
}

// CommonStatuses lists the conditions that players set by hand, by name.
func (l *Library) CommonStatuses() []sheet.Entry {
	var entries []sheet.Entry
	for _, def := range l.Statuses {
		if def.Common {
			entries = append(entries, sheet.Entry{ID: def.ID, Name: def.Name, Text: def.Text})
		}
	}
	slices.SortFunc(entries, func(a, b sheet.Entry) int { return cmp.Compare(a.Name, b.Name) })
	return entries
}

// Articles lists the public tables for the reference. Book is the one that built-in pages are in, if it must be named.
func (l *Library) Articles(book string) []sheet.Article {
	var articles []sheet.Article
	for _, id := range slices.Sorted(maps.Keys(l.Tables)) {
		if t := l.Tables[id]; t.Public {
			articles = append(articles, sheet.Article{
				ID: "table/" + id, Kind: "Table", Title: t.Title, Text: "Roll " + t.Dice.String() + ".", Page: t.Page, Rows: t.Facts(),
			})
			if !t.Own {
				articles[len(articles)-1].Book = book
			}
		}
	}
	return articles
}
