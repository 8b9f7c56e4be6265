// Package task has what the pending steps of play and of the aftermath share.
package task

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Level offers a ranger the next level, after a game or a homecoming.
const Level = "level"

// ForHero serves a step about one hero, and lets it lapse if the hero has gone.
func ForHero(c *company.Company, ask func(*company.Hero, scenario.ScriptStep) *sheet.Prompt, do func(*company.Hero, scenario.ScriptStep, scenario.Answer) error) scenario.Task {
	return scenario.Task{
		Ask: func(st scenario.ScriptStep) *sheet.Prompt {
			if h := c.Hero(st.Figure); h != nil && !h.Gone() && ask != nil {
				return ask(h, st)
			}
			return nil
		},
		Do: func(st scenario.ScriptStep, a scenario.Answer) error {
			if h := c.Hero(st.Figure); h != nil && !h.Gone() {
				return do(h, st, a)
			}
			return nil
		},
	}
}

// About is a step of one kind for one hero.
func About(kind, hero string) scenario.Frame {
	return scenario.Frame{Kind: kind, Context: scenario.Context{Figure: hero}}
}

// Then is the same step, carried on as another kind.
func Then(st scenario.ScriptStep, kind string) scenario.Frame {
	st.Kind = kind
	return st.Frame
}

func Options(choices []catalog.Choice) []sheet.Option {
	options := make([]sheet.Option, len(choices))
	for i, c := range choices {
		options[i] = sheet.Option{ID: c.ID, Label: c.Name, Detail: c.Detail, Blocked: c.Why}
	}
	return options
}

// A check's frame keeps its stat or skill in Ref, the declared bonus in N and the face in Dice. Its Picks hold these marks.
const (
	MarkHeroic = "heroic" // an ability has been used on it
	MarkAgain  = "again"  // it is a re-roll
)

const Accept = "accept"

// SpellPrompt asks for some spells. Room says how many of each may be taken.
func SpellPrompt(cat *catalog.Catalog, title string, count int, room func(*catalog.PowerDef) int) *sheet.Prompt {
	p, total := &sheet.Prompt{Kind: sheet.Allocate, Title: title, Text: "The same spell can be taken more than once."}, 0
	for _, spell := range cat.Spells.All() {
		if most := min(room(spell), count); most > 0 {
			p.Options, total = append(p.Options, sheet.Option{ID: spell.ID, Label: spell.Name, Detail: spell.Summary, Limit: most}), total+most
		}
	}
	switch {
	case total == 0:
		return nil
	case count == 1:
		p.Kind, p.Text = sheet.Choose, ""
	default:
		p.Min, p.Max = min(count, total), min(count, total)
	}
	return p
}

// AnyOpenSpell is the room in a ring or a book.
func AnyOpenSpell(spell *catalog.PowerDef) int {
	if spell.Exclusive {
		return 0
	}
	return catalog.MaxEntries
}

// SpellsIn reads the answer to a SpellPrompt.
func SpellsIn(cat *catalog.Catalog, a scenario.Answer) []string {
	if a.Choice != "" {
		return []string{a.Choice}
	}
	var spells []string
	for _, spell := range cat.Spells.All() {
		spells = append(spells, slices.Repeat([]string{spell.ID}, a.Amounts[spell.ID])...)
	}
	return spells
}

// Done is the choice that closes a step which can be repeated.
const Done = "done"
