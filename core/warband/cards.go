package warband

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// FactPoints labels the points of a model or a band.
const FactPoints = "Points"

// base is a model's stat before anything has changed it, if it is known.
func (s *Session) base(m *Model, id string) (int, bool) {
	if m.Profile == "" {
		value, known := m.Stats[id]
		return value, known
	}
	p := s.profile(m.Profile)
	at := slices.IndexFunc(s.Catalog.Stats, func(d Stat) bool { return d.ID == id })
	if at < 0 || at >= len(p.Stats) || p.Rolled[id] != "" {
		return 0, false
	}
	return p.Stats[at], true
}

// value explains a stat. In a game, the conditions are those of the model's figure.
func (s *Session) value(m *Model, def *Stat, f *scenario.Figure) stat.Value {
	base, _ := s.base(m, def.ID)
	v := stat.Value{ID: def.ID, Name: def.Name, Signed: def.Signed, Suffix: def.Suffix}
	v.Parts = []stat.Part{{Source: "base", By: float64(base), Innate: true}}
	for _, gain := range m.Advances {
		if gain.Stat == def.ID {
			v.Parts = append(v.Parts, stat.Part{Source: "advance", By: float64(def.step()), Innate: true})
		}
	}
	if f != nil {
		v.Parts = append(v.Parts, s.Run.Statuses().Parts(f, def.ID)...)
		return v
	}
	for _, id := range m.Statuses {
		if status := s.Run.Library.Statuses[id]; status != nil {
			v.Parts = append(v.Parts, stat.Parts(status.Name, def.ID, status.Modifiers)...)
		}
	}
	return v
}

func (s *Session) kind(m *Model) string {
	if role := s.Catalog.role(m.Role); role != nil {
		return role.Name
	}
	return s.profile(m.Profile).Name
}

// Card is a model as its roster shows it.
func (s *Session) Card(m *Model) sheet.Figure {
	card := s.card(m, nil)
	// A single wound is not worth a track.
	if health, _ := s.base(m, s.Catalog.Health); health > 1 {
		card.Health, card.MaxHealth = health, health
	}
	return card
}

// FigureCard is a model or creature as it stands in the game.
func (s *Session) FigureCard(f *scenario.Figure) sheet.Figure {
	card := s.card(s.modelOrCreature(f), f)
	card.Health, card.MaxHealth = f.Health, f.Max
	return card
}

func (s *Session) card(m *Model, f *scenario.Figure) sheet.Figure {
	p := s.profile(m.Profile)
	card := sheet.Figure{ID: m.ID, Name: s.Name(m), Notes: strings.TrimSpace(p.Text + "\n" + m.Notes), Facts: s.modelFacts(m)}
	if m.Name != "" && (m.Profile == "" || !strings.HasPrefix(m.Name, p.Name)) {
		card.Kind = s.kind(m)
	}
	for i, def := range s.Catalog.Stats {
		if _, known := s.base(m, def.ID); known {
			card.Stats = append(card.Stats, s.value(m, &s.Catalog.Stats[i], f))
		} else if dice := p.Rolled[def.ID]; dice != "" {
			card.Facts = append(card.Facts, sheet.Fact{Label: def.Name, Value: dice})
		}
	}
	for _, key := range s.traits(m) {
		card.Traits = append(card.Traits, s.traitEntry(key))
	}
	for _, held := range m.Items {
		item := cmp.Or(s.Catalog.item(held.Item), &Item{ID: held.Item, Name: text.Title(held.Item)})
		card.Items = append(card.Items, sheet.Entry{ID: item.ID, Ref: "item/" + item.ID, Name: item.Name, Text: item.Text, Uses: item.Uses, Spent: held.Spent})
	}
	statuses := m.statuses()
	if f != nil {
		statuses = f.Statuses
	}
	card.Conditions = s.Run.Statuses().Describe(statuses)
	return card
}

func (s *Session) traitEntry(key string) sheet.Entry {
	trait := s.Catalog.trait(key)
	entry := sheet.Entry{ID: trait.ID, Name: trait.Name, Text: trait.Text, Page: trait.Page}
	if trait.Text != "" {
		entry.Ref = "trait/" + trait.ID
	}
	return entry
}

func (s *Session) modelFacts(m *Model) []sheet.Fact {
	var facts []sheet.Fact
	if cost := s.cost(m); cost > 0 {
		fact := sheet.Fact{Label: FactPoints, Value: strconv.Itoa(cost)}
		if m.Free {
			fact.Value += " (free)"
		}
		if m.Replacement > 0 {
			fact.Detail = "Rare, and replacement number " + strconv.Itoa(m.Replacement)
		}
		facts = append(facts, fact)
	}
	if m.Role != "" || m.Number > 0 {
		facts = append(facts, sheet.Fact{Label: "XP", Value: strconv.Itoa(m.XP)})
	}
	return facts
}

// ProfileCard is a profile with nobody in it.
func (s *Session) ProfileCard(id string) sheet.Figure {
	card := s.Card(&Model{ID: id, Profile: id})
	card.Name = s.profile(id).Name
	return card
}
