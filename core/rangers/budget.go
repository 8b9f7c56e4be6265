package rangers

import (
	"fmt"
	"math"

	"rangerbook/core/text"
)

// Allowance is what a ranger may recruit for one mission.
type Allowance struct {
	Total      int    `json:"total"`
	Limit      int    `json:"limit"` // companions
	Arithmetic string `json:"arithmetic"`
}

// Budget is an allowance and what the ranger's band takes of it.
type Budget struct {
	Allowance
	Spent      int
	Companions int
}

// Left is the points unspent; below zero if the band is over budget.
func (b Budget) Left() int { return b.Total - b.Spent }

// partyShares is the recruitment table, for one to four rangers.
var partyShares = [MaxRangers]struct{ tenths, less, limit int }{{10, 0, 7}, {5, 10, 3}, {3, 0, 2}, {1, 0, 1}}

// Budget is a ranger's recruitment as it stands. During a mission the total is
// the one he set out with.
func (s *Session) Budget(ranger *Hero) Budget {
	allowance, frozen := s.Company.Frozen[ranger.ID]
	if !frozen {
		allowance = s.allowance(ranger)
	}
	b := Budget{Allowance: allowance}
	for _, h := range s.Company.Band(ranger) {
		if h.Guest == "" {
			b.Spent += s.Cost(h)
			b.Companions++
		}
	}
	return b
}

// Cost is a companion's price in recruitment points.
func (s *Session) Cost(h *Hero) int { return s.ProfileOf(h).price(h.ExtraSpell) }

func (s *Session) allowance(ranger *Hero) Allowance {
	others := heroesWhere(s.Company.Rangers(), func(h *Hero) bool { return h.ID != ranger.ID && h.Standing != Absent })
	party := min(len(others)+1, MaxRangers)
	share := partyShares[party-1]
	if party == 3 {
		share.less = s.Company.Rules.ThreeRangerDeduction
	}
	base := s.Value(ranger, BaseRecruitment).Effective()
	total := math.Floor(base*float64(share.tenths)/10) - float64(share.less)
	sum := fmt.Sprintf("base %g", base)
	if party > 1 {
		sum += fmt.Sprintf(" × %g for %d rangers", float64(share.tenths)/10, party)
	}
	add := func(source string, by float64) {
		if by != 0 {
			sum += fmt.Sprintf(", %s %+g", source, by)
		}
		total += by
	}
	if share.less != 0 {
		sum += fmt.Sprintf(", less %d", share.less)
	}
	for _, skill := range s.Catalog.Skills.All() {
		if skill.Recruits {
			add(skill.Name, s.ownValue(ranger, skill.ID).Effective())
		}
	}
	for _, part := range s.Value(ranger, Recruitment).Parts {
		add(part.Source, part.By)
	}
	return Allowance{Total: max(int(total), 0), Limit: share.limit, Arithmetic: sum}
}

// CheckBudget says why a ranger's band cannot set out as it is. A band that
// has already set out is never questioned.
func (s *Session) CheckBudget(ranger *Hero) error {
	if _, frozen := s.Company.Frozen[ranger.ID]; frozen {
		return nil
	}
	b := s.Budget(ranger)
	if b.Companions > b.Limit {
		return refuse("%s has %s and may take only %d. Put some in reserve.", ranger.Name, text.Count(b.Companions, "companion"), b.Limit)
	}
	if b.Left() < 0 {
		return refuse("%s's companions cost %d recruitment points, and there are only %d. Put some in reserve.", ranger.Name, b.Spent, b.Total)
	}
	return nil
}

// FreezeBudgets starts a mission: totals are fixed, and there is no recruiting,
// resupply or store until ReleaseBudgets.
func (s *Session) FreezeBudgets() {
	s.Company.OnMission = true
	for _, ranger := range s.Company.Rangers() {
		if ranger.Standing != Absent {
			s.setOut(ranger)
		}
	}
}

func (s *Session) setOut(ranger *Hero) {
	if _, frozen := s.Company.Frozen[ranger.ID]; frozen {
		return
	}
	if s.Company.Frozen == nil {
		s.Company.Frozen = map[string]Allowance{}
	}
	s.Company.Frozen[ranger.ID] = s.allowance(ranger)
	ranger.LastBand = nil
	for _, h := range s.Company.Band(ranger) {
		if h.Guest == "" {
			ranger.LastBand = append(ranger.LastBand, h.ID)
		}
	}
}

// ReleaseBudgets ends a mission, and brings back those who sat it out.
func (s *Session) ReleaseBudgets() {
	s.Company.OnMission, s.Company.Frozen = false, nil
	for _, h := range s.Company.Heroes {
		if h.Standing == SittingOut {
			h.Standing = Active
		}
	}
}
