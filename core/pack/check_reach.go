package pack

import (
	"cmp"
	"slices"
	"strconv"

	"rangerbook/core/script"
)

// uses is what the game's files define or set anywhere at all.
type uses struct {
	counters, awards, next map[string]bool
	notes                  map[int]bool
}

func (k *checker) survey() uses {
	u := uses{
		counters: setOf(slices.Concat(script.BuiltInCounters, k.words.counters)),
		awards:   map[string]bool{}, next: map[string]bool{}, notes: map[int]bool{},
	}
	for _, f := range k.files {
		for _, award := range f.Awards {
			u.awards[award.ID] = true
		}
		for _, note := range f.Notes {
			u.notes[note.Number] = true
		}
		for _, block := range f.Blocks() {
			block.Walk(u.add)
		}
	}
	return u
}

func (u uses) add(_ string, e script.Effect) {
	if set, ok := e.(*script.Set); ok && set.Clear {
		return
	}
	for _, name := range script.Refs(e, script.RefCounterToSet) {
		u.counters[name] = true
	}
	for _, id := range script.Refs(e, script.RefScenario) {
		u.next[id] = true
	}
}

func setOf(ids []string) map[string]bool {
	set := map[string]bool{}
	for _, id := range ids {
		set[id] = true
	}
	return set
}

// reachability finds what nothing leads to, and what a scenario reaches but does not have.
func (k *checker) reachability() {
	everything := k.Library.Tour(nil, func(script.Effect) {})
	for _, id := range k.words.scripts {
		everything.Script(id)
	}
	for _, f := range k.files {
		tourFrom(everything, f)
	}
	for _, f := range k.files {
		if f.name == keptName {
			continue // a game in progress is what leads to these
		}
		s := k.in(f)
		for _, named := range f.Scripts {
			// A pack's ruleset may name a script of its own in place of a built-in one.
			s.at("script", named.ID).need(everything.Scripts[named.ID] || k.underlies(f), "nothing runs this script")
		}
		for _, table := range f.Tables {
			s.at("table", table.ID).need(everything.Tables[table.ID], "nothing rolls on this table")
		}
		mission := cmp.Or(k.Library.Mission(f.MissionID()), &script.Mission{})
		for _, note := range f.Notes {
			s.at("note", strconv.Itoa(note.Number)).need(everything.Notes[mission.Note(note.Number)], "nothing leads to this note")
		}
		if f.Scenario != nil {
			k.ownReferences(s.at("scenario"), k.Library.Scenarios[f.Scenario.ID])
		}
	}
}

// tourFrom starts from all that play can reach in a file without any effect naming it.
func tourFrom(t *script.Tour, f *file) {
	t.Hooks(f.Hooks)
	for _, table := range f.Tables {
		if table.Public || table.Replaces != "" {
			t.Table(table.ID)
		}
	}
	if f.Mission != nil {
		for _, room := range f.Mission.Rooms {
			t.Note(room.Search)
		}
	}
}

// ownReferences catches the use of an award or a note that belongs elsewhere.
func (k *checker) ownReferences(s spot, def *script.Def) {
	awards, mission := k.Library.HooksFor(def).Awards, k.Library.Mission(def.Mission)
	k.Library.Tour(mission, func(e script.Effect) {
		switch e := e.(type) {
		case *script.GiveAward:
			own := slices.ContainsFunc(awards, func(a script.Award) bool { return a.ID == e.ID })
			s.need(own || !k.uses.awards[e.ID], "it can reach the award %q, which belongs to another scenario", e.ID)
		case *script.ReadNote:
			own := mission != nil && mission.Note(e.Number) != nil
			s.need(own || !k.uses.notes[e.Number], "it can reach note %d, which belongs to another mission", e.Number)
		}
	}).Hooks(def.Hooks)
}
