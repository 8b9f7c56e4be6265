package warband

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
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
	return sheet.Band{Title: b.Name, Facts: s.Facts(b), Followers: s.lines(b.Models)}
}

// Facts sums up a band.
func (s *Session) Facts(b *Band) []sheet.Fact {
	var facts []sheet.Fact
	add := func(label, value string) { facts = append(facts, sheet.Fact{Label: label, Value: value}) }
	if b.Side != "" {
		add("For", s.side(b.Side).Name)
	}
	add("Models", strconv.Itoa(len(b.Models)))
	if s.Catalog.Points != nil {
		add(FactPoints, fmt.Sprintf("%d of %d", s.Spent(b), s.Limit(b)))
		add("VP", strconv.Itoa(s.VP(b)))
	}
	if total := s.muster(b.Side).Total; total > 0 {
		add("Shares", fmt.Sprintf("%d points", total))
	}
	if s.HasAirlift(b) && len(s.progress().Played) > 0 {
		add("Airlift", scenario.Counted(s.seats(b), "seat", "seats"))
	}
	for _, item := range s.Catalog.Items {
		switch count := b.Stash[item.ID]; {
		case count > 0 && item.Sole:
			add("Holds", item.Name)
		case count > 0:
			add(item.Name, strconv.Itoa(count))
		}
	}
	return facts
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
			line.Name, line.Standing = times(s.kind(&group[0]), len(group)), "nos. "+numbers(group)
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
		runs, from = append(runs, scenario.Span(all[from], all[to])), to+1
	}
	return strings.Join(runs, ", ")
}

// Advice is what the campaign says of a band that it gives.
func (s *Session) Advice(b *Band) string { return s.charter(b.ID).Advice }

// Offer is a profile that a band might buy.
type Offer struct {
	Card  sheet.Figure
	Price int
	// Replaces counts the band's dead of this profile.
	Replaces int
	Blocked  error
}

// Shelf is one list's offers.
type Shelf struct {
	Name   string
	Offers []Offer
}

// Shelves lists what a band can recruit from, with prices and refusals.
func (s *Session) Shelves(b *Band) []Shelf {
	_, closed := s.recruiter(b.ID)
	return s.shelves(b, func(p Profile) Offer {
		r := s.recruit(b, p)
		offer := Offer{Price: s.price(r), Blocked: closed}
		offer.Replaces = len(slices.DeleteFunc(slices.Clone(b.Gaps), func(g Gap) bool { return g.Profile != p.ID }))
		if closed == nil {
			offer.Blocked = s.canEnlist(b, p, r)
		}
		return offer
	})
}

func (s *Session) shelves(b *Band, price func(Profile) Offer) []Shelf {
	lists := slices.DeleteFunc(slices.Clone(s.lists()), func(l List) bool { return !s.drawsOn(b, l.ID) })
	order := append(slices.Clone(s.listsOf(b)), ownList)
	slices.SortStableFunc(lists, func(a, b List) int { return slices.Index(order, a.ID) - slices.Index(order, b.ID) })
	var shelves []Shelf
	for _, list := range lists {
		shelf := Shelf{Name: list.Name}
		for _, p := range list.Profiles {
			offer := price(s.profile(p.ID))
			offer.Card = s.ProfileCard(p.ID)
			shelf.Offers = append(shelf.Offers, offer)
		}
		shelves = append(shelves, shelf)
	}
	return shelves
}
