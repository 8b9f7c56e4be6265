package workshop

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
)

// shelved is a draft as it was last saved, for those who only read it.
type shelved struct {
	Summary
	text   []byte
	source *pack.Source // parsed when first wanted
}

// everyDraft lists those that are not deleted, the last edited first. It reads only what has changed.
func (w *Workshop) everyDraft() (all []*shelved) {
	summaries, _ := w.store.List() // the Workshop's own list tells of a failure
	for _, summary := range summaries {
		if summary.Deleted {
			continue
		}
		known := slice.Find(w.shelved, func(s *shelved) bool { return s.Summary == summary })
		if known == nil {
			saved, _ := w.store.Load(summary.ID)
			known = &shelved{Summary: summary, text: saved.Files}
		}
		all = append(all, known)
	}
	w.shelved = all
	return all
}

// parsed has no parts if the draft is damaged.
func (s *shelved) parsed() *pack.Source {
	if s.source == nil {
		var files pack.Files
		_ = json.Unmarshal(s.text, &files)
		source, err := files.Source()
		if s.source = source; err != nil {
			s.source = &pack.Source{}
		}
	}
	return s.source
}

var definesSomething = regexp.MustCompile(`\[\[(creature|item|companion|archetype|spell|ability|trait)\]\]`)

// Made lists each draft's creatures, items and the like, as custom content that any campaign can take.
func (w *Workshop) Made() (made []ledger.Made) {
	for _, s := range w.everyDraft() {
		if definesSomething.Match(s.text) {
			made = append(made, ledger.Made{Where: keptIn(s.Title), Custom: portable(s.parsed())})
		}
	}
	return made
}

func keptIn(title string) string { return "Workshop: " + title }

// portable leaves out whatever has a scripted power, which cannot work without its mission.
func portable(source *pack.Source) (custom catalog.Section) {
	var powered []string
	for _, part := range source.Parts {
		for _, power := range part.Powers {
			powered = append(powered, power.Of...)
		}
		if len(part.Replaces) == 0 {
			custom = custom.Plus(part.Definitions)
		}
	}
	r := renames{}
	custom = clone(custom.Sifted(func(_ string, about *catalog.About) bool {
		if slices.Contains(powered, about.ID) {
			return false
		}
		r[about.ID] = catalog.CustomID(about.Name)
		return true
	}))
	r.in(reflect.ValueOf(&custom))
	return custom
}

// tellIfMade lets campaigns know of a change to what the draft defines.
func (d *Draft) tellIfMade() {
	defined, _ := json.Marshal(d.definitions()) // plain data
	if string(defined) != d.defines && d.workshop.OnMade != nil {
		d.workshop.OnMade()
	}
	d.defines = string(defined)
}

// namesake finds the draft's own definition of the same kind and name.
func (d *Draft) namesake(def camp.Define) *catalog.About {
	return slice.Find(d.definitions(), func(own camp.Define) bool { return own.Kind() == def.Kind() && own.About().Name == def.About().Name }).About()
}
