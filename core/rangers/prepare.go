package rangers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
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
	p := &prompt{Kind: scenario.Allocate, Title: title, Text: "The same spell can be taken more than once.", Min: count, Max: count}
	for _, spell := range s.Catalog.Spells.All() {
		p.Options = append(p.Options, option{ID: spell.ID, Label: spell.Name, Detail: spell.Summary, Limit: count})
	}
	if count == 1 {
		p.Kind, p.Text, p.Min, p.Max = scenario.Choose, "", 0, 0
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
	return s.spellPrompt(fmt.Sprintf("%s prepares %s", h.Name, counted(s.SpellPicks(h), "spell")), s.SpellPicks(h))
}

func (s *Session) doPickSpells(h *Hero, _ step, a answer) error {
	h.Spells = s.spellsIn(a)
	return nil
}

// tiedRangers lists those who share their Will with another.
func (s *Session) tiedRangers() []*Hero {
	rangers := heroesWhere(s.cast(), (*Hero).IsRanger)
	return heroesWhere(rangers, func(h *Hero) bool {
		return slices.ContainsFunc(rangers, func(other *Hero) bool { return other != h && s.sameWill(h, other) })
	})
}

func (s *Session) sameWill(a, b *Hero) bool {
	return s.Value(a, Will).Effective() == s.Value(b, Will).Effective()
}

func (s *Session) askInitiative(step) *prompt {
	tied := s.tiedRangers()
	if len(tied) == 0 {
		return nil
	}
	p := &prompt{Kind: scenario.RollDice, Title: "Who goes first?", Text: "Rangers act in order of Will. Those who tie roll off, for the whole game."}
	for _, h := range tied {
		p.Dice = append(p.Dice, scenario.Die{Label: h.Name, Sides: 20})
	}
	p.Refuse = func(faces []int) string {
		for i, face := range faces {
			if j := slices.Index(faces, face); j < i && s.sameWill(tied[i], tied[j]) {
				return "a tie settles nothing: roll again"
			}
		}
		return ""
	}
	return p
}

func (s *Session) doInitiative(_ step, a answer) error {
	faces := map[*Hero]int{}
	for i, h := range s.tiedRangers() {
		faces[h] = a.Dice[i]
	}
	rangers := s.Initiative()
	slices.SortStableFunc(rangers, func(a, b *Hero) int {
		return cmp.Or(cmp.Compare(s.Value(b, Will).Effective(), s.Value(a, Will).Effective()), faces[b]-faces[a])
	})
	var names []string
	for _, h := range rangers {
		s.night().Initiative, names = append(s.night().Initiative, h.ID), append(names, h.Name)
	}
	if len(names) > 1 {
		s.Run.Tellf(sheet.LinePlain, "Initiative: %s.", strings.Join(names, ", then "))
	}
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
	return &prompt{Kind: scenario.Choose, Title: "Any herbs or potions first?", Text: "Taken now, they cost no action.", Options: options}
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
