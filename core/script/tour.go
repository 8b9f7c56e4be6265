package script

import "slices"

// Tour follows effects into the scripts, tables and notes that they name, each once.
type Tour struct {
	library *Library
	mission *Mission
	visit   func(Effect)
	// Scripts, Tables and Notes are those that it has come to.
	Scripts, Tables map[string]bool
	Notes           map[*Note]bool
}

// Tour starts a tour that shows visit every effect on the way. The notes meant
// are those of a mission, or with nil those of every mission.
func (l *Library) Tour(mission *Mission, visit func(Effect)) *Tour {
	return &Tour{l, mission, visit, map[string]bool{}, map[string]bool{}, map[*Note]bool{}}
}

// Reads reports whether any of some effects, or of those that they lead to, multiplies by a counter.
func (l *Library) Reads(effects []Effect, counter string) (reads bool) {
	l.Tour(nil, func(e Effect) { reads = reads || slices.Contains(Refs(e, RefCounter), counter) }).effects(effects)
	return reads
}

// Hooks tours from each card, action, trigger and award.
func (t *Tour) Hooks(h Hooks) {
	for _, block := range (&Section{Hooks: h}).Blocks() {
		t.effects(block.Effects)
	}
}

func (t *Tour) effects(effects []Effect) {
	Block{Effects: effects}.Walk(func(_ string, e Effect) {
		t.visit(e)
		for _, id := range Refs(e, RefScript) {
			t.Script(id)
		}
		for _, id := range Refs(e, RefTable) {
			t.Table(id)
		}
		if read, ok := e.(*ReadNote); ok {
			t.Note(read.Number)
		}
	})
}

// Script tours from a script.
func (t *Tour) Script(id string) {
	if script := t.library.Scripts[id]; script != nil && !t.Scripts[id] {
		t.Scripts[id] = true
		t.effects(script.Do)
	}
}

// Table tours from each row of a table.
func (t *Tour) Table(id string) {
	if table := t.library.Tables[id]; table != nil && !t.Tables[id] {
		t.Tables[id] = true
		for _, row := range table.Rows {
			t.effects(row.Do)
		}
		if t.mission != nil {
			t.Table(t.mission.Replacements[id])
		}
	}
}

// Note tours from a note.
func (t *Tour) Note(number int) {
	for _, m := range t.library.Missions {
		if note := m.Note(number); note != nil && (t.mission == nil || t.mission == m) && !t.Notes[note] {
			t.Notes[note] = true
			t.effects(note.Do)
		}
	}
}
