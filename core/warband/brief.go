package warband

import (
	"errors"
	"slices"

	"rangerbook/core/sheet"
)

// NextBrief is the scenario on the table, or else the next to be played.
func (s *Session) NextBrief() (sheet.Brief, error) {
	switch next := s.upcoming(); {
	case s.Campaign() == nil:
		return sheet.Brief{}, errors.New("choose a campaign first")
	case len(next) == 0:
		return sheet.Brief{}, errOver
	default:
		return s.Brief(next[0]), nil
	}
}

// Brief is what everybody may know of a scenario, with all the missions that its sides could choose.
func (s *Session) Brief(id string) sheet.Brief {
	def := s.def(id)
	brief := s.Run.Missions().Brief(def)
	for _, enemy := range def.Enemies {
		brief.Enemies = append(brief.Enemies, s.ProfileCard(enemy))
	}
	var orders []string
	for _, m := range s.Catalog.stage(id).Musters {
		for _, id := range append(slices.Clone(m.Orders), m.Retreat) {
			if order := s.Catalog.order(id); order != nil && !slices.Contains(orders, id) {
				orders = append(orders, id)
				brief.Rules = append(brief.Rules, sheet.Entry{Name: "Mission: " + order.Name, Text: order.Summary(), Page: order.Page})
			}
		}
	}
	return brief
}
