package workshop

import (
	"slices"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/form"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// extra is a sort of entry that only a copied pack has. It is a grid on the first page.
type extra struct {
	key, name string
	rows      func(key string, part *pack.Part, words *form.Script) []*Row
}

var extras = []extra{
	{"challenge", "Challenge levels", func(key string, p *pack.Part, w *form.Script) []*Row {
		return entries(key, &p.Challenges, func(def *catalog.Challenge) *catalog.About { return &def.About }, w.Challenge)
	}},
	{"skill", "Skills", func(key string, p *pack.Part, w *form.Script) []*Row {
		return entries(key, &p.Skills, func(def *catalog.SkillDef) *catalog.About { return &def.About }, w.Skill)
	}},
	{"injury", "Injuries", func(key string, p *pack.Part, w *form.Script) []*Row {
		return entries(key, &p.Injuries, func(def *catalog.InjuryDef) *catalog.About { return &def.About }, w.Injury)
	}},
	{"build", "Ready-made rangers", func(key string, p *pack.Part, w *form.Script) []*Row {
		return entries(key, &p.Builds, func(def *catalog.ReadyMade) *catalog.About { return &def.About }, w.ReadyMade)
	}},
	{"topic", "Reference articles", func(key string, p *pack.Part, w *form.Script) []*Row {
		return entries(key, &p.Topics, func(def *catalog.Topic) *catalog.About { return &def.About }, w.Topic)
	}},
}

func isExtra(key string) bool {
	return slices.ContainsFunc(extras, func(e extra) bool { return e.key == key })
}

func entries[T any](key string, list *[]T, about func(*T) *catalog.About, rules func(*T) *form.Section) (rows []*Row) {
	for i := range *list {
		def := &(*list)[i]
		a := about(def)
		rows = append(rows, &Row{
			Name: a.Name, at: []string{key + "/" + a.ID}, Cells: []form.Piece{form.Prose("Name", &a.Name), form.Prose("Text", &a.Summary)},
			Happens: rules(def), Menu: []Action{{"Delete", func() { slice.RemoveAt(list, i) }, true}},
		})
	}
	return rows
}

func (d *Draft) extraBlocks(words *form.Script) (blocks []*Block) {
	for _, e := range extras {
		block := &Block{Name: e.name, Columns: []Column{{"Name", 2}, {"Text", 3}, {"Its rules", 6}}}
		for _, part := range d.source.Parts {
			block.Rows = append(block.Rows, e.rows(e.key, part, words)...)
		}
		if block.Rows != nil {
			blocks = append(blocks, block)
		}
	}
	return append(blocks, d.untouched()...)
}

// untouched tells of what a pack says that no page shows.
func (d *Draft) untouched() []*Block {
	var kinds []string
	if slices.ContainsFunc(d.source.Parts, func(p *pack.Part) bool { return p.Mission != nil && p.Mission.Plan != nil }) {
		kinds = append(kinds, "a floor plan")
	}
	if slices.ContainsFunc(d.source.Parts, func(p *pack.Part) bool {
		return p.HouseRule != nil || p.Editions != nil || p.Ruleset != nil && p.Mission == nil
	}) {
		kinds = append(kinds, "changes to the rules")
	}
	if kinds == nil {
		return nil
	}
	return []*Block{{Name: "Kept as it came", Hint: "It also has " + text.List(kinds, "and") + ", which the Workshop keeps but cannot change."}}
}
