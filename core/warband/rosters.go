package warband

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Bands lists every roster, and each secret force once it has been revealed.
func (s *Session) Bands() []sheet.Band {
	var bands []sheet.Band
	if battle := s.State.Battle; battle != nil {
		for i, f := range battle.Forces {
			if f.Shown && len(f.Dice) > 0 {
				bands = append(bands, s.forceSheet(&battle.Forces[i]))
			}
		}
	}
	for i, b := range s.State.Bands {
		if len(b.Models) > 0 {
			bands = append(bands, s.Roster(&s.State.Bands[i]))
		}
	}
	return bands
}

// Roster is a band's sheet. Models that are alike share a line, whose ID is the last one's.
func (s *Session) Roster(b *Band) sheet.Band {
	facts, _ := s.describe(b)
	return sheet.Band{Title: b.Name, Facts: facts, Followers: s.lines(b.Models), Notes: b.Notes}
}

// Summary is a band in a few words, without its points.
func (s *Session) Summary(b *Band) string {
	_, phrases := s.describe(b)
	return strings.Join(phrases, " · ")
}

// describe gives the same facts twice: labelled for a sheet, and as phrases.
func (s *Session) describe(b *Band) (facts []sheet.Fact, phrases []string) {
	add := func(label, value, phrase string) {
		facts, phrases = append(facts, sheet.Fact{Label: label, Value: value}), append(phrases, phrase)
	}
	count := func(label string, n int, one, many string) {
		add(label, strconv.Itoa(n), text.CountOf(n, one, many))
	}
	if side := s.side(b.Side).Name; side != "" {
		add("For", side, side)
	}
	count("Models", len(b.Models), "model", "models")
	if s.Catalog.Points != nil {
		facts = append(facts, sheet.Fact{Label: FactPoints, Value: fmt.Sprintf("%d of %d", s.Spent(b), s.Limit(b))})
		count("VP", s.VP(b), "VP", "VP")
	}
	if total := s.muster(b.Side).Total; total > 0 {
		count("Side's points", total, "point for the side", "points for the side")
	}
	if s.HasAirlift(b) && len(s.progress().Played) > 0 {
		count("Airlift seats", s.seats(b), "airlift seat", "airlift seats")
	}
	for _, item := range s.Catalog.Items {
		switch held := b.Stash[item.ID]; {
		case held > 0 && item.Sole:
			add("Holds", item.Name, item.Name)
		case held > 0:
			count(item.Name, held, item.Name, item.Name)
		}
	}
	return facts, phrases
}

func (s *Session) forceSheet(f *Force) sheet.Band {
	models := s.fielded(f)
	return sheet.Band{Title: s.bandOf(f).Name + ", as fielded", Followers: s.lines(models), Facts: []sheet.Fact{
		{Label: "Strength", Value: fmt.Sprintf("%d%%", f.Size)},
		{Label: FactPoints, Value: fmt.Sprintf("%d of %d", s.worth(models, ""), s.allowance(f))},
	}}
}

func (s *Session) lines(models []Model) []sheet.Figure {
	var lines []sheet.Figure
	for _, group := range groups(models) {
		line := s.Card(&group[len(group)-1])
		if len(group) > 1 {
			line.Name, line.Standing = text.Times(s.kind(&group[0]), len(group)), "nos. "+numbers(group)
			for i := range line.Facts {
				if line.Facts[i].Label == FactPoints {
					line.Facts[i].Value += " each"
				}
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// groups gathers the models that differ in nothing but their numbers.
func groups(models []Model) [][]Model {
	faceless := func(m Model) Model {
		m.ID, m.Number, m.Given = "", 0, false
		return m
	}
	var all [][]Model
	for _, m := range models {
		if group := first(all, func(g *[]Model) bool { return m.Name == "" && reflect.DeepEqual(faceless((*g)[0]), faceless(m)) }); group != nil {
			*group = append(*group, m)
		} else {
			all = append(all, []Model{m})
		}
	}
	return all
}

// numbers writes a group's numbers in runs: "1–4, 7".
func numbers(group []Model) string {
	var all []int
	for _, m := range group {
		all = append(all, m.Number)
	}
	slices.Sort(all)
	var runs []string
	for from := 0; from < len(all); {
		to := from
		for to+1 < len(all) && all[to+1] == all[to]+1 {
			to++
		}
		runs, from = append(runs, text.Span(all[from], all[to])), to+1
	}
	return strings.Join(runs, ", ")
}

// Advice is what the campaign says of a band that it gives.
func (s *Session) Advice(b *Band) string { return s.charter(b.ID).Advice }
