package view

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/roster"
)

// FactPoints labels the points of a model or a band.
const FactPoints = "Points"

// cards draws models and profiles.
type cards struct {
	catalog *catalog.Catalog
	rosters *roster.Rosters
	run     *scenario.Runner
}

// modelCard is a model as its roster shows it.
func (c cards) modelCard(m roster.Model) sheet.Figure {
	card := c.card(m, scenario.Carried(m.Statuses), func(id string) []stat.Part { return c.run.Library.StatusParts(m.Statuses, id) })
	if m.Count > 1 {
		card.Standing = fmt.Sprint("group of ", m.Count)
	}
	// A single wound is not worth a track.
	if health, _ := m.Base(c.catalog.Health); health > 1 {
		card.Health, card.MaxHealth = health, health
	}
	return card
}

// profileCard is a profile with nobody in it.
func (c cards) profileCard(id string) sheet.Figure {
	m := c.rosters.Model(&roster.ModelState{ID: id, Profile: id})
	card := c.modelCard(m)
	card.Name = m.Type.Name
	return card
}

// card takes the model's statuses, and what they add to each stat.
func (c cards) card(m roster.Model, statuses []scenario.Status, parts func(id string) []stat.Part) sheet.Figure {
	card := sheet.Figure{
		ID: m.ID, Name: m.Called(), Notes: strings.TrimSpace(m.Type.Text + "\n" + m.Notes),
		Portrait: c.portrait(m), Facts: modelFacts(m), Conditions: c.run.Statuses().Describe(statuses),
	}
	if m.Name != "" && (m.Profile == "" || !strings.HasPrefix(m.Name, m.Type.Name)) {
		card.Kind = m.Kind()
	}
	for _, def := range c.catalog.Stats {
		if _, known := m.Base(def.ID); known {
			card.Stats = append(card.Stats, m.Value(&def, parts(def.ID)...))
		} else if dice := m.Type.Rolled[def.ID]; dice != "" {
			card.Facts = append(card.Facts, sheet.Fact{Label: def.Name, Value: dice})
		}
	}
	for _, trait := range slice.Map(m.Traits(), c.catalog.Trait) {
		entry := sheet.Entry{ID: trait.ID, Name: trait.Name, Text: trait.Text, Page: trait.Page}
		if trait.Text != "" {
			entry.Ref = "trait/" + trait.ID
		}
		card.Traits = append(card.Traits, entry)
	}
	for _, held := range m.Items {
		item := cmp.Or(c.catalog.Item(held.Item), &catalog.Item{ID: held.Item, Name: text.Title(held.Item)})
		card.Items = append(card.Items, sheet.Entry{ID: item.ID, Ref: "item/" + item.ID, Name: item.Name, Text: item.Text, Uses: item.Uses, Spent: held.Spent})
	}
	return card
}

func modelFacts(m roster.Model) []sheet.Fact {
	var facts []sheet.Fact
	if cost := m.Cost(); cost > 0 {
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

// lines has models that differ in nothing but their numbers share a line, whose ID is the last one's.
func (c cards) lines(models roster.Models) []sheet.Figure {
	faceless := func(m roster.ModelState) roster.ModelState {
		m.ID, m.Number, m.Given = "", 0, false
		return m
	}
	alike := func(a, b roster.Model) bool {
		return b.Name == "" && reflect.DeepEqual(faceless(*a.ModelState), faceless(*b.ModelState))
	}
	return slice.Map(gather(models, alike), func(group []roster.Model) sheet.Figure {
		line := c.modelCard(group[len(group)-1])
		if len(group) > 1 {
			line.Portrait.Figure = "" // a photo given here is for them all
			line.Name, line.Standing = text.Times(group[0].Kind(), len(group)), "nos. "+numbers(group)
			if at := slices.IndexFunc(line.Facts, func(f sheet.Fact) bool { return f.Label == FactPoints }); at >= 0 {
				line.Facts[at].Value += " each"
			}
		}
		return line
	})
}

// numbers writes a group's numbers in runs: "1–4, 7".
func numbers(group []roster.Model) string {
	all := slice.Map(group, func(m roster.Model) int { return m.Number })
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

func (c cards) forceSheet(f battle.Force) sheet.Band {
	return sheet.Band{Title: f.Band().Name + ", as fielded", Fielded: true, Followers: c.lines(f.Fielded()), Facts: []sheet.Fact{
		{Label: "Strength", Value: fmt.Sprintf("%d%%", f.Size)},
		{Label: FactPoints, Value: fmt.Sprintf("%d of %d", f.Fielded().Worth(), f.Allowance())},
	}}
}

// Offer is a profile that might be bought or hired, or a model that might be left behind.
type Offer struct {
	Card  sheet.Figure
	Price int
	// Replaces counts the band's dead of this profile.
	Replaces int
	Barred   error
}

// ArmyList is one list's offers.
type ArmyList struct {
	Name   string
	Offers []Offer
}

// OwnList is the name of the list that holds the players' own profiles.
const OwnList = roster.OwnListName

func (c cards) armyLists(b roster.Band, price func(profile string) Offer) []ArmyList {
	return slice.Map(b.Lists(), func(list catalog.List) ArmyList {
		return ArmyList{list.Name, slice.Map(list.Profiles, func(p catalog.Profile) Offer {
			offer := price(p.ID)
			offer.Card = c.profileCard(p.ID)
			return offer
		})}
	})
}
