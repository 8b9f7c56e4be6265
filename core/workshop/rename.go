package workshop

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/slice"
)

// walk visits a value and all within it, each with the key that it stands under.
func walk(key string, v reflect.Value, visit func(key string, v reflect.Value)) {
	switch visit(key, v); v.Kind() {
	case reflect.Pointer, reflect.Interface:
		walk(key, v.Elem(), visit)
	case reflect.Struct:
		for field, inner := range v.Fields() {
			if key := field.Tag.Get("toml"); field.IsExported() && key != "-" {
				walk(key, inner, visit)
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			walk(key, v.Index(i), visit)
		}
	}
}

// renames gives each of some ids one that begins with a pack's own.
type renames map[string]string

func (r renames) add(into *pack.Source, id, name string) {
	if r[id] == "" {
		r[id] = fresh(prefix(into)+cmp.Or(slug(name), "untitled"), func(to string) bool {
			return slices.Contains(slices.Collect(maps.Values(r)), to)
		})
	}
}

var (
	proseKeys = []string{"title", "name", "text", "label", "say", "summary", "briefing", "mark", "miniatures", "terrain", "setup", "in_words"}
	// idLeads are what an id can follow within a tag or a circumstance.
	idLeads = []string{"", catalog.Against, catalog.CastingSpell, catalog.TagMagicAgainst, catalog.TagPasses, script.ImmuneTo}
)

func (r renames) of(words string) string {
	all := strings.Split(words, " ")
	for i, word := range all {
		for _, lead := range idLeads {
			if id, leads := strings.CutPrefix(word, lead); leads && r[id] != "" {
				all[i] = lead + r[id]
			}
		}
	}
	return strings.Join(all, " ")
}

// in changes the ids wherever they are defined or named.
func (r renames) in(values reflect.Value) {
	walk("", values, func(key string, v reflect.Value) {
		switch {
		case !v.CanSet() || v.IsZero():
		case v.Type() == reflect.TypeFor[string]() && !slices.Contains(proseKeys, key) && (key == "when" || key == "if" || !strings.Contains(v.String(), " ")):
			v.SetString(r.of(v.String()))
		case v.Type() == reflect.TypeFor[map[string]int]():
			numbers := map[string]int{}
			for id, n := range v.Seq2() {
				numbers[r.of(id.String())] = int(n.Int())
			}
			v.Set(reflect.ValueOf(numbers))
		}
	})
}

// routinesAndTables lists the ids of those in a part.
func routinesAndTables(part *pack.Part) (ids []string) {
	ids = slice.Map(part.Tables, func(t script.Table) string { return t.ID })
	for _, s := range part.Scripts {
		ids = append(ids, s.ID)
	}
	return ids
}

// sharedIDs lists those of a part that the whole game shares, less any by which it replaces the game's own.
func sharedIDs(part *pack.Part) []string {
	ids := routinesAndTables(part)
	if part.Mission != nil {
		ids = append(ids, part.Mission.ID)
	}
	if part.Scenario != nil {
		ids = append(ids, part.Scenario.ID)
	}
	for _, def := range camp.Definitions(&part.Definitions) {
		ids = append(ids, def.About().ID)
	}
	ids = slices.Concat(ids, slice.Map(part.Statuses, func(s script.StatusDef) string { return s.ID }), slice.Map(part.Skills, catalog.SkillDef.Key),
		slice.Map(part.Injuries, catalog.InjuryDef.Key), slice.Map(part.Builds, catalog.ReadyMade.Key), slice.Map(part.Topics, catalog.Topic.Key))
	return slices.DeleteFunc(ids, func(id string) bool {
		return slices.ContainsFunc(part.Replaces, func(replaced string) bool { return strings.HasSuffix(replaced, "/"+id) })
	})
}

// nameRoutines keeps what they are called, before their ids change.
func nameRoutines(source *pack.Source, parts ...*pack.Part) {
	for _, part := range parts {
		for i, routine := range part.Scripts {
			part.Scripts[i].Name = routineName(source, routine)
		}
	}
}

// becomeCopy gives a pack ids of its own, so that it can be installed beside the original.
func becomeCopy(source *pack.Source, manifest pack.Manifest) {
	old, r := prefix(source), renames{}
	nameRoutines(source, source.Parts...)
	manifest.Summary = source.Manifest.Summary
	source.Manifest = manifest
	for _, part := range source.Parts {
		for _, id := range sharedIDs(part) {
			r.add(source, id, strings.TrimPrefix(id, old))
		}
	}
	r.in(reflect.ValueOf(source.Parts))
	if missions := missionParts(source); len(missions) == 1 {
		missions[0].Mission.Title = manifest.Title
	}
}

// ownRoutinesAndTables gives fresh ids to those of a part that has been copied into a pack.
func ownRoutinesAndTables(source *pack.Source, part *pack.Part) {
	nameRoutines(source, part)
	for _, id := range routinesAndTables(part) {
		renames{id: freshID(source, strings.TrimPrefix(id, prefix(source)))}.in(reflect.ValueOf(part))
	}
}

// dropNext takes out every effect that leads on to another scenario.
func dropNext(play *pack.Play) {
	walk("", reflect.ValueOf(play), func(_ string, v reflect.Value) {
		if v.CanAddr() && v.Type() == reflect.TypeFor[[]script.Effect]() {
			list := v.Addr().Interface().(*[]script.Effect)
			*list = slices.DeleteFunc(*list, func(e script.Effect) bool { return script.VerbOf(e).Name == script.NameOf[*script.Next]() })
		}
	})
}
