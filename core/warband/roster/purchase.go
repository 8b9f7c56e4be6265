package roster

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
)

// Purchase is what buying one model of a profile comes to, for a band.
type Purchase struct {
	// Models is the one bought, and then any that comes with it.
	Models Models
	// Refund is the points that the airlift makes good.
	Refund int

	band   Band
	gap    int  // the index of the gap that it fills, or -1
	seated bool // it takes one of the airlift's seats
}

// Quote prices a purchase. A band that has a dead model of that profile is replacing it.
func (b Band) Quote(profile string) Purchase {
	r := b.rosters
	bought := r.Model(&ModelState{Profile: profile})
	p := Purchase{Models: Models{bought}, band: b, gap: slices.IndexFunc(b.Gaps, func(g Gap) bool { return g.Profile == profile })}
	if escort := bought.Type.ComesWith; escort != "" && r.available(r.Profile(escort)) == nil {
		p.Models = append(p.Models, r.Model(&ModelState{Profile: escort}))
	}
	if p.gap < 0 {
		return p
	}
	if r.catalog.Rare(bought.Type) {
		bought.Replacement = b.Gaps[p.gap].Replacement + 1
	}
	if side := b.Party(); side.Airlift != nil {
		p.seated = slices.Contains(side.Airlift.Profiles, profile) && side.Seats() > 0
		if p.seated || slices.Contains(side.Airlift.Besides, profile) {
			p.Refund = bought.Type.Cost
		}
	}
	return p
}

// Price is what the band pays.
func (p Purchase) Price() int { return p.Models.Worth() - p.Refund }

// Admitted says why the band may not recruit from the profile, whatever it costs.
func (p Purchase) Admitted() error {
	b, r, recruit := p.band, p.band.rosters, p.Models[0]
	switch profile := recruit.Type; {
	case profile.List == "":
		return fmt.Errorf("there is no profile called %.60q", profile.ID)
	case !drawsOn(b.listIDs(), profile.List):
		return fmt.Errorf("%s cannot recruit from %s now", b.Name, r.catalog.List(profile.List).Name)
	case profile.Cost == 0:
		return fmt.Errorf("the book gives %s no cost, so it cannot be bought", profile.Name)
	}
	err, side := r.available(recruit.Type), b.Party()
	if barred := slices.IndexFunc(side.Bars, recruit.is); err == nil && barred >= 0 && !recruit.Type.Roams {
		return fmt.Errorf("%s may not recruit a %s", side.Name, r.catalog.Trait(side.Bars[barred]).Name)
	}
	return err
}

// Barred says why the band cannot make the purchase now.
func (p Purchase) Barred() error {
	b, profile := p.band, p.Models[0].Type
	if err := cmp.Or(b.canBuy(), p.Admitted()); err != nil {
		return err
	}
	if master := b.rosters.catalog.Escorts[profile.ID]; master != "" {
		return fmt.Errorf("%s comes only with %s", profile.Name, b.rosters.Profile(master).Name)
	}
	return cmp.Or(b.Party().WithinCaps(append(b.All(), p.Models...)), b.affords(p.Price()))
}

func (p Purchase) make() {
	b := p.band
	if p.gap >= 0 {
		b.Gaps = slices.Delete(b.Gaps, p.gap, p.gap+1)
	}
	if p.seated {
		b.rosters.state.Lifted++
	}
	b.Growth += p.Refund
	for _, m := range p.Models {
		b.add(*m.ModelState)
	}
}

// Enlist buys models of one profile.
func (b Band) Enlist(c command.Enlist) (string, error) {
	count, profile := cmp.Or(c.Count, 1), text.Slug(c.Profile)
	if err := cmp.Or(b.canBuy(), text.Within("the number to enlist", count, 1, MaxModels)); err != nil {
		return "", err
	}
	for range count {
		purchase := b.Quote(profile)
		if err := purchase.Barred(); err != nil {
			return "", err
		}
		purchase.make()
	}
	return b.rosters.record(b.Name + " enlists " + text.Times(b.rosters.Profile(profile).Name, count))
}

// listIDs is the lists that the band recruits from. None means all.
func (b Band) listIDs() []string {
	for _, lists := range [][]string{b.rosters.season.Charter(b.ID).Lists, b.Party().Muster().Lists} {
		if len(lists) > 0 {
			return lists
		}
	}
	return b.Party().Lists
}

func drawsOn(lists []string, list string) bool {
	return len(lists) == 0 || list == ownList || slices.Contains(lists, list)
}

// Lists is what the band recruits from, the likeliest first.
func (b Band) Lists() []catalog.List {
	ids := b.listIDs()
	lists := slice.Filter(b.rosters.Lists(), func(l catalog.List) bool { return drawsOn(ids, l.ID) })
	order := append(slices.Clone(ids), ownList)
	slices.SortStableFunc(lists, func(a, b catalog.List) int { return slices.Index(order, a.ID) - slices.Index(order, b.ID) })
	if len(ids) == 0 && len(b.Models) > 0 {
		// A band that may draw on every list is offered its own kind first.
		if at := slices.IndexFunc(lists, func(l catalog.List) bool { return l.ID == b.rosters.Profile(b.Models[0].Profile).List }); at > 0 {
			return slices.Concat(lists[at:at+1], lists[:at], lists[at+1:])
		}
	}
	return lists
}
