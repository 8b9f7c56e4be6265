package scoring

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/warband/roster"
)

// hasGroups reports whether any model has several figures in the game.
func (a *Aftermath) hasGroups() bool {
	return slices.ContainsFunc(a.run.Game.Figures, func(f *scenario.Figure) bool { return f.Hero && roster.ModelID(f.ID) != f.ID })
}

// regroup leaves each group one survivor, who takes its name and all its experience, so that it earns as one.
func (a *Aftermath) regroup(scenario.ScriptStep, scenario.Answer) error {
	heirs := map[string]*scenario.Figure{}
	for _, f := range a.run.Query().HeroesAt(sheet.OnTable, sheet.Waiting, sheet.Exited, sheet.Down, sheet.Gone) {
		switch m := a.battle.Model(f); {
		case m.Heads() == 1:
		case heirs[m.ID] == nil:
			heirs[m.ID], f.Name = f, a.battle.WithBand(m.Called(), m)
		default:
			f.Place = sheet.Away
		}
	}
	for i, line := range a.run.Earned {
		if heir := heirs[roster.ModelID(line.Figure)]; heir != nil {
			a.run.Earned[i].Figure = heir.ID
		}
	}
	return nil
}
