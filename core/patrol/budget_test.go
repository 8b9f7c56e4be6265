package patrol_test

import (
	"math"
	"slices"
	"testing"

	"rangerbook/core/pack"
	"rangerbook/core/patrol"
	"rangerbook/core/script"
	"rangerbook/persistence/shelftest"
	"rangerbook/resources"
)

// objectives counts a line that each hero can earn for a full company of eight.
func objectives(def *script.Def) (xp float64) {
	for _, a := range def.Awards {
		xp += float64(a.XP * min(a.Limit(), 8))
	}
	return xp
}

func mean(all []float64) (m float64) {
	for _, one := range all {
		m += one / float64(len(all))
	}
	return m
}

func near(t *testing.T, what string, got, want, slack float64) {
	t.Helper()
	if math.Abs(got-want) > slack {
		t.Errorf("%s is %.1f, and should be within %.1f of %.1f", what, got, slack, want)
	}
}

func book() *pack.Game { return shelftest.Must(shelftest.Must(resources.Content()).Game(pack.Rangers)) }

func TestThreatIsCountedAsByHand(t *testing.T) {
	// Page 95: five spiders at the start; five cocoons, of which 7 in 20 hold a zombie;
	// five draws from six cards, of which three bring a spider. Each pays 2 XP. The
	// spider of two cards comes either by a nest or by an edge.
	near(t, "The Infected Trees", patrol.Threat(book(), book().Library.Scenarios["the-infected-trees"]), 2*(5+5*7.0/20+3*5.0/6), 0.01)
}

func TestTheBudgetFitsTheBooksScenarios(t *testing.T) {
	var threats, offers []float64
	for _, m := range book().Library.Missions {
		for _, id := range m.Scenarios {
			if def := book().Library.Scenarios[id]; len(m.Rooms) == 0 {
				threats, offers = append(threats, patrol.Threat(book(), def)), append(offers, objectives(def))
				t.Logf("%-28s threat %4.1f, objectives %3.0f", def.Title, threats[len(threats)-1], objectives(def))
			}
		}
	}
	shelftest.Same(t, "the scenarios measured", len(threats), 8)
	slices.Sort(offers)
	b := generator().Budget()
	near(t, "the first budget", float64(b.For(0, 1)), mean(threats), 0.5)
	near(t, "its objectives", float64(b.For(0, 1)*b.Objectives)/100, (offers[3]+offers[4])/2, 1)
	near(t, "the last budget", float64(b.For(patrol.MaxLevel, 1)), slices.Max(threats), 1.5)

	// A ranger is put at 60 recruitment points. The book gives each of one to four rangers these to spend.
	const ranger, alone = 60.0, 160.0
	for i, points := range []float64{100, 40, 30, 10} {
		near(t, "a company's worth", float64(b.Rangers[i]), 100*float64(i+1)*(ranger+points)/alone, 0.5)
	}
	// Three levels in four bring what the builder sells for the price of 10 recruitment points.
	near(t, "ten levels", float64(b.PerTenLevels), 10*7.5/alone*float64(b.Threat), 0.5)
}

func TestPatrolsSpendTheirBudget(t *testing.T) {
	for _, company := range [][2]int{{0, 1}, {12, 2}, {40, 4}} {
		budget := float64(generator().Budget().For(company[0], company[1]))
		var threats []float64
		for seed := range 60 {
			r := patrol.Request{Seed: seed, Level: company[0], Rangers: company[1]}
			game, defs := load(generate(t, r))
			for _, def := range defs {
				threats = append(threats, patrol.Threat(game, def))
				near(t, r.String()+": the threat", threats[len(threats)-1], budget, budget*0.2)
				near(t, r.String()+": the objectives", objectives(def), budget*1.5, budget*0.2)
			}
		}
		near(t, "the mean threat", mean(threats), budget, budget*0.03)
	}
}
