package rangers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/text"
)

// Correct adds a named modifier to a stat, a skill or BaseRecruitment.
type Correct struct {
	Hero   string  `json:"hero"`
	To     string  `json:"to"`
	By     float64 `json:"by"`
	Reason string  `json:"reason,omitempty"`
}

// Verb implements Command.
func (Correct) Verb() string { return "correct" }

// Apply implements Command.
func (c Correct) Apply(s *Session) (string, error) {
	h, noHero := s.Company.findLiving(c.Hero)
	source, badName := text.Name("a name", cmp.Or(strings.TrimSpace(c.Reason), "correction"), MaxName)
	to := text.ID(c.To)
	if err := cmp.Or(noHero, badName, s.Catalog.checkModifier(to, c.By)); err != nil {
		return "", err
	}
	if c.By == 0 {
		return "", refuse("A correction of 0 would change nothing.")
	}
	if len(h.Gains) >= maxGains {
		return "", refuse("%s has too many corrections. Remove one first.", h.Name)
	}
	h.Gains = append(h.Gains, Gain{Source: source, To: to, By: c.By, Correction: true})
	s.refit(h)
	s.record(fmt.Sprintf("By hand: %s takes %+g %s (%s).", h.Name, c.By, s.Catalog.ValueName(to), source))
	return fmt.Sprintf("Correct %s's %s", h.Name, s.Catalog.ValueName(to)), nil
}

// checkModifier refuses a number that the rules have no way to use.
func (c *Catalog) checkModifier(to string, by float64) error {
	if !c.IsValue(to) {
		return refuse("There is no stat or skill called %q.", text.Clip(to))
	}
	if err := text.Within(c.ValueName(to), by, -maxModifier, maxModifier); err != nil {
		return err
	}
	if to == Move && by*2 != float64(int(by*2)) {
		return refuse("Move goes in steps of a half.")
	}
	if to != Move && by != float64(int(by)) {
		return refuse("%s goes in whole numbers.", c.ValueName(to))
	}
	return nil
}

// Corrections lists the named modifiers that were added by hand.
func (h *Hero) Corrections() []Gain {
	return slices.DeleteFunc(slices.Clone(h.Gains), func(g Gain) bool { return !g.Correction })
}

// RemoveCorrection takes back the latest correction to a value, or the one with a reason.
type RemoveCorrection struct {
	Hero   string `json:"hero"`
	To     string `json:"to"`
	Reason string `json:"reason,omitempty"`
}

// Verb implements Command.
func (RemoveCorrection) Verb() string { return "remove-correction" }

// Apply implements Command.
func (c RemoveCorrection) Apply(s *Session) (string, error) {
	h, err := s.Company.findLiving(c.Hero)
	if err != nil {
		return "", err
	}
	name := text.Clip(s.Catalog.ValueName(text.ID(c.To)))
	for i, g := range slices.Backward(h.Gains) {
		if g.Correction && g.To == text.ID(c.To) && (c.Reason == "" || strings.EqualFold(g.Source, c.Reason)) {
			h.Gains = slices.Delete(h.Gains, i, i+1)
			s.refit(h)
			s.record(fmt.Sprintf("By hand: %s no longer takes %+g %s (%s).", h.Name, g.By, name, g.Source))
			return fmt.Sprintf("Remove a correction to %s's %s", h.Name, name), nil
		}
	}
	return "", refuse("%s has no such correction to %s.", h.Name, name)
}

// SetCounts overwrites those of a hero's running totals that it is given.
// A level set this way brings no bonus.
type SetCounts struct {
	Hero     string `json:"hero"`
	XP       *int   `json:"xp,omitempty"`
	Level    *int   `json:"level,omitempty"`
	Progress *int   `json:"progress,omitempty"`
	Health   *int   `json:"health,omitempty"`
}

// Verb implements Command.
func (SetCounts) Verb() string { return "set-counts" }

// Apply implements Command.
func (c SetCounts) Apply(s *Session) (string, error) {
	h, err := s.permitted(c.Hero, c.suits)
	if err != nil {
		return "", err
	}
	if err := s.betweenGames(); err != nil && c.Health != nil {
		return "", refuse("During a game, correct Health on the table.")
	}
	full := s.MaxHealth(h)
	health, xp := full-h.Wounds, h.XP
	var changed []string
	for _, count := range []struct {
		name     string
		from, to *int
		most     int
	}{
		{"XP", &h.XP, c.XP, maxNumber},
		{"Level", &h.Level, c.Level, MaxLevel},
		{"Progression", &h.Progress, c.Progress, max(s.Company.Rules.MaxProgress(), h.Progress)},
		{"Health", &health, c.Health, full},
	} {
		if count.to == nil || *count.to == *count.from {
			continue
		}
		if err := text.Within(count.name, *count.to, 0, count.most); err != nil {
			return "", err
		}
		changed = append(changed, fmt.Sprintf("%s from %d to %d", count.name, *count.from, *count.to))
		*count.from = *count.to
	}
	if len(changed) == 0 {
		return "", refuse("That would change nothing.")
	}
	h.Wounds, h.LifetimeXP = full-health, max(h.LifetimeXP+h.XP-xp, 0)
	s.record(fmt.Sprintf("By hand: %s's %s.", h.Name, strings.Join(changed, ", ")))
	return "Correct " + h.Name + "'s record", nil
}

func (c SetCounts) suits(h *Hero) error {
	if h.IsRanger() && c.Progress != nil {
		return refuse("A ranger earns XP, not progression points.")
	}
	if !h.IsRanger() && (c.XP != nil || c.Level != nil) {
		return refuse("A companion earns progression points, not XP or levels.")
	}
	return nil
}
