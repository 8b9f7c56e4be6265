package page

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

func (s sides) markersOf(side string) (markers sheet.Markers) {
	if s.table != nil {
		markers = slice.Find(s.table.Markers, func(m sheet.Markers) bool { return m.Side == side })
	}
	return markers
}

// tray is a side's markers as everybody sees them.
func (s sides) tray(side string) []block {
	return section("Markers", manyKeys, slice.Map(s.markersOf(side).Markers, func(m sheet.Marker) control {
		c := link(strconv.Itoa(m.Number), s.at.opening(markerCard, side).withNumber("marker", m.Number))
		return c.as("marker " + string(m.State))
	}))
}

func (s sides) chosenMarker(markers sheet.Markers) (sheet.Marker, bool) {
	return first(markers.Markers, func(m sheet.Marker) bool { return strconv.Itoa(m.Number) == s.at.get("marker") })
}

func (s sides) marker(side string) *card {
	m, found := s.chosenMarker(s.markersOf(side))
	if !found {
		return nil
	}
	c := &card{ID: strconv.Itoa(m.Number), Title: fmt.Sprint("Marker ", m.Number), Blocks: []block{{Text: m.Known()}}}
	if s.Player.Holds(side) {
		c.Buttons = leading(s.sendEach(m.Actions, s.told()))
	}
	return c
}

// key names the model behind each of his own markers. A tap on one offers what can befall it, and on a second swaps the two.
func (s sides) key(key *sheet.Markers) []block {
	if key == nil {
		return nil
	}
	rest := s.at.with("marker")
	held, holding := s.chosenMarker(*key)
	markers := slice.Map(key.Markers, func(m sheet.Marker) control {
		c := choice("", false, s.at.withNumber("marker", m.Number))
		switch {
		case holding && m.Number == held.Number:
			c = choice("", true, rest)
		case holding && m.Swap != nil:
			c = s.send(m.Swap(held.Number), rest)
		}
		if c.Label = sheet.Dotted(strconv.Itoa(m.Number), cmp.Or(m.Name, "dummy")); m.Name == "" || !m.State.InPlay() {
			c.Class = "quiet"
		}
		return c
	})
	heading := block{Heading: sheet.LabelYourMarkers, Look: chips, Controls: s.sendEach(key.Actions, rest)}
	if slices.ContainsFunc(key.Markers, func(m sheet.Marker) bool { return m.Swap != nil }) {
		heading.Aside = "Tap two markers to swap them. The key is fixed once you show one."
	}
	return append([]block{heading}, section("", names, markers)...)
}

// keyButtons are what can befall the marker that he has tapped in his key.
func (s sides) keyButtons(key *sheet.Markers) []control {
	if key == nil {
		return nil
	}
	held, _ := s.chosenMarker(*key)
	return s.sendEach(held.Actions, s.at.with("marker"))
}
