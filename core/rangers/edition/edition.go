// Package edition moves a campaign from one edition of the rules to another.
package edition

import (
	"cmp"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Switch shows and makes a change of edition.
type Switch struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
}

// New binds it to a company.
func New(c *company.Company, cat *catalog.Catalog, run *scenario.Runner) *Switch {
	return &Switch{run, cat, c, company.NewRoster(c, cat, run)}
}

// Commands lists an empty value of each command.
var Commands = []sheet.Command{&Change{}}

// Change has the campaign, and all but its visitors, play by an edition. Heroes keep all that they have.
type Change struct {
	To string `json:"to"`
}

// Verb implements sheet.Command.
func (Change) Verb() string { return "edition" }

// Apply implements sheet.Command.
func (c Change) Apply(s *Switch) (string, error) {
	edition, err := s.catalog.Book.FindEdition(c.To)
	if err != nil {
		return "", err
	}
	preview := s.preview(edition)
	if preview.Change.Barred != nil {
		return "", preview.Change.Barred
	}
	s.run.Journal.Tellf(sheet.LinePlain, "The campaign now plays by the %s.", inSentence(edition))
	for _, hero := range preview.Heroes {
		s.run.Journal.Tell(sheet.LinePlain, hero.Label+": "+hero.Value)
	}
	movers, next := s.movers(edition), s.catalog.In(edition).Rules.Progression
	for _, h := range movers {
		h.Progress = s.roster.Member(h).Rules().Progression.Carry(h.Progress, next)
	}
	for _, h := range movers { // only now, for a companion's old track is found through his ranger
		if h.Passport != nil {
			h.Passport.Rules = nil
		}
	}
	s.company.Rules = s.catalog.Book.In(edition, s.company.Rules)
	return preview.Change.Label, nil
}

// movers lists the heroes whose edition would change. The fallen are among them, as a death can be corrected.
func (s *Switch) movers(to ruleset.Edition) []*company.Hero {
	return slice.Filter(s.company.Heroes, func(h *company.Hero) bool {
		return !s.company.RangerOf(h).IsVisitor() && s.roster.Member(h).Catalog().Edition != to
	})
}

func (s *Switch) check(to ruleset.Edition) error {
	if to == s.catalog.Edition && len(s.movers(to)) == 0 {
		return text.Refuse("The campaign plays by the %s already.", inSentence(to))
	}
	_, unplayable := s.catalog.Book.Under(s.catalog.Book.In(to, s.company.Rules))
	return cmp.Or(s.roster.BetweenGames(), s.run.Idle(), unplayable)
}

func inSentence(edition ruleset.Edition) string { return text.LowerFirst(edition.Name) }
