package roster

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/text"
	"rangerbook/core/warband/command"
)

// Band is one roster, bound to its campaign.
type Band struct {
	*BandState
	rosters *Rosters
}

// Party is the side that it is on.
func (b Band) Party() Side { return b.rosters.Side(b.Side) }

// All lists its models.
func (b Band) All() Models { return b.rosters.Models(b.Models) }

// Spent is the points of its models.
func (b Band) Spent() int { return b.All().Worth() }

// Limit is its normal strength. Where a side has one total, it is what the other bands leave.
func (b Band) Limit() int {
	muster := b.Party().Muster()
	if muster.Total == 0 {
		return cmp.Or(b.Strength, muster.Strength) + b.Growth
	}
	limit := muster.Total + b.Spent()
	for _, other := range b.Party().Bands() {
		limit += other.Growth - other.Spent()
	}
	return limit
}

func (b Band) affords(price int) error {
	if left := b.Limit() - b.Spent(); price > left {
		return fmt.Errorf("that takes %d points, with %d left", price, left)
	}
	return nil
}

func (b Band) purse() string {
	if b.rosters.season.Campaign().SharedVP {
		return b.Side
	}
	return b.ID
}

// VP is the victory points that it can spend.
func (b Band) VP() int { return b.rosters.state.VP[b.purse()] }

// AddVP pays into its purse, which its side may share.
func (b Band) AddVP(n int) {
	if b.rosters.state.VP == nil {
		b.rosters.state.VP = map[string]int{}
	}
	b.rosters.state.VP[b.purse()] += n
}

func (b Band) hasVP(n int) error {
	if n > b.VP() {
		return fmt.Errorf("that takes %d VP, and %s has %d", n, b.Name, b.VP())
	}
	return nil
}

// SpendVP turns victory points into a higher normal strength.
func (b Band) SpendVP(c command.SpendVP) (string, error) {
	if err := cmp.Or(b.canBuy(), text.Within("the VP to spend", c.VP, 1, MaxNumber), b.hasVP(c.VP)); err != nil {
		return "", err
	}
	points := c.VP * b.rosters.catalog.Points.PerVP
	b.AddVP(-c.VP)
	b.Growth += points
	return b.rosters.record(fmt.Sprintf("%s spends %d VP on %d more points", b.Name, c.VP, points))
}

func (b Band) canBuy() error { return cmp.Or(b.rosters.buying(), b.whole()) }

func (b Band) whole() error {
	if b.Broken {
		return fmt.Errorf("%s broke up when its leader died", b.Name)
	}
	return nil
}

// Fit says why it cannot fight as it stands.
func (b Band) Fit() error {
	if spent, limit := b.Spent(), b.Limit(); spent > limit && !b.Broken {
		return fmt.Errorf("%s has %d points of models, and its limit is %d", b.Name, spent, limit)
	}
	return cmp.Or(b.whole(), b.CanField(b.All()))
}

// CanField says why these models cannot take the field together.
func (b Band) CanField(models Models) error {
	c := b.rosters.catalog
	if len(models) == 0 {
		return fmt.Errorf("%s has no models", b.Name)
	}
	for _, role := range c.Roles {
		if models.Count(role.ID) < role.Min {
			return fmt.Errorf("%s needs a %s", b.Name, role.Name)
		}
	}
	for _, t := range c.Traits {
		if t.Needs != "" && models.Count(t.Needs) < models.Count(t.ID) {
			return fmt.Errorf("each %s in %s needs a model with %s", t.Name, b.Name, c.Trait(t.Needs).Name)
		}
	}
	return b.Party().WithinCaps(models)
}

// KeepsPairs refuses a force that parts two of the band who always go together.
func (b Band) KeepsPairs(force Models) error {
	for escort, master := range b.rosters.catalog.Escorts {
		if all := b.All(); all.Count(escort) > 0 && all.Count(master) > 0 && force.Count(escort) != force.Count(master) {
			return fmt.Errorf("%s and %s fight together or not at all", b.rosters.Profile(master).Name, b.rosters.Profile(escort).Name)
		}
	}
	return nil
}

// add puts a model on the roster, numbered after the others of its profile.
func (b Band) add(m ModelState) {
	m.Number = NextNumber(b.Models, m.Profile)
	if m.ID == "" {
		m.ID = b.rosters.modelID(b.rosters.Model(&m).Called())
	}
	b.Models = append(b.Models, m)
}

func (b Band) remove(id string) {
	b.Models = slices.DeleteFunc(b.Models, func(m ModelState) bool { return m.ID == id })
}

func (b Band) rename(typed string) error {
	word := b.rosters.catalog.Band
	name, err := cleanName(word, typed)
	if err != nil {
		return err
	}
	if other, err := b.rosters.Band(name); err == nil && other != b {
		return fmt.Errorf("there is a %s called %s already", word, other.Name)
	}
	b.Name = name
	return nil
}

// Edit renames the band or corrects it by hand.
func (b Band) Edit(c command.EditBand) (label string, err error) {
	r := b.rosters
	if c.Name != "" && c.Name != b.Name {
		err = b.rename(c.Name)
	}
	err = cmp.Or(err, setNotes(&b.Notes, c.Notes), r.correct(b.Name, "VP", b.VP(), c.VP, b.AddVP),
		r.correct(b.Name, "the points limit", b.Limit(), c.Limit, func(by int) { b.Growth += by }))
	for _, item := range r.catalog.Items {
		if n, given := c.Stash[item.ID]; given && item.Pooled {
			err = cmp.Or(err, r.correct(b.Name, item.Name, b.Stash[item.ID], &n, func(by int) { b.stash(&item, by) }))
		}
	}
	for id := range c.Stash {
		if item := r.catalog.Item(id); item == nil || !item.Pooled {
			return "", fmt.Errorf("a %s cannot hold %.60q", r.catalog.Band, id)
		}
	}
	return "Edit " + b.Name, err
}

// CanDisband says why the band must stay.
func (b Band) CanDisband() error {
	if b.Party().Closed {
		return fmt.Errorf("%s is part of the campaign", b.Name)
	}
	return b.rosters.season.Between()
}

// Disband takes the band out of the campaign.
func (b Band) Disband(command.Disband) (string, error) {
	if err := b.CanDisband(); err != nil {
		return "", err
	}
	id, name, state := b.ID, b.Name, b.rosters.state
	if !b.rosters.season.Campaign().SharedVP {
		delete(state.VP, id)
	}
	for i, g := range state.Graves {
		if g.Band == id {
			state.Graves[i] = Grave{Name: g.Name, Game: g.Game}
		}
	}
	state.Bands = slices.DeleteFunc(state.Bands, func(b BandState) bool { return b.ID == id })
	return b.rosters.record("Disband " + name)
}
