package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
)

// Force is one side's part in the battle.
type Force struct {
	*ForceState
	battle *Battle
}

func (f Force) side() roster.Side { return f.battle.rosters.Side(f.Side) }

// Muster is what the stage asks of it.
func (f Force) Muster() *catalog.Muster { return f.side().Muster() }

// Name is its side's, or its band's where each plays for itself.
func (f Force) Name() string {
	if b, found := f.battle.rosters.BandByID(f.Side); found && len(f.battle.season.Campaign().Sides) == 0 {
		return b.Name
	}
	return f.side().Name
}

// Band is the one that was sized up. Where several fight, it is the first.
func (f Force) Band() roster.Band { return f.battle.rosters.FirstOf(f.Bands) }

// Enemy is the other force, in a battle with orders.
func (f Force) Enemy() Force {
	return slice.Without(f.battle.Forces(), f)[0]
}

// Allowance is the points that it may field, rounded down.
func (f Force) Allowance() int { return f.Band().Limit() * f.Size / 100 }

// Adjustment is the percentage of its victory points that it keeps.
func (f Force) Adjustment() int { return f.battle.catalog.Points.Adjustment(f.Size) }

// Strength tells its size and the roll behind it.
func (f Force) Strength() string {
	rolled := strings.Join(text.Numerals(f.Dice), " and ")
	return fmt.Sprintf("%d%% of %d points: %d (rolled %s)", f.Size, f.Band().Limit(), f.Allowance(), rolled)
}

// Mission is the order that it was given: empty if it has none, or one that the pack has lost.
func (f Force) Mission() *catalog.Order {
	return cmp.Or(f.battle.catalog.Order(f.Order), &catalog.Order{})
}

// MissionName includes the objective that its player named.
func (f Force) MissionName() string {
	if f.Objective == "" {
		return f.Mission().Name
	}
	return f.Mission().Name + " (" + f.Objective + ")"
}

// WayOut is the order that it can switch to in play, or nil.
func (f Force) WayOut() *catalog.Order { return f.battle.catalog.Order(f.Muster().Retreat) }

// StandingOrder is the one that it is under now.
func (f Force) StandingOrder() *catalog.Order {
	if f.Retreated {
		return cmp.Or(f.WayOut(), f.Mission())
	}
	return f.Mission()
}

// Fielded lists its models: those from rosters, then its hires.
func (f Force) Fielded() roster.Models {
	var models roster.Models
	for _, id := range f.Models {
		if m, found := f.battle.rosters.MemberByID(id); found {
			models = append(models, m.Model)
		}
	}
	return append(models, f.battle.rosters.Models(f.Hires)...)
}

// At lists its figures that are in one of the places.
func (f Force) At(places ...sheet.Place) []*scenario.Figure {
	return slice.Filter(f.battle.run.Query().HeroesAt(places...), func(figure *scenario.Figure) bool { return figure.Side == f.Side })
}

func (f Force) newFigures() []*scenario.Figure {
	var figures []*scenario.Figure
	models := f.Fielded()
	foes := f.possibleFoes()
	for _, m := range models {
		tags, health := m.Tags(), m.Stats[f.battle.catalog.Health]
		if side := f.side().ID; side != "" {
			tags = append(tags, side)
		}
		namesake := func(other roster.Model) bool { return other.ID != m.ID && other.Called() == m.Called() }
		for n := 1; n <= m.Heads(); n++ {
			name := m.Called()
			if m.Heads() > 1 {
				name += fmt.Sprint(" ", n)
			}
			switch {
			case f.battle.FreeForAll() || slices.ContainsFunc(models, namesake):
				name = f.battle.WithBand(name, m)
			case slices.ContainsFunc(foes, namesake): // by side, since which band fights may be a secret
				name += " (" + f.Name() + ")"
			}
			figures = append(figures, &scenario.Figure{
				ID: roster.FigureID(m.ID, n), Name: name, Profile: m.Profile, Hero: true, Side: f.Side,
				Tags: slices.Clone(tags), Place: sheet.OnTable, Max: health, Health: health, Statuses: scenario.Carried(m.Statuses),
			})
		}
	}
	return figures
}

// possibleFoes goes by the other side's rosters, so that a name tells nothing of its secret force.
func (f Force) possibleFoes() (models roster.Models) {
	for _, b := range f.battle.rosters.Bands() {
		if b.Side != f.side().ID {
			models = append(models, b.All()...)
		}
	}
	return models
}

// WithBand adds a model's band to a name.
func (b *Battle) WithBand(name string, m roster.Model) string {
	if member, found := b.rosters.MemberByID(m.ID); found {
		return name + " (" + member.Band.Name + ")"
	}
	return name
}

// Reveal shows everybody its band, strength and models, or its order.
func (f Force) Reveal(c command.Reveal) (string, error) {
	switch err := f.battle.run.Ready(); {
	case err != nil:
		return "", err
	case c.Mission && f.Told, !c.Mission && f.Shown:
		return "", fmt.Errorf("%s: that is no secret any more", f.Name())
	case c.Mission:
		f.TellMission()
		return f.Name() + ": reveal the mission", nil
	}
	f.Show()
	return f.Name() + ": reveal the force", nil
}

// Show puts its figures on the table, unless they are there.
func (f Force) Show() {
	if run := f.battle.run; !f.Shown {
		f.Shown = true
		for _, figure := range f.newFigures() {
			if f.LeftAs(figure.ID) > 0 {
				figure.Place = sheet.Exited
			}
			if run.Game.FigureByID(figure.ID) == nil {
				run.Game.Figures = append(run.Game.Figures, figure)
			}
		}
		run.Journal.Tellf(sheet.LineRoll, "%s: %s, at %s.", f.Name(), f.Band().Name, f.Strength())
	}
}

// TellMission makes its order known, unless it is.
func (f Force) TellMission() {
	if !f.Told {
		f.Told = true
		f.battle.run.Journal.Tellf(sheet.LinePlain, "%s: the mission is %s", f.Name(), text.Stopped(f.MissionName()))
	}
}

// Retreat gives up its mission for the stage's way out.
func (f Force) Retreat(c command.Retreat) (string, error) {
	run, order := f.battle.run, f.WayOut()
	if err := run.Ready(); err != nil || order == nil || f.Retreated {
		return "", cmp.Or(err, fmt.Errorf("%s cannot change missions now", f.Name()))
	}
	f.Retreated = true
	run.Journal.Tellf(sheet.LineHeading, "%s: %s", f.Name(), order.Name)
	run.Journal.Tell(sheet.LineStory, order.Text)
	if f.Fielded().Count(order.Abandons) > 0 {
		f.Show()
	}
	for _, figure := range f.At(sheet.OnTable) {
		if !slices.Contains(figure.Tags, order.Abandons) {
			continue
		}
		if !c.Abandon {
			return "", fmt.Errorf("%s is open to you only if you abandon your %s", order.Name, f.battle.catalog.Trait(order.Abandons).Name)
		}
		figure.Place = sheet.Dead
		run.Journal.Tellf(sheet.LinePlain, "%s is abandoned and lost.", figure.Name)
	}
	return f.Name() + ": " + order.Name, nil
}
