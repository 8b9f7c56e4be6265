package page

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/sheet"
)

func (p *page) markersOf(side string) (markers sheet.Markers) {
	if p.table != nil {
		markers, _ = first(p.table.Markers, func(m sheet.Markers) bool { return m.Side == side })
	}
	return markers
}

// tray is a side's markers as everybody sees them.
func (p *page) tray(side string) []block {
	return section("Markers", manyKeys, each(p.markersOf(side).Markers, func(m sheet.Marker) control {
		c := link(strconv.Itoa(m.Number), p.at.opening(markerCard, side).withNumber("marker", m.Number))
		return c.as("marker " + string(m.State))
	}))
}

func (p *page) chosenMarker(markers sheet.Markers) (sheet.Marker, bool) {
	return first(markers.Markers, func(m sheet.Marker) bool { return strconv.Itoa(m.Number) == p.at.get("marker") })
}

func (p *page) marker(side string) *card {
	m, found := p.chosenMarker(p.markersOf(side))
	if !found {
		return nil
	}
	c := &card{ID: strconv.Itoa(m.Number), Title: fmt.Sprint("Marker ", m.Number), Blocks: []block{{Text: m.Known()}}}
	if p.Player.Holds(side) {
		c.Buttons = leading(p.sendEach(m.Actions, p.told()))
	}
	return c
}

// key names the model behind each of his own markers. A tap on one offers what can befall it, and on a second swaps the two.
func (p *page) key(key *sheet.Markers) []block {
	if key == nil {
		return nil
	}
	rest := p.at.with("marker")
	held, holding := p.chosenMarker(*key)
	markers := each(key.Markers, func(m sheet.Marker) control {
		c := choice("", false, p.at.withNumber("marker", m.Number))
		switch {
		case holding && m.Number == held.Number:
			c = choice("", true, rest)
		case holding && m.Swap != nil:
			c = p.send(m.Swap(held.Number), rest)
		}
		if c.Label = sheet.Dotted(strconv.Itoa(m.Number), cmp.Or(m.Name, "dummy")); m.Name == "" || !m.State.InPlay() {
			c.Class = "quiet"
		}
		return c
	})
	heading := block{Heading: "Your markers", Look: chips, Controls: p.sendEach(key.Actions, rest)}
	if slices.ContainsFunc(key.Markers, func(m sheet.Marker) bool { return m.Swap != nil }) {
		heading.Aside = "Tap two markers to swap them. The key is fixed once you show one."
	}
	return append([]block{heading}, section("", names, markers)...)
}

// keyButtons are what can befall the marker that he has tapped in his key.
func (p *page) keyButtons(key *sheet.Markers) []control {
	if key == nil {
		return nil
	}
	held, _ := p.chosenMarker(*key)
	return p.sendEach(held.Actions, p.at.with("marker"))
}
