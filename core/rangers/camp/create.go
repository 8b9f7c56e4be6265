package camp

import (
	"cmp"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/sheet"
)

// CreateRanger adds a ranger from a build.
type CreateRanger struct{ catalog.Build }

func (CreateRanger) Verb() string { return "create-ranger" }

func (c CreateRanger) Apply(bl *Builder) (string, error) {
	build, err := bl.legal(c.Build)
	if err != nil {
		return "", err
	}
	ranger, err := bl.roster.NewRanger(c.Name)
	if err != nil {
		return "", err
	}
	bl.roster.Member(ranger).ApplyBuild(build)
	bl.run.Journal.Tell(sheet.LinePlain, ranger.Name+" takes up the silver star.")
	return "Create " + ranger.Name, nil
}

// RebuildRanger replaces the build of a ranger who has not yet played.
type RebuildRanger struct {
	Ranger string `json:"ranger,omitempty"`
	catalog.Build
}

func (RebuildRanger) Verb() string { return "rebuild-ranger" }

func (c RebuildRanger) Apply(bl *Builder) (string, error) {
	ranger, err := bl.company.FindRanger(c.Ranger)
	if err != nil {
		return "", err
	}
	_, closed := bl.Reopen(ranger)
	build, illegal := bl.legal(c.Build)
	name, badName := bl.roster.AvailableName(cmp.Or(c.Name, ranger.Name), ranger)
	if err := cmp.Or(closed, bl.roster.BetweenGames(), illegal, badName); err != nil {
		return "", err
	}
	_, finds := bl.splitKit(ranger)
	ranger.Name = name
	bl.roster.Member(ranger).ApplyBuild(build)
	for _, item := range finds {
		if err := bl.roster.Kit(ranger).Give(item); err != nil {
			return "", err
		}
	}
	return "Rebuild " + name, nil
}
