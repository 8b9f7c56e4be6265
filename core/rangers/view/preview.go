package view

import (
	"cmp"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
)

// PreviewBuild is the sheet that a build would give. Rebuilding is the id of
// the ranger being reopened, or empty for a new one.
func (s *Sheets) PreviewBuild(b catalog.Build, rebuilding string) sheet.Band {
	ranger := &company.Hero{ID: cmp.Or(rebuilding, "draft"), Name: cmp.Or(b.Name, "New ranger"), Standing: company.Active}
	sheets := New(s.company.Scratch(), s.catalog, s.run).Sheets
	sheets.roster.Member(ranger).ApplyBuild(b)
	return sheets.Band(ranger)
}

// PreviewVeteran is the sheet that a veteran would have, with remarks on what
// the rules could not have produced. It does not mind a missing name.
func (s *Sheets) PreviewVeteran(c transfer.EnterVeteran) (band sheet.Band, remarks []string, err error) {
	trial := s.company.Scratch()
	c.Name = cmp.Or(c.Name, s.company.FreeName("The ranger"))
	_, veterans := transfer.New(trial, s.catalog, s.run)
	ranger, err := c.Enrol(veterans)
	if err != nil {
		return sheet.Band{}, nil, err
	}
	return New(trial, s.catalog, s.run).Sheets.Band(ranger), veterans.Remarks(ranger), nil
}
