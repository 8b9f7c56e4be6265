package pack

import (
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
			block.Walk(func(_ string, e *script.Effect) {
				u.counters[e.Set] = u.counters[e.Set] || !e.Clear
				u.counters[e.Into] = true
				for _, id := range e.Next {
					u.next[id] = true
				}
			})
		}
	}
	return u
}

func setOf(ids []string) map[string]bool {
	set := map[string]bool{}
	for _, id := range ids {
		set[id] = true
	}
	return set
}

// A tour follows effects into the scripts, tables and notes that they name,
// and keeps the key of each.
type tour struct {
	library *script.Library
	mission *script.Mission // whose notes are meant; nil for every mission's
	visit   func(*script.Effect)
	seen    map[string]bool
}

func (t *tour) hooks(h script.Hooks) {
	for _, block := range (&script.Section{Hooks: h}).Blocks() {
		t.effects(block.Effects)
	}
}

func (t *tour) effects(effects []script.Effect) {
	script.Block{Effects: effects}.Walk(func(_ string, e *script.Effect) {
		if t.visit != nil {
			t.visit(e)
		}
		t.script(e.Run)
		t.script(e.Schedule)
		t.table(e.Roll)
		t.note(e.Note)
	})
}

func (t *tour) first(key string) bool {
	was := t.seen[key]
	t.seen[key] = true
	return !was
}

func (t *tour) script(id string) {
	if script := t.library.Scripts[id]; script != nil && t.first("script/"+id) {
		t.effects(script.Do)
	}
}

func (t *tour) table(id string) {
	if table := t.library.Tables[id]; table != nil && t.first("table/"+id) {
		for _, row := range table.Rows {
			t.effects(row.Do)
		}
	}
}

func (t *tour) note(number int) {
	if number == 0 {
		return
	}
	for _, m := range t.library.Missions {
		if note := m.Note(number); note != nil && (t.mission == nil || t.mission == m) && t.first(noteKey(m.ID, number)) {
			t.effects(note.Do)
		}
	}
}

func noteKey(mission string, number int) string { return mission + "/note/" + strconv.Itoa(number) }

// reachability finds what nothing leads to, and what a scenario reaches but does not have.
func (k *checker) reachability() {
	everything := &tour{library: k.Library, seen: map[string]bool{}}
	for _, id := range k.words.scripts {
		everything.script(id)
	}
	for _, f := range k.files {
		k.tourFrom(everything, f)
	}
	for _, f := range k.files {
		s := k.in(f)
		for _, script := range f.Scripts {
			s.at("script", script.ID).need(everything.seen["script/"+script.ID], "nothing runs this script")
		}
		for _, table := range f.Tables {
			s.at("table", table.ID).need(everything.seen["table/"+table.ID], "nothing rolls on this table")
		}
		for _, note := range f.Notes {
			key := noteKey(f.MissionID(), note.Number)
			s.at(f.key(key)).need(everything.seen[key], "nothing leads to this note")
		}
		if f.Scenario != nil {
			k.ownReferences(s.at("scenario"), k.Library.Scenarios[f.Scenario.ID])
		}
	}
}

// tourFrom starts from all that play can reach in a file without any effect naming it.
func (k *checker) tourFrom(t *tour, f *file) {
	t.hooks(f.Hooks)
	for _, table := range f.Tables {
		if table.Public {
			t.table(table.ID)
		}
	}
	if f.Mission != nil {
		for _, room := range f.Mission.Rooms {
			t.note(room.Search)
		}
	}
}

// ownReferences catches the use of an award or a note that belongs elsewhere.
func (k *checker) ownReferences(s spot, def *script.Def) {
	awards, mission := k.Library.HooksFor(def).Awards, k.Library.Mission(def.Mission)
	t := &tour{library: k.Library, mission: mission, seen: map[string]bool{}, visit: func(e *script.Effect) {
		own := slices.ContainsFunc(awards, func(a script.Award) bool { return a.ID == e.Award })
		s.need(own || !k.uses.awards[e.Award], "it can reach the award %q, which belongs to another scenario", e.Award)
		own = mission != nil && mission.Note(e.Note) != nil
		s.need(own || !k.uses.notes[e.Note], "it can reach note %d, which belongs to another mission", e.Note)
	}}
	t.hooks(def.Hooks)
}
