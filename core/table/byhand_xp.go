package table

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Claim books one of the scenario's objectives by hand.
type Claim struct {
	Award string `json:"objective"`
}

// Verb implements Command.
func (Claim) Verb() string { return "claim" }

// Apply implements Command.
func (c Claim) Apply(r *scenario.Runner) (string, error) {
	if err := r.Game.Playing(); err != nil {
		return "", err
	}
	award, err := r.Tally().Award(c.Award)
	if err != nil {
		return "", err
	}
	if r.Tally().Spent(award) {
		return "", fmt.Errorf("“%s” has been earned as often as it can be", award.Label)
	}
	r.Journal.Tellf(sheet.LineByHand, "Claimed by hand: %s.", award.Label)
	r.Tally().EarnAward(award, 1, nil)
	return award.Label, nil
}

// CorrectXP adds a line of the player's own to the game's experience.
type CorrectXP struct {
	By     int    `json:"by"`
	Reason string `json:"reason,omitempty"`
}

// Verb implements Command.
func (CorrectXP) Verb() string { return "xp" }

// Apply implements Command.
func (c CorrectXP) Apply(r *scenario.Runner) (string, error) {
	if err := errors.Join(r.Game.Playing(), text.Fits("a reason", c.Reason, scenario.MaxLabel)); err != nil {
		return "", err
	}
	if c.By == 0 || c.By > maxChange || c.By < -maxChange {
		return "", fmt.Errorf("change XP by 1 to %d, up or down", maxChange)
	}
	r.Journal.Tell(sheet.LineByHand, "XP corrected by hand.")
	r.Tally().Earn(scenario.Earned{Label: cmp.Or(strings.TrimSpace(c.Reason), "Correction"), XP: c.By, Count: 1})
	return fmt.Sprintf("%+d XP", c.By), nil
}
