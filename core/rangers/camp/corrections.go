package camp

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Corrections changes a hero's record by hand.
type Corrections struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
	figures *company.Figures
}

// Correct adds a named modifier to a stat, a skill or BaseRecruitment. During a game, Hero may name an enemy.
type Correct struct {
	Hero   string  `json:"hero"`
	To     string  `json:"to"`
	By     float64 `json:"by"`
	Reason string  `json:"reason,omitempty"`
}

func (Correct) Verb() string { return "correct" }

func (c Correct) Apply(cs *Corrections) (string, error) {
	h, noHero := cs.company.FindLiving(c.Hero)
	enemy := cs.enemy(c.Hero)
	if enemy != nil {
		noHero = nil
	}
	source, badName := text.Name("a name", cmp.Or(strings.TrimSpace(c.Reason), "correction"), catalog.MaxName)
	to := text.ID(c.To)
	if err := cmp.Or(noHero, badName, cs.catalog.CheckModifier(to, c.By)); err != nil {
		return "", err
	}
	if c.By == 0 {
		return "", text.Refuse("A correction of 0 would change nothing.")
	}
	var name string
	var err error
	if enemy != nil {
		name, err = enemy.Name, correctEnemy(enemy, scenario.Correction{Source: source, To: to, By: c.By})
	} else {
		name, err = h.Name, cs.correctHero(h, company.Gain{Source: source, To: to, By: c.By, Correction: true})
	}
	if err != nil {
		return "", err
	}
	cs.run.Journal.Tellf(sheet.LinePlain, "By hand: %s takes %+g %s (%s).", name, c.By, cs.catalog.ValueName(to), source)
	return fmt.Sprintf("Correct %s's %s", name, cs.catalog.ValueName(to)), nil
}

// CorrectStats corrects several of a figure's stats in one step.
type CorrectStats struct {
	Hero   string         `json:"hero"`
	By     map[string]int `json:"by"`
	Reason string         `json:"reason,omitempty"`
}

func (CorrectStats) Verb() string { return "correct-stats" }

func (c CorrectStats) Apply(cs *Corrections) (label string, err error) {
	if len(c.By) == 0 {
		return "", text.Refuse("Change a stat first.")
	}
	for _, id := range slices.Sorted(maps.Keys(c.By)) {
		if label, err = (Correct{Hero: c.Hero, To: id, By: float64(c.By[id]), Reason: c.Reason}).Apply(cs); err != nil {
			return "", err
		}
	}
	if len(c.By) > 1 {
		label += fmt.Sprintf(" and %d more", len(c.By)-1)
	}
	return label, nil
}

const tooManyCorrections = "%s has too many corrections. Remove one first."

func (cs *Corrections) correctHero(h *company.Hero, gain company.Gain) error {
	if len(h.Gains) >= catalog.MaxGains {
		return text.Refuse(tooManyCorrections, h.Name)
	}
	h.Gains = append(h.Gains, gain)
	cs.figures.Refit(h)
	return nil
}

// enemy is the one that a name means in the game being played, unless a hero has that name.
func (cs *Corrections) enemy(key string) *scenario.Figure {
	_, noHero := cs.company.FindLiving(key)
	if f, err := cs.run.Game.FigureInPlay(key); noHero != nil && err == nil && !f.Hero {
		return f
	}
	return nil
}

// correctEnemy keeps its wounds as they are when its Health changes, but never fells it.
func correctEnemy(f *scenario.Figure, c scenario.Correction) error {
	switch most := f.Max + int(c.By); {
	case len(f.Corrections) >= catalog.MaxGains:
		return text.Refuse(tooManyCorrections, f.Name)
	case c.To == catalog.BaseRecruitment || c.To == catalog.Recruitment:
		return text.Refuse("%s recruits nobody.", f.Name)
	case c.To != catalog.Health:
	case most < 1:
		return text.Refuse("%s needs at least 1 Health. To kill it, wound it.", f.Name)
	case f.Place == sheet.Down:
		f.Max = most
	default:
		f.Health, f.Max = max(f.Health+int(c.By), 1), most
	}
	f.Correct(c)
	return nil
}

// RemoveCorrection takes back the latest correction to a value, or the one with a reason.
type RemoveCorrection struct {
	Hero   string `json:"hero"`
	To     string `json:"to"`
	Reason string `json:"reason,omitempty"`
}

func (RemoveCorrection) Verb() string { return "remove-correction" }

func (c RemoveCorrection) Apply(cs *Corrections) (string, error) {
	if f := cs.enemy(c.Hero); f != nil {
		for _, old := range slices.Backward(f.Corrections) {
			if c.means(old.To, old.Source) {
				return c.tell(cs, f.Name, old.By, old.Source), correctEnemy(f, scenario.Correction{Source: old.Source, To: old.To, By: -old.By})
			}
		}
		return "", c.missing(cs, f.Name)
	}
	h, err := cs.company.FindLiving(c.Hero)
	if err != nil {
		return "", err
	}
	for i, g := range slices.Backward(h.Gains) {
		if g.Correction && c.means(g.To, g.Source) {
			h.Gains = slices.Delete(h.Gains, i, i+1)
			cs.figures.Refit(h)
			return c.tell(cs, h.Name, g.By, g.Source), nil
		}
	}
	return "", c.missing(cs, h.Name)
}

func (c RemoveCorrection) means(to, source string) bool {
	return to == text.ID(c.To) && (c.Reason == "" || strings.EqualFold(source, c.Reason))
}

func (c RemoveCorrection) tell(cs *Corrections, who string, by float64, source string) (label string) {
	name := cs.catalog.ValueName(text.ID(c.To))
	cs.run.Journal.Tellf(sheet.LinePlain, "By hand: %s no longer takes %+g %s (%s).", who, by, name, source)
	return fmt.Sprintf("Remove a correction to %s's %s", who, name)
}

func (c RemoveCorrection) missing(cs *Corrections, who string) error {
	return text.Refuse("%s has no such correction to %s.", who, text.Clip(cs.catalog.ValueName(text.ID(c.To))))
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

func (SetCounts) Verb() string { return "set-counts" }

func (c SetCounts) Apply(cs *Corrections) (string, error) {
	h, err := cs.company.Permitted(c.Hero, c.suits)
	if err != nil {
		return "", err
	}
	if err := cs.roster.BetweenGames(); err != nil && c.Health != nil {
		return "", text.Refuse("During a game, correct Health on the table.")
	}
	full := cs.roster.Member(h).MaxHealth()
	health, xp := full-h.Wounds, h.XP
	var changed []string
	for _, count := range []struct {
		name     string
		from, to *int
		most     int
	}{
		{"XP", &h.XP, c.XP, catalog.MaxNumber},
		{"Level", &h.Level, c.Level, cs.roster.Member(h).Rules().Levels.Top()},
		{"Progression", &h.Progress, c.Progress, max(cs.roster.Member(h).Rules().Progression.End(), h.Progress)},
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
		return "", text.Refuse("That would change nothing.")
	}
	h.Wounds, h.LifetimeXP = full-health, max(h.LifetimeXP+h.XP-xp, 0)
	cs.run.Journal.Tellf(sheet.LinePlain, "By hand: %s's %s.", h.Name, strings.Join(changed, ", "))
	return "Correct " + h.Name + "'s record", nil
}

func (c SetCounts) suits(h *company.Hero) error {
	if h.IsRanger() && c.Progress != nil {
		return text.Refuse("A ranger earns XP, not progression points.")
	}
	if !h.IsRanger() && (c.XP != nil || c.Level != nil) {
		return text.Refuse("A companion earns progression points, not XP or levels.")
	}
	return nil
}
