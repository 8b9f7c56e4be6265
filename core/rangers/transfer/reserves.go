package transfer

import (
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/slice"
)

// leftOut is the marks of the reserves for whom a traveller's band has no room or no points here.
func (v *Visits) leftOut(ranger *company.Hero, t Traveller) (marks []string) {
	// The band is counted as packed, since a visitor may have been sent home already.
	active := slice.Filter(t.heroes()[1:], func(h *company.Hero) bool { return h.Standing == company.Active })
	budget := v.roster.Budget(v.roster.Band(ranger).Budget().Allowance, active)
	for _, h := range t.heroes() {
		if h.Standing == company.Reserve && !budget.Takes(v.roster.Member(h).Cost()) {
			marks = append(marks, h.Mark)
		}
	}
	return marks
}

// recallLeftOut brings back whoever was put in reserve here for the visit's sake. He was there
// when the band left, did not fit where it went, and has missed no mission at home.
func (m *merge) recallLeftOut(departure company.Crossing) {
	band := m.roster.Band(m.ranger)
	if m.ranger.IsVisitor() || m.ranger.Gone() || band.HasSetOut() {
		return
	}
	for _, h := range m.company.Followers(m.ranger) {
		forTheVisit := slices.Contains(departure.Reserves, m.mark(h)) && slices.Contains(m.file.LeftOut, m.mark(h)) &&
			(len(m.ranger.LastBand) == 0 || slices.Contains(m.ranger.LastBand, h.ID))
		if forTheVisit && h.Standing == company.Reserve && band.Budget().Takes(m.roster.Member(h).Cost()) {
			h.Standing = company.Active
		}
	}
}
