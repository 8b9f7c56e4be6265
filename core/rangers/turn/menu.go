package turn

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/core/text"
)

// AllowAbility overrules the limit of one ability an activation, for one more.
type AllowAbility struct {
	Hero string `json:"hero"`
}

func (AllowAbility) Verb() string { return "allow-ability" }

// Check implements sheet.Checked.
func (c AllowAbility) Check(t *Turn) error {
	f, err := t.run.Game.FigureInPlay(c.Hero)
	if err == nil && !t.run.Game.Activity.Open.UsedAbility(f.ID) {
		return text.Refuse("%s has used no ability in this activation.", f.Name)
	}
	return err
}

func (c AllowAbility) Apply(t *Turn) (string, error) {
	if err := c.Check(t); err != nil {
		return "", err
	}
	f, _ := t.run.Game.Figure(c.Hero)
	open, label := &t.run.Game.Activity.Open, f.Name+" may use another ability"
	open.Abilities, open.Spells = slice.Without(open.Abilities, f.ID), slice.Without(open.Spells, f.ID)
	t.run.Journal.Tell(sheet.LineByHand, label+".")
	return label, nil
}

// Offer adds the turn's corrections to the menu of a figure on the table.
func (t *Turn) Offer(f *scenario.Figure, m *sheet.Menu) {
	game := t.run.Game
	if game.Activity.Open.UsedAbility(f.ID) {
		m.Actions = append(m.Actions, sheet.Offer(t, "Allow another ability", AllowAbility{Hero: f.ID}))
	}
	opponents := game.Combats.Opponents(f.ID)
	for _, other := range game.Figures {
		contact := table.Contact{Figure: f.ID, With: other.ID}
		switch {
		case slices.Contains(opponents, other.ID):
			m.Combats = append(m.Combats, sheet.Action{Label: other.Name, On: true, Command: table.Disengage{Figure: f.ID, From: other.ID}})
		case other.Hero != f.Hero && contact.Check(t.run) == nil:
			m.Combats = append(m.Combats, sheet.Action{Label: other.Name, Command: contact})
		}
	}
}
