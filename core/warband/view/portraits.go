package view

import (
	"cmp"
	"slices"

	"rangerbook/core/emblem"
	"rangerbook/core/sheet"
	"rangerbook/core/warband/roster"
)

// portrait is a model's own photo, or else that of its kind. Models of one profile share their arms.
func (c cards) portrait(m roster.Model) sheet.Portrait {
	key := cmp.Or(m.Profile, m.ID)
	device := emblem.Arms(key)
	if m.Profile != "" && c.catalog.Style.Creatures {
		device = emblem.Claws // nobody can enlist it
	}
	p := sheet.Portrait{Photo: cmp.Or(m.Photo, c.run.Photos.Kinds[m.Profile]), Emblem: emblem.New(device, key), Kind: m.Profile}
	if member, enlisted := c.rosters.MemberByID(m.ID); enlisted && member.ModelState == m.ModelState {
		p.Figure = m.ID
	}
	return p
}

// Sitters implements campaign.Rules. The fallen come last, and keep the photos that they had.
func (v *View) Sitters() (sitters []sheet.Sitter) {
	for _, b := range v.rosters.Bands() {
		for _, m := range b.All() {
			sitters = append(sitters, sheet.Sitter{
				Name: m.Called(), Group: b.Name, Portrait: v.portrait(m), Own: m.Photo, Kind: m.Kind(), Notes: m.Notes, Nameless: m.Name == "",
			})
		}
	}
	for _, grave := range v.rosters.Graves() {
		if b, stands := v.rosters.BandByID(grave.Band); stands {
			sitters = append(sitters, sheet.Sitter{Name: grave.Name, Group: b.Name, Portrait: v.portrait(v.rosters.Model(&grave.Model)), Fallen: true})
		}
	}
	return sitters
}

// Kinds implements campaign.Rules.
func (v *View) Kinds() (kinds []sheet.Sitter) {
	add := func(group, profile string) {
		if !slices.ContainsFunc(kinds, func(k sheet.Sitter) bool { return k.Portrait.Kind == profile }) {
			m := v.rosters.Model(&roster.ModelState{Profile: profile})
			kinds = append(kinds, sheet.Sitter{Name: m.Type.Name, Group: group, Portrait: v.portrait(m), Own: v.run.Photos.Kinds[profile]})
		}
	}
	for _, list := range v.rosters.Lists() {
		for _, p := range list.Profiles {
			add(list.Name, p.ID)
		}
	}
	for _, id := range v.season.Mission().Scenarios {
		for _, profile := range v.season.Scenario(id).Enemies {
			add("Creatures", profile)
		}
	}
	if game := v.run.Game; game != nil {
		for _, f := range game.Figures {
			if !f.Hero && f.Profile != "" {
				add("Creatures", f.Profile)
			}
		}
	}
	return kinds
}

// PhotoOf implements campaign.Rules.
func (v *View) PhotoOf(idOrName string) (name string, own *sheet.Photo, err error) {
	m, err := v.rosters.Member(idOrName)
	if err != nil {
		return "", nil, err
	}
	return m.Called(), &m.Photo, nil
}

// GamesFinished implements campaign.Rules. A game counts as played before its steps afterwards are done.
func (v *View) GamesFinished() int {
	played := len(v.season.Progress().Played)
	if v.run.Game != nil && v.run.Game.Over {
		played--
	}
	return played
}
