package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/roster"
)

// Playbook implements campaign.Rules. With it, an aid needs only the base game's rulebook.
func (v *View) Playbook(brief sheet.Brief) (*sheet.Playbook, error) {
	stage := v.catalog.Stage(brief.ID)
	book := &sheet.Playbook{Awards: brief.Awards}
	for _, id := range stage.Aid {
		if passage, secret := v.passage(id); secret {
			book.Spoilers = append(book.Spoilers, passage)
		} else {
			book.Tables = append(book.Tables, passage)
		}
	}
	book.Tables = slices.Concat(book.Tables, v.sizings(stage), creatureNotes(brief.Enemies), v.ownRules())
	book.Enemies = slice.Map(brief.Enemies, func(f sheet.Figure) sheet.Force { return v.force(stage, f) })
	for _, m := range stage.Musters {
		if len(m.Sizings) > 0 {
			book.Markers = max(book.Markers, v.catalog.Points.MarkersFor(m.Strength), v.battle.UsualMarkers())
		}
	}
	return book, nil
}

// passage words a topic, a table, a check or an item.
func (r Reference) passage(id string) (p sheet.Passage, secret bool) {
	if topic := r.catalog.Topic(id); topic != nil {
		p.Title = topic.Title
		for paragraph := range strings.Lines(strings.TrimSpace(topic.Text)) {
			p.Steps = append(p.Steps, sheet.Instruction{Text: strings.TrimSpace(paragraph)})
		}
		p.Steps = append(p.Steps, slice.Map(topic.Rows, instruction)...)
		return p, topic.Secret
	}
	if table := r.run.Library.Tables[id]; table != nil {
		return sheet.Passage{Title: table.Title + ": " + strings.ToUpper(table.Dice.String()), Steps: slice.Map(table.Facts(), instruction)}, !table.Public
	}
	if check := r.catalog.Test(id); check != nil {
		p.Title = "The " + check.Name + " test"
		for _, m := range check.Modifiers {
			p.Steps = append(p.Steps, sheet.Instruction{Lead: fmt.Sprintf("%+d", m.By), Text: m.Label})
		}
		for _, outcome := range check.Outcomes {
			p.Steps = append(p.Steps, instruction(sheet.Fact{Label: outcome.Label, Detail: outcome.Text}))
		}
		return p, false
	}
	item := cmp.Or(r.catalog.Item(id), &catalog.Item{})
	return sheet.Passage{Title: item.Name, Story: item.Text}, item.Secret
}

func instruction(row sheet.Fact) sheet.Instruction {
	if row.Value != "" {
		row.Value = text.Stopped(row.Value)
	}
	if !strings.HasSuffix(row.Label, "!") {
		row.Label += ":"
	}
	return sheet.Instruction{Lead: row.Label, Text: strings.TrimSpace(row.Value + " " + row.Detail)}
}

// sizings has each table that the stage's sides roll their strength on.
func (r Reference) sizings(stage *catalog.Stage) (tables []sheet.Passage) {
	for _, t := range r.catalog.Sizings {
		if slices.ContainsFunc(stage.Musters, func(m catalog.Muster) bool { return slices.Contains(m.Sizings, t.ID) }) {
			tables = append(tables, sheet.Passage{Title: t.Name, Steps: slice.Map(sizingRows(t), instruction)})
		}
	}
	return tables
}

// creatureNotes has what a creature's stat line and rules leave unsaid.
func creatureNotes(enemies []sheet.Figure) []sheet.Passage {
	var steps []sheet.Instruction
	for _, f := range enemies {
		if f.Notes != "" && len(f.Traits)+len(f.Stats) > 0 {
			steps = append(steps, instruction(sheet.Fact{Label: f.Name, Detail: f.Notes}))
		}
	}
	return titled("More on the creatures", steps)
}

// ownRules has the special rules of the rosters' models that the base game lacks.
func (r Reference) ownRules() []sheet.Passage {
	var steps []sheet.Instruction
	for _, trait := range r.catalog.Traits {
		if trait.Text != "" && slices.ContainsFunc(r.rosters.Bands(), func(b roster.Band) bool { return b.All().Count(trait.ID) > 0 }) {
			steps = append(steps, instruction(sheet.Fact{Label: trait.Name, Detail: trait.Text}))
		}
	}
	return titled("Your models' special rules", steps)
}

// titled is one passage, or none if there is nothing to say.
func titled(title string, steps []sheet.Instruction) []sheet.Passage {
	if len(steps) == 0 {
		return nil
	}
	return []sheet.Passage{{Title: title, Steps: steps}}
}

// force has a track for each that can appear, and empty cells for stats that are yet to be copied from the rulebook.
func (r Reference) force(stage *catalog.Stage, f sheet.Figure) sheet.Force {
	force, bands := sheet.Force{Figure: f}, max(len(r.rosters.Bands()), r.season.Campaign().MinBands)
	if r.battle.UnderWay() {
		bands = len(r.battle.Forces())
	}
	for _, c := range stage.Creatures {
		if c.Profile == f.ID {
			force.AtStart = c.Count + c.PerBand*bands
		}
	}
	if len(f.Stats) == 0 {
		force.Facts = slice.Map(r.catalog.ShownStats(), func(def Stat) sheet.Fact { return sheet.Fact{Label: def.Name} })
	}
	return force
}
