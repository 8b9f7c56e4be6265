package view

import (
	"cmp"
	"slices"

	"rangerbook/core/emblem"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// portrait is a hero's own photo, or else that of his kind.
func (s *Sheets) portrait(h *company.Hero) sheet.Portrait {
	device := emblem.Star
	if !h.IsRanger() {
		device = s.catalog.Device(s.catalog.Profile(h.Profile))
	}
	return sheet.Portrait{Photo: cmp.Or(h.Photo, s.run.Photos.Kinds[h.Profile]), Emblem: emblem.New(device, h.ID), Figure: h.ID, Kind: h.Profile}
}

// profileCard is the card of a creature, with the photo of its kind.
func profileCard(c *catalog.Catalog, run *scenario.Runner, p *catalog.Profile) sheet.Figure {
	card := c.ProfileSheet(p)
	card.Portrait.Photo = run.Photos.Kinds[p.ID]
	return card
}

func (s *Sheets) kindPortrait(p *catalog.Profile) sheet.Portrait {
	return sheet.Portrait{Photo: s.run.Photos.Kinds[p.ID], Emblem: emblem.New(s.catalog.Device(p), p.ID), Kind: p.ID}
}

func (s *Sheets) figurePortrait(f *scenario.Figure) sheet.Portrait {
	if h := s.figures.HeroOf(f); h != nil {
		return s.portrait(h)
	}
	return s.kindPortrait(s.figures.Profile(f))
}

// Sitters implements campaign.Rules. Each ranger comes before his band.
func (v View) Sitters() (sitters []sheet.Sitter) {
	s := v.Sheets
	for _, ranger := range slice.Filter(s.company.Heroes, (*company.Hero).IsRanger) {
		band := slice.Filter(s.company.Heroes, func(h *company.Hero) bool { return h.Ranger == ranger.ID })
		for _, h := range slices.Insert(band, 0, ranger) {
			left := h.Standing == company.Departed
			sitters = append(sitters, sheet.Sitter{
				Name: h.Name, Group: ranger.Name, Portrait: s.portrait(h), Own: h.Photo,
				Kind: s.roster.Member(h).Calling(), Notes: h.Notes, XP: h.LifetimeXP, Leader: h.IsRanger(), Fallen: h.Gone() && !left, Left: left,
			})
		}
	}
	return sitters
}

// Kinds implements campaign.Rules.
func (v View) Kinds() (kinds []sheet.Sitter) {
	s := v.Sheets
	add := func(group string, profiles []*catalog.Profile) {
		for _, p := range profiles {
			portrait := s.kindPortrait(p)
			kinds = append(kinds, sheet.Sitter{Name: p.Name, Group: group, Portrait: portrait, Own: portrait.Photo})
		}
	}
	add("Creatures", s.catalog.Creatures.All())
	add("Companions", s.catalog.Companions.All())
	return kinds
}

// PhotoOf implements campaign.Rules.
func (v View) PhotoOf(idOrName string) (name string, own *sheet.Photo, err error) {
	h, err := v.Sheets.company.Find(idOrName)
	if err != nil {
		return "", nil, err
	}
	return h.Name, &h.Photo, nil
}

// GamesFinished implements campaign.Rules.
func (v View) GamesFinished() int { return v.Sheets.company.Career.Games }
