package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
)

// Side is a party to the campaign. Where every band plays for itself, they are all on one with no id.
type Side struct {
	*catalog.Side
	key     string // as asked for, even if the campaign has no such side
	rosters *Rosters
}

// Side has no name if the campaign lacks it.
func (r *Rosters) Side(id string) Side { return Side{r.season.Campaign().Side(id), id, r} }

// Muster is the side's part in the present stage.
func (s Side) Muster() *catalog.Muster { return s.rosters.season.Stage().Muster(s.key) }

// Bands lists those that still fight.
func (s Side) Bands() []Band {
	return slices.DeleteFunc(s.rosters.Bands(), func(b Band) bool { return b.Side != s.key || b.Broken })
}

// Manned lists the Bands that have models.
func (s Side) Manned() []Band {
	return slices.DeleteFunc(s.Bands(), func(b Band) bool { return len(b.Models) == 0 })
}

// Short is how many more bands with models it needs before it can fight.
func (s Side) Short() int {
	return max(s.Muster().Bands, s.rosters.season.Campaign().MinBands, 1) - len(s.Manned())
}

// OwnStrength reports whether its players set the strength of their bands.
func (s Side) OwnStrength() bool {
	return s.rosters.catalog.Style.Buys && s.Muster().Strength == 0 && s.Muster().Total == 0
}

// Seats is how many more models its airlift can bring before the next game.
func (s Side) Seats() int { return s.Airlift.Seats - s.rosters.state.Lifted }

// CanFound says why it cannot have another band.
func (s Side) CanFound() error {
	campaign, band := s.rosters.season.Campaign(), s.rosters.catalog.Band
	most := cmp.Or(s.Muster().Bands, campaign.MaxBands, MaxBands)
	switch err := s.rosters.season.Between(); {
	case err != nil:
		return err
	case s.ID != s.key || s.key == "" && len(campaign.Sides) > 0:
		return errors.New("say which of the campaign's sides it is on")
	case s.Closed:
		return fmt.Errorf("%s has only the %ss that the campaign gives it", s.Name, band)
	case len(s.Bands()) >= most:
		return fmt.Errorf("there is room for only %s", text.Count(most, band))
	}
	return nil
}

// WithinCaps says which of the stage's limits these models break.
func (s Side) WithinCaps(models Models) error {
	c := s.rosters.catalog
	if models.Heads() > MaxModels {
		return fmt.Errorf("a %s holds %d models at most", c.Band, MaxModels)
	}
	for tag, most := range s.Muster().Caps {
		name := strings.ToLower(c.Trait(tag).Name)
		switch count := models.Count(tag); {
		case count > most && most == 0:
			return fmt.Errorf("there are no %ss in this stage", name)
		case count > most:
			return fmt.Errorf("this stage allows %s to a %s", text.Count(most, name), c.Band)
		}
	}
	return nil
}

// Roamer finds the model of a roaming profile on one of its rosters.
func (s Side) Roamer(p *catalog.Profile) (Model, bool) {
	for _, b := range s.rosters.state.Bands {
		if at := slices.IndexFunc(b.Models, func(m ModelState) bool { return m.Profile == p.ID }); at >= 0 && p.Roams && b.Side == s.key {
			return s.rosters.Model(&b.Models[at]), true
		}
	}
	return Model{}, false
}

// Found starts an empty roster.
func (r *Rosters) Found(c command.FoundBand) (string, error) {
	b := Band{&BandState{Side: text.Slug(c.Side)}, r}
	if err := cmp.Or(b.Party().CanFound(), b.rename(c.Name), text.Within("a strength", c.Strength, 0, MaxNumber)); err != nil {
		return "", err
	}
	if b.Party().OwnStrength() {
		b.Strength = cmp.Or(c.Strength, r.catalog.Points.Usual)
	} else if c.Strength != 0 {
		return "", fmt.Errorf("the campaign sets each %s's strength", r.catalog.Band)
	}
	b.ID = text.FreshSlug(b.Name, func(id string) bool { _, taken := r.BandByID(id); return taken || r.season.Charter(id).Band != "" })
	r.state.Bands = append(r.state.Bands, *b.BandState)
	return r.record("Found " + b.Name)
}
