package view

import (
	"fmt"
	"strconv"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
	"rangerbook/core/warband/season"
)

// Rosters is the page of the bands and their models.
type Rosters struct {
	cards
	season *season.Season
}

// Band is a roster in brief.
type Band struct {
	ID, Name, Side, Summary string
	Models                  int
	Broken                  bool
	// Unfit says why it cannot fight as it stands.
	Unfit error
	// Points is nil in a game that has none.
	Points *Points
}

// Points is what a band has spent, and could.
type Points struct{ Spent, Limit, VP, PerVP int }

// String is "280 of 300".
func (p Points) String() string { return fmt.Sprintf("%d of %d", p.Spent, p.Limit) }

// Raising says what so many VP do to the limit.
func (p Points) Raising(vp int) string {
	return fmt.Sprintf("%d VP raise the limit from %d to %d points.", vp, p.Limit, p.Limit+vp*p.PerVP)
}

func (c cards) points(b roster.Band) *Points {
	if !c.catalog.Style.Buys {
		return nil
	}
	return &Points{b.Spent(), b.Limit(), b.VP(), c.catalog.Points.PerVP}
}

// Bands lists them all, the newest last.
func (r Rosters) Bands() []Band { return slice.Map(r.rosters.Bands(), r.brief) }

func (r Rosters) brief(b roster.Band) Band {
	_, phrases := r.describe(b)
	return Band{b.ID, b.Name, b.Side, strings.Join(phrases, " · "), b.All().Heads(), b.Broken, b.Fit(), r.points(b)}
}

// describe gives the same facts twice: labelled for a sheet, and as phrases, without the points.
func (r Rosters) describe(b roster.Band) (facts []sheet.Fact, phrases []string) {
	add := func(label, value, phrase string) {
		facts, phrases = append(facts, sheet.Fact{Label: label, Value: value}), append(phrases, phrase)
	}
	count := func(label string, n int, one, many string) {
		add(label, strconv.Itoa(n), text.CountOf(n, one, many))
	}
	side := b.Party()
	if side.Name != "" {
		add("For", side.Name, side.Name)
	}
	count("Models", b.All().Heads(), "model", "models")
	if points := r.points(b); points != nil {
		facts = append(facts, sheet.Fact{Label: FactPoints, Value: points.String()})
		count("VP", points.VP, "VP", "VP")
	}
	if total := side.Muster().Total; total > 0 {
		count("Side's points", total, "point for the side", "points for the side")
	}
	if side.Airlift != nil && len(r.season.Progress().Played) > 0 {
		count("Airlift seats", side.Seats(), "airlift seat", "airlift seats")
	}
	for _, item := range r.catalog.Items {
		switch held := b.Stash[item.ID]; {
		case held > 0 && item.Sole:
			add("Holds", item.Name, item.Name)
		case held > 0:
			count(item.Name, held, item.Name, item.Name)
		}
	}
	return facts, phrases
}

// Side is a party to the campaign. Where every band plays for itself, there is one, with no id or name.
type Side struct {
	ID, Name string
	// A Closed side can never have another band, and a Full one says why it cannot now.
	Closed bool
	Full   error
	// Short is how many more bands with models it needs.
	Short int
	// Strength is a new band's usual one, where its player may set another.
	Strength *int
}

// Sides lists none until a campaign is chosen.
func (r Rosters) Sides() []Side {
	sides := r.season.Campaign().Sides
	if len(sides) == 0 && r.season.Chosen() == nil {
		sides = []catalog.Side{{}}
	}
	return slice.Map(sides, func(def catalog.Side) Side {
		s := r.rosters.Side(def.ID)
		side := Side{ID: s.ID, Name: s.Name, Closed: s.Closed, Full: s.CanFound(), Short: s.Short()}
		if s.OwnStrength() {
			side.Strength = new(r.agreedStrength())
		}
		return side
	})
}

// agreedStrength is the first band's, since all are meant to start level.
func (r Rosters) agreedStrength() int {
	if bands := r.rosters.Bands(); len(bands) > 0 && bands[0].Strength > 0 {
		return bands[0].Strength
	}
	return r.catalog.Points.Usual
}

// Roster is one band in full.
type Roster struct {
	Band
	// Advice is what the campaign says of a band that it gives.
	Advice, Notes string
	// Lines is its models. Those that are alike share one, whose ID is the last one's.
	Lines   []sheet.Figure
	Members []Named
	Stash   []Stock
	// VacantRole is the likeliest role of its next figure, and Fixed says why it cannot have one now.
	VacantRole string
	Fixed      error
	Actions    []sheet.Action
}

// Stock is how much a band has of a pooled item.
type Stock struct {
	ID, Name string
	Count    int
	// Sole is set where only one band can hold it.
	Sole bool
}

// Roster finds a band by its id or its name.
func (r Rosters) Roster(key string) (Roster, error) {
	b, err := r.rosters.Band(key)
	if err != nil {
		return Roster{}, err
	}
	page := Roster{
		Band: r.brief(b), Advice: r.season.Charter(b.ID).Advice, Notes: b.Notes, Lines: r.lines(b.All()),
		Members: slice.Map(b.All(), named), VacantRole: b.VacantRole(), Fixed: r.season.Between(),
		Actions: []sheet.Action{
			{Label: "Rename or correct…", Command: command.EditBand{Band: b.ID}, Form: true},
			{Label: "Disband", Command: command.Disband{Band: b.ID}, Barred: b.CanDisband()},
		},
	}
	for _, item := range r.catalog.Items {
		if item.Pooled {
			page.Stash = append(page.Stash, Stock{item.ID, item.Name, b.Stash[item.ID], item.Sole})
		}
	}
	return page, nil
}

// Pasted is the models that a list would add to a band.
func (r Rosters) Pasted(c command.PasteModels) ([]sheet.Figure, error) {
	b, err := r.rosters.Band(c.Band)
	if err != nil {
		return nil, err
	}
	models, err := b.TryPaste(c.Text)
	return slice.Map(models, r.modelCard), err
}

func named(m roster.Model) Named { return Named{ID: m.ID, Name: m.Called()} }

// Recruits lists what a band can enlist from, with prices and refusals.
func (r Rosters) Recruits(band string) []ArmyList {
	b := r.rosters.FirstOf([]string{band})
	return r.armyLists(b, func(profile string) Offer {
		dead := slice.CountFunc(b.Gaps, func(g roster.Gap) bool { return g.Profile == profile })
		purchase := b.Quote(profile)
		return Offer{Price: purchase.Price(), Barred: purchase.Barred(), Replaces: dead}
	})
}
