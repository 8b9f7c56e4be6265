package scoring

import (
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/roster"
)

// scoreSheet is one force's victory points and experience, as they are added up.
type scoreSheet struct {
	force  battle.Force
	battle *battle.Battle
	run    *scenario.Runner
}

func score(f battle.Force, label string, vp int) {
	if vp != 0 {
		f.Score = append(f.Score, battle.Score{Label: label, VP: vp})
	}
}

func (s scoreSheet) total() int {
	total := 0
	for _, line := range s.force.Score {
		total += line.VP
	}
	return total
}

func (s scoreSheet) settle(r *catalog.Result) {
	if r == nil {
		return
	}
	s.run.Journal.Tellf(sheet.LinePlain, "%s: %s.", s.force.Name(), text.LowerFirst(r.Label))
	score(s.force, r.Label, r.VP)
	score(s.force.Enemy(), r.Label, r.EnemyVP)
	if r.Sets != "" {
		s.run.Counters.Set(r.Sets, scenario.Counter{Value: 1})
	}
}

// reward books experience for many models with one line in the journal.
func (s scoreSheet) reward(figures []*scenario.Figure, label string, xp int) {
	if xp == 0 || len(figures) == 0 {
		return
	}
	for _, f := range figures {
		s.run.Earned = append(s.run.Earned, scenario.Earned{Label: label, XP: xp, Count: 1, Side: f.Side, Figure: f.ID})
	}
	s.run.Journal.Tellf(sheet.LineReward, "%s, %s: +%d experience for %s.", s.force.Name(), text.LowerFirst(label), xp, text.Count(len(figures), "model"))
}

// scoreOrder adds what the state of the table is worth under the force's order.
func (s scoreSheet) scoreOrder(bands []roster.Band) {
	f, order, enemy := s.force, s.force.Mission(), s.force.Enemy()
	captive := func(figure *scenario.Figure) bool { return slices.Contains(f.Captives, figure.ID) }
	killed := slices.DeleteFunc(enemy.At(sheet.Down), captive)
	s.scorePoints("killed", killed, order.PerKilled)
	if f.Retreated {
		s.settle(order.Forfeit)
		return
	}
	s.scorePoints("captured", slice.Filter(enemy.At(sheet.Down), captive), order.PerCaptured)
	s.scorePoints("driven off", enemy.At(sheet.Gone), order.PerFled)
	s.scoreBounties(killed, order.Bounties)
	if len(enemy.At(sheet.OnTable)) == 0 {
		s.settle(order.Cleared)
	}
	standing := f.At(sheet.OnTable)
	stands := func(m roster.ModelState) bool {
		return slices.ContainsFunc(standing, func(figure *scenario.Figure) bool { return figure.ID == m.ID })
	}
	for _, b := range bands {
		if slices.Contains(f.Bands, b.ID) && slices.ContainsFunc(b.Models, stands) {
			score(f, b.Name+" survived", order.PerBand)
		}
	}
	s.reward(standing, "Still on the table", order.StandingXP)
	s.reward(f.At(sheet.OnTable, sheet.Exited, sheet.Gone), "Survived", order.SurvivorXP)
}

// scorePoints gives one victory point for each full `per` points of the figures.
func (s scoreSheet) scorePoints(fate string, figures []*scenario.Figure, per int) {
	if per == 0 {
		return
	}
	points := 0
	for _, figure := range figures {
		points += s.battle.Model(figure).Cost()
	}
	score(s.force, fmt.Sprintf("%d points %s, at 1 VP for %d", points, fate, per), points/per)
}

func (s scoreSheet) scoreBounties(killed []*scenario.Figure, bounties []catalog.Bounty) {
	for _, bounty := range bounties {
		before := len(killed)
		killed = slices.DeleteFunc(killed, func(figure *scenario.Figure) bool {
			return len(bounty.Tags) == 0 || slices.ContainsFunc(bounty.Tags, func(tag string) bool { return slices.Contains(figure.Tags, tag) })
		})
		count := before - len(killed)
		score(s.force, text.Times(bounty.Label, count), bounty.VP*count)
	}
}

// pay scales the total by the force's size, and hands it to the band.
func (s scoreSheet) pay() {
	f, raw := s.force, s.total()
	score(f, fmt.Sprintf("At %d%% strength, %d VP count %d%%", f.Size, raw, f.Adjustment()), catalog.Percent(raw, f.Adjustment())-raw)
	f.Band().AddVP(s.total())
	for _, line := range f.Score {
		s.run.Journal.Tellf(sheet.LinePlain, "%s: %+d VP.", line.Label, line.VP)
	}
	s.run.Journal.Tellf(sheet.LineReward, "%s: %d VP.", f.Name(), s.total())
}

// account tells how the force came by its victory points.
func (s scoreSheet) account() string {
	f, told := s.force, s.force.Name()
	if len(f.Dice) > 0 {
		told = fmt.Sprintf("%s, at %d%% strength", f.Band().Name, f.Size)
	}
	if told += ": " + f.MissionName(); f.Retreated {
		told += ", then " + f.StandingOrder().Name
	}
	told = text.Stopped(told)
	for _, line := range f.Score {
		told += fmt.Sprintf(" %s: %+d VP.", line.Label, line.VP)
	}
	return told
}
