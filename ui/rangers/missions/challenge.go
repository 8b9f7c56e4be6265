package missions

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

const mostExtras = 30

// challenge asks how many extra creatures to add to a scenario that has a harder version.
type challenge struct {
	content   *widgets.Panel
	rows      *fyne.Container
	draft     *draft.Draft
	scenario  string
	creatures []sheet.Creature
	steppers  []*widgets.Stepper
}

func newChallenge(host screen.Host) *challenge {
	c := &challenge{rows: paint.Spaced(paint.Tight), draft: host.Drafts().New()}
	c.content = widgets.NewTightPanel(widgets.NewSection("Challenge Level"), widgets.Muted("Optional extras. Your book says how many."), c.rows, c.draft)
	return c
}

func (c *challenge) set(scenario string, creatures []sheet.Creature) {
	paint.SetVisible(c.content, len(creatures) > 0)
	if scenario == c.scenario && slices.Equal(creatures, c.creatures) {
		return
	}
	c.draft.Close()
	c.scenario, c.creatures, c.steppers = scenario, creatures, nil
	c.rows.RemoveAll()
	parts := draft.Parts{}
	for _, creature := range creatures {
		stepper := widgets.NewStepper(nil)
		stepper.Name = creature.Name
		stepper.Set(0, 0, mostExtras)
		c.steppers, parts[creature.ID] = append(c.steppers, stepper), draft.Number(stepper)
		c.rows.Add(paint.Row(paint.Grow(widgets.Body(creature.Name)), stepper))
	}
	if len(creatures) > 0 {
		c.draft.Open(draft.Form{Name: "challenge", Of: scenario, Parts: parts})
	}
}

func (c *challenge) counts() map[string]int {
	counts := map[string]int{}
	for i, stepper := range c.steppers {
		if stepper.Value() > 0 {
			counts[c.creatures[i].ID] = stepper.Value()
		}
	}
	return counts
}
