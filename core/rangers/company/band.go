package company

import (
	"fmt"
	"math"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Band is a ranger and the companions that his recruitment points pay for.
type Band struct {
	ranger  Member
	catalog *catalog.Catalog
	company *Company
	roster  *Roster
	mission string // whose rules it recruits by
}

// For is the band as it would set out on a mission, or with none on a game of the players' own.
func (band Band) For(mission string) Band {
	if band.roster.run.Mission == nil {
		band.mission = mission
	}
	return band
}

// purpose names the mission, if that has rules of its own: " for The Long Road".
func (band Band) purpose() string {
	if m := band.roster.run.Library.Mission(band.mission); m != nil && len(band.catalog.MissionRules[m.ID]) > 0 {
		return " for " + m.Title
	}
	return ""
}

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

// Overspend is how far a band is over its allowance.
type Overspend struct {
	Points     int `json:"points,omitempty"`
	Companions int `json:"companions,omitempty"`
}

// Overspend is zero for a band within its allowance.
func (b Budget) Overspend() Overspend {
	return Overspend{max(-b.Left(), 0), max(b.Companions-b.Limit, 0)}
}

// Over reports whether the band has too many companions, or too dear.
func (b Budget) Over() bool { return b.Overspend() != Overspend{} }

func (o Overspend) String() string {
	var words []string
	if o.Points > 0 {
		words = append(words, text.Count(o.Points, "recruitment point"))
	}
	if o.Companions > 0 {
		words = append(words, text.Count(o.Companions, "companion"))
	}
	return strings.Join(words, " and ") + " over budget"
}

// Takes reports whether there is a place and the points for one more companion.
func (b Budget) Takes(cost int) bool { return b.Companions < b.Limit && cost <= b.Left() }

// Budget is a ranger's recruitment as it stands. During a mission the total is
// the one he set out with.
func (band Band) Budget() Budget {
	allowance, frozen := band.company.Frozen[band.ranger.ID]
	if !frozen {
		allowance = band.allowance()
	}
	return band.roster.Budget(allowance, band.hired())
}

// Budget is what some companions would take of an allowance.
func (r *Roster) Budget(allowance Allowance, companions []*Hero) Budget {
	b := Budget{Allowance: allowance, Companions: len(companions)}
	for _, h := range companions {
		b.Spent += r.Member(h).Cost()
	}
	return b
}

// hired is the band without its guests.
func (band Band) hired() []*Hero {
	return slice.Filter(band.company.Band(band.ranger.Hero), func(h *Hero) bool { return h.Guest == "" })
}

func (band Band) allowance() Allowance {
	others := slice.Filter(band.company.Rangers(), func(h *Hero) bool { return h.ID != band.ranger.ID && h.Standing != Absent })
	party := min(len(others)+1, ruleset.MaxRangers)
	rules := band.catalog.As(band.ranger.Archetype).During(band.mission).Rules.Recruitment
	share := rules.Shares()[party-1]
	base := band.ranger.Value(catalog.BaseRecruitment).Effective()
	total := math.Floor(base*float64(share.Tenths)/10) - float64(share.Less)
	sum := fmt.Sprintf("base %g", base)
	if party > 1 {
		sum += fmt.Sprintf(" × %g for %d rangers", float64(share.Tenths)/10, party)
	}
	add := func(source string, by float64) {
		if by != 0 {
			sum += fmt.Sprintf(", %s %+g", source, by)
		}
		total += by
	}
	if share.Less != 0 {
		sum += fmt.Sprintf(", less %d", share.Less)
	}
	for _, skill := range band.catalog.Skills.All() {
		if skill.Recruits {
			add(skill.Name, band.ranger.OwnValue(skill.ID).Effective())
		}
	}
	for _, part := range band.ranger.Value(catalog.Recruitment).Parts {
		add(part.Source, part.By)
	}
	if rules.Percent != 100 {
		total, sum = total*float64(rules.Percent)/100, fmt.Sprintf("%s, then %d%%%s", sum, rules.Percent, band.purpose())
	}
	return Allowance{Total: max(int(total), 0), Limit: share.Companions, Arithmetic: sum}
}

// CheckBudget says why a ranger's band cannot set out as it is. A band that
// has already set out is never questioned.
func (band Band) CheckBudget() error {
	if band.HasSetOut() {
		return nil
	}
	b, excused := band.Budget(), band.company.Excused[band.ranger.ID]
	if b.Overspend().Companions > excused.Companions {
		return text.Refuse("%s has %s and may take only %d%s. Put some in reserve, or take them anyway.", band.ranger.Name, text.Count(b.Companions, "companion"), b.Limit, band.purpose())
	}
	if b.Overspend().Points > excused.Points {
		return text.Refuse("%s's companions cost %d recruitment points, and there are only %d%s. Put some in reserve, or take them anyway.", band.ranger.Name, b.Spent, b.Total, band.purpose())
	}
	return nil
}

// Excuse lets a band that is over budget set out as it stands, and says so in the journal.
func (band Band) Excuse() {
	b := band.Budget()
	if !b.Over() {
		return
	}
	if band.company.Excused == nil {
		band.company.Excused = map[string]Overspend{}
	}
	band.company.Excused[band.ranger.ID] = b.Overspend()
	band.roster.run.Journal.Tellf(sheet.LinePlain, "%s takes the company anyway, %s%s.", band.ranger.Name, b.Overspend(), band.purpose())
}

// SetOut fixes the total for the mission, and remembers who went.
func (band Band) SetOut() {
	if band.HasSetOut() {
		return
	}
	if band.company.Frozen == nil {
		band.company.Frozen = map[string]Allowance{}
	}
	band.company.Frozen[band.ranger.ID] = band.allowance()
	if b := band.Budget(); b.Over() {
		band.roster.run.Journal.Tellf(sheet.LinePlain, "%s sets out %s.", band.ranger.Name, b.Overspend())
	}
	band.ranger.LastBand = slice.Map(band.hired(), func(h *Hero) string { return h.ID })
}

// CanReorganise says why a ranger's band cannot change just now.
func (band Band) CanReorganise() error {
	if band.HasSetOut() {
		return text.Refuse("%s is on a mission. Companions can change once it is over.", band.ranger.Name)
	}
	return band.roster.BetweenGames()
}

// HasSetOut reports whether the band is on a mission, with its total fixed.
func (band Band) HasSetOut() bool {
	_, frozen := band.company.Frozen[band.ranger.ID]
	return frozen
}
