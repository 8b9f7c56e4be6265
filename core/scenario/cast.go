package scenario

import (
	"slices"

	"rangerbook/core/sheet"
)

// Credit notes who has felled a figure, if the blow that it has just taken did.
func (f *Figure) Credit(striker *Figure) {
	if f.Place == sheet.Down && f.FelledBy == "" {
		f.FelledBy = striker.ID
	}
}

// Cast is the part that each hero has played in the game, and how many enemies have been slain.
func (t Tally) Cast() (cast []sheet.Part, slain int) {
	kind := func(f *Figure) string {
		if f == nil || f.Hero {
			return ""
		}
		model, _ := t.host.Profile(f.Profile)
		return model.Name
	}
	lines := t.Lines()
	for _, f := range t.game.Figures {
		if !f.Hero || f.Place == sheet.Away {
			continue
		}
		part := sheet.Part{ID: f.ID, Name: f.Name, Down: f.Place == sheet.Down || f.Place == sheet.Dead, By: kind(t.game.FigureByID(f.FelledBy))}
		for _, line := range lines {
			if line.Figure == f.ID || line.Side == f.ID {
				part.XP += line.XP * line.Count
			}
		}
		cast = append(cast, part)
	}
	for _, f := range t.game.Figures {
		if f.Hero || f.Place != sheet.Down {
			continue
		}
		slain++
		if i := slices.IndexFunc(cast, func(p sheet.Part) bool { return p.ID == f.FelledBy }); i >= 0 {
			cast[i].Slew = append(cast[i].Slew, kind(f))
		}
	}
	return cast, slain
}
