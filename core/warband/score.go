package warband

import (
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

func (f *Force) score(label string, vp int) {
	if vp != 0 {
		f.Score = append(f.Score, Score{label, vp})
	}
}

func (f *Force) total() int {
	total := 0
	for _, line := range f.Score {
		total += line.VP
	}
	return total
}

func (s *Session) settle(f *Force, r *Result) {
	if r == nil {
		return
	}
	s.Run.Journal.Tellf(sheet.LinePlain, "%s: %s.", s.forceName(f), text.LowerFirst(r.Label))
	f.score(r.Label, r.VP)
	s.enemyOf(f).score(r.Label, r.EnemyVP)
	if r.Sets != "" {
		s.Run.Counters.Set(r.Sets, scenario.Counter{Value: 1})
	}
}

// reward books experience for many models with one line in the journal.
func (s *Session) reward(force *Force, figures []*scenario.Figure, label string, xp int) {
	if xp == 0 || len(figures) == 0 {
		return
	}
	for _, f := range figures {
		s.Run.Earned = append(s.Run.Earned, scenario.Earned{Label: label, XP: xp, Count: 1, Side: f.Side, Figure: f.ID})
	}
	s.Run.Journal.Tellf(sheet.LineReward, "%s, %s: +%d experience for %s.", s.forceName(force), text.LowerFirst(label), xp, text.Count(len(figures), "model"))
}

func (s *Session) doScore(scenario.Step, scenario.Answer) error {
	forces := s.State.Battle.Forces
	for i := range forces {
		s.scoreOrder(&forces[i])
	}
	// One side's result can score for the other, so nobody is paid until all are in.
	for i := range forces {
		f := &forces[i]
		raw := f.total()
		f.score(fmt.Sprintf("At %d%% strength, %d VP count %d%%", f.Size, raw, s.adjustment(f)), percent(raw, s.adjustment(f))-raw)
		s.addVP(s.bandOf(f), f.total())
		for _, line := range f.Score {
			s.Run.Journal.Tellf(sheet.LinePlain, "%s: %+d VP.", line.Label, line.VP)
		}
		s.Run.Journal.Tellf(sheet.LineReward, "%s: %d VP.", s.forceName(f), f.total())
	}
	return nil
}

func (s *Session) scoreOrder(f *Force) {
	order, enemy := s.orderOf(f), s.enemyOf(f)
	var killed, captured []*scenario.Figure
	for _, figure := range s.figuresAt(enemy, sheet.Down) {
		if slices.Contains(f.Captives, figure.ID) {
			captured = append(captured, figure)
		} else {
			killed = append(killed, figure)
		}
	}
	s.scorePoints(f, "killed", killed, order.PerKilled)
	if f.Retreated {
		s.settle(f, order.Forfeit)
		return
	}
	s.scorePoints(f, "captured", captured, order.PerCaptured)
	s.scorePoints(f, "driven off", s.figuresAt(enemy, sheet.Gone), order.PerFled)
	scoreBounties(f, killed, order.Bounties)
	if len(s.figuresAt(enemy, sheet.OnTable)) == 0 {
		s.settle(f, order.Cleared)
	}
	standing := s.figuresAt(f, sheet.OnTable)
	for _, id := range f.Bands {
		inBand := func(figure *scenario.Figure) bool { b, _, err := s.Model(figure.ID); return err == nil && b.ID == id }
		if b := s.bandByID(id); b != nil && slices.ContainsFunc(standing, inBand) {
			f.score(b.Name+" survived", order.PerBand)
		}
	}
	s.reward(f, standing, "Still on the table", order.StandingXP)
	s.reward(f, s.figuresAt(f, sheet.OnTable, sheet.Exited, sheet.Gone), "Survived", order.SurvivorXP)
}

// scorePoints gives one victory point for each full `per` points of the figures.
func (s *Session) scorePoints(f *Force, fate string, figures []*scenario.Figure, per int) {
	if per == 0 {
		return
	}
	points := 0
	for _, figure := range figures {
		points += s.cost(s.modelOrCreature(figure))
	}
	f.score(fmt.Sprintf("%d points %s, at 1 VP for %d", points, fate, per), points/per)
}

func scoreBounties(f *Force, killed []*scenario.Figure, bounties []Bounty) {
	for _, bounty := range bounties {
		before := len(killed)
		killed = slices.DeleteFunc(killed, func(figure *scenario.Figure) bool {
			return len(bounty.Tags) == 0 || slices.ContainsFunc(bounty.Tags, func(tag string) bool { return slices.Contains(figure.Tags, tag) })
		})
		count := before - len(killed)
		f.score(text.Times(bounty.Label, count), bounty.VP*count)
	}
}
