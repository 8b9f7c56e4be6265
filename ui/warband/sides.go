package warband

import (
	"slices"
	"strconv"

	rules "rangerbook/core/warband"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// sidesOf gives a game without sides one that has no name.
func sidesOf(s *rules.Session) []rules.Side {
	if c := s.Campaign(); c != nil && len(c.Sides) > 0 {
		return c.Sides
	}
	return []rules.Side{{Name: RostersName(s)}}
}

// sidePanel lists one side's bands.
type sidePanel struct {
	paint.Composite
	name  *widgets.Section
	bands *widgets.List[*widgets.Chip]
	found *widgets.Button
}

func newSidePanel() *sidePanel {
	p := &sidePanel{name: widgets.NewSection(""), bands: widgets.NewList(paint.Spaced(paint.Tight), widgets.NewChip)}
	p.found = widgets.NewButton("", nil).Small().WithIcon(theme.IconPlus)
	p.Init(p, paint.Spaced(paint.Tight, p.name, p.bands, p.found))
	return p
}

func (r *rosters) fillSide(p *sidePanel, side rules.Side) {
	s := r.session()
	p.name.SetText(side.Name)
	bands := slices.DeleteFunc(slices.Clone(s.State.Bands), func(b rules.Band) bool { return b.Side != side.ID })
	widgets.Fill(p.bands, bands, func(chip *widgets.Chip, b rules.Band) {
		choice := widgets.Choice{Title: b.Name, Note: strconv.Itoa(len(b.Models)), Selected: b.ID == r.chosen}
		if s.Catalog.Points != nil {
			choice.Note = strconv.Itoa(s.Spent(&b))
		}
		if b.Broken {
			choice.Icon = theme.IconGrave
		}
		chip.Set(choice, func() { r.choose(b.ID) })
	})
	p.found.SetText("New " + s.Catalog.Band)
	p.found.SetBlocked(widgets.Sentence(s.CanFound(side.ID)))
	p.found.OnTapped = func() { r.askBand(side.ID, r.choose) }
	paint.SetVisible(p.found, !side.Closed)
}
