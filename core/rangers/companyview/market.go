package companyview

import (
	"fmt"
	"strings"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Market is who can be hired, and who has been.
type Market struct{ r *rangers.Rules }

// Recruitment is the market as one ranger finds it.
type Recruitment struct {
	Points, Places      Meter
	Arithmetic, Problem string
	Closed              string // why nobody can be hired, even over budget
	Candidates          []Candidate
	Band, Reserves      []Hired
	// Anyway lets a band that is over budget set out. It has no command for any other.
	Anyway sheet.Action
	// Same brings back the last mission's band. It has no command before the first.
	Same sheet.Action
	// Missions has those with budgets of their own, after a choice for all the rest. It is empty if there are none.
	Missions []sheet.Action
}

// Candidate is a type of companion for hire, with the choices that hiring it takes.
type Candidate struct {
	Profile         *catalog.Profile
	Figure          sheet.Figure
	Weapons, Skills []catalog.Choice
	// Short is the points that the ranger lacks for it.
	Short int
	// Over says why it can only be hired anyway, and OverWithSpell the same with an extra spell.
	Over, OverWithSpell string
}

// Hired is a companion in a line, with what takes it into reserve or out of it.
type Hired struct {
	Name, Detail string
	Move         sheet.Action
}

// For is a living ranger's recruitment.
func (m Market) For(id string) Recruitment {
	ranger, market, cat := m.r.Company.Hero(id), m.r.Camp.Market, m.r.Catalog
	budget, closed := m.r.Roster.Band(ranger).Budget(), text.Reason(m.r.Roster.Band(ranger).CanReorganise())
	page := Recruitment{
		Points:     Meter{"Recruitment points", fmt.Sprintf("%d left", budget.Left()), budget.Spent, budget.Total},
		Places:     Meter{"Companions", fmt.Sprintf("%d of %d", budget.Companions, budget.Limit), budget.Companions, budget.Limit},
		Arithmetic: fmt.Sprintf("%d spent of %d: %s.", budget.Spent, budget.Total, budget.Arithmetic),
		Problem:    text.Reason(market.CanHire(ranger)), Closed: closed,
		Band: slice.Map(m.r.Company.Band(ranger), m.hired), Reserves: slice.Map(m.r.Company.Reserves(ranger), m.hired),
		Candidates: slice.Map(cat.Recruitable(), func(p *catalog.Profile) Candidate {
			return Candidate{
				p, cat.ProfileSheet(p), cat.OptionChoices(p), cat.As(ranger.Archetype).TrainingChoices(p), max(p.Cost-budget.Left(), 0),
				text.Reason(market.CanRecruit(ranger, p, false)), text.Reason(market.CanRecruit(ranger, p, true)),
			}
		}),
	}
	page.Missions = m.missions()
	if budget.Left() < 0 {
		page.Points.Figure = fmt.Sprintf("%d over", -budget.Left())
	}
	if err := m.r.Roster.Band(ranger).CheckBudget(); err != nil {
		page.Problem, page.Anyway = err.Error(), sheet.Offer(market, "Take them anyway", camp.TakeAnyway{Ranger: id})
	} else if budget.Over() && closed == "" {
		page.Problem = fmt.Sprintf("Taken anyway, %s. The journal says so.", budget.Overspend())
	}
	if len(ranger.LastBand) > 0 {
		page.Same = sheet.Action{Command: camp.SameCompany{Ranger: id}, Barred: market.CanSameCompany(ranger)}
	}
	return page
}

func (m Market) missions() []sheet.Action {
	market, cat := m.r.Camp.Market, m.r.Catalog
	usual := sheet.Offer(market, "Any other mission", camp.RecruitFor{})
	usual.On, usual.Note = len(cat.MissionRules[m.r.Company.RecruitingFor]) == 0, "The usual budget."
	choices := []sheet.Action{usual}
	for _, mission := range m.r.Run.Library.Missions {
		if changes := cat.During(mission.ID).RulesUnlike(cat); len(changes) > 0 {
			choice := sheet.Offer(market, mission.Title, camp.RecruitFor{Mission: mission.ID})
			choice.On, choice.Note = mission.ID == m.r.Company.RecruitingFor, catalog.FactsInWords(changes)
			choices = append(choices, choice)
		}
	}
	if len(choices) == 1 || m.r.Company.OnMission {
		return nil
	}
	return choices
}

func (m Market) hired(h *company.Hero) Hired {
	member := m.r.Roster.Member(h)
	words := []string{fmt.Sprintf("%d RP", member.Cost())}
	if h.Guest != "" {
		words = []string{"Guest"}
	}
	if kind := member.BaseProfile().Name; kind != h.Name {
		words = append(words, kind)
	}
	if h.Lender != "" {
		words = append(words, "lent by "+m.r.Company.OwnerOf(h).Name)
	}
	if h.Progress > 0 {
		words = append(words, fmt.Sprintf("progression %d", h.Progress))
	}
	return Hired{h.Name, strings.Join(words, " · "), move(m.r.Camp.Market, h)}
}
