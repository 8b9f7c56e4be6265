package rangers

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// preparations are the steps that come before a scenario's own set-up.
func (s *Session) preparations() []frame {
	var frames []frame
	for _, h := range s.Company.Party() {
		if len(h.Spells) < s.SpellPicks(h) {
			frames = append(frames, about(taskPickSpells, h.ID))
		}
	}
	return append(frames, frame{Kind: taskInitiative}, frame{Kind: taskEarlyItems})
}

func (s *Session) spellPrompt(title string, count int) *prompt {
	p := &prompt{Kind: sheet.Allocate, Title: title, Text: "The same spell can be taken more than once.", Min: count, Max: count}
	for _, spell := range s.Catalog.Spells.All() {
		p.Options = append(p.Options, option{ID: spell.ID, Label: spell.Name, Detail: spell.Summary, Limit: count})
	}
	if count == 1 {
		p.Kind, p.Text, p.Min, p.Max = sheet.Choose, "", 0, 0
	}
	return p
}

func (s *Session) spellsIn(a answer) []string {
	if a.Choice != "" {
		return []string{a.Choice}
	}
	var spells []string
	for _, spell := range s.Catalog.Spells.All() {
		spells = append(spells, slices.Repeat([]string{spell.ID}, a.Amounts[spell.ID])...)
	}
	return spells
}

func (s *Session) askPickSpells(h *Hero, _ step) *prompt {
	return s.spellPrompt(fmt.Sprintf("%s prepares %s", h.Name, text.Count(s.SpellPicks(h), "spell")), s.SpellPicks(h))
}

func (s *Session) doPickSpells(h *Hero, _ step, a answer) error {
	h.Spells = s.spellsIn(a)
	return nil
}

// done is the choice that closes a step which can be repeated.
const done = "done"

func (s *Session) askEarlyItems(step) *prompt {
	if m := s.Run.Current(); m == nil || !m.EarlyItems {
		return nil
	}
	options := []option{{ID: done, Label: "Nothing more"}}
	for _, f := range s.Run.Matching(nil, scenario.Context{}) {
		for _, m := range s.meansOf(s.heroOf(f)) {
			if m.consumable && m.power.Run != "" {
				options = append(options, option{ID: f.ID + "/" + m.id, Label: f.Name + ": " + m.name, Detail: m.text})
			}
		}
	}
	if len(options) == 1 {
		return nil
	}
	return &prompt{Kind: sheet.Choose, Title: "Any herbs or potions first?", Text: "Taken now, they cost no action.", Options: options}
}

func (s *Session) doEarlyItems(st step, a answer) error {
	hero, what, chosen := strings.Cut(a.Choice, "/")
	if !chosen {
		return nil
	}
	s.Run.Push(st.Frame)
	_, err := s.use(s.Company.Hero(hero), what)
	return err
}
