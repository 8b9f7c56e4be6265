package transfer

import (
	"cmp"
	"maps"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Veterans copies rangers from paper sheets.
type Veterans struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
}

const paperSource = "from paper"

// PaperFigure is a hero as a paper sheet shows it. Stats and skills are the
// actual figures, before gear and injuries; those left out are the profile's.
type PaperFigure struct {
	Name      string              `json:"name,omitempty"`
	Stats     map[string]float64  `json:"stats,omitempty"`
	Skills    map[string]int      `json:"skills,omitempty"`
	Abilities []string            `json:"abilities,omitempty"`
	Spells    []string            `json:"spells,omitempty"`
	Traits    []string            `json:"traits,omitempty"`
	Injuries  []string            `json:"injuries,omitempty"`
	Items     []company.PaperItem `json:"items,omitempty"`
	Notes     string              `json:"notes,omitempty"`
}

// PaperCompanion is a veteran's companion. If its stats are the profile's, the
// rewards for its progression are left owed.
type PaperCompanion struct {
	PaperFigure
	Type       string `json:"type"`
	Option     string `json:"option,omitempty"`
	ExtraSpell bool   `json:"extra_spell,omitempty"`
	Progress   int    `json:"progress,omitempty"`
	Reserve    bool   `json:"reserve,omitempty"`
}

// EnterVeteran adds a ranger as he stands on paper, whether or not the rules could have made him.
type EnterVeteran struct {
	PaperFigure
	Archetype       string           `json:"archetype,omitempty"`
	Level           int              `json:"level,omitempty"`
	XP              int              `json:"xp,omitempty"` // unspent
	BaseRecruitment int              `json:"base_recruitment,omitempty"`
	Companions      []PaperCompanion `json:"companions,omitempty"`
}

func (EnterVeteran) Verb() string { return "enter-veteran" }

func (c EnterVeteran) Apply(vs *Veterans) (string, error) {
	ranger, err := c.Enrol(vs)
	if err != nil {
		return "", err
	}
	vs.run.Journal.Tell(sheet.LinePlain, ranger.Name+" arrives from a paper sheet.")
	for _, remark := range vs.Remarks(ranger) {
		vs.run.Journal.Tell(sheet.LinePlain, "Accepted as written: "+remark)
	}
	return "Enter " + ranger.Name, nil
}

// Enrol adds the ranger and his companions, and writes nothing in the journal.
func (c EnterVeteran) Enrol(vs *Veterans) (*company.Hero, error) {
	ranger, err := vs.roster.NewRanger(c.Name)
	archetype, unknown := vs.catalog.ExactArchetype(c.Archetype)
	levels := vs.catalog.As(archetype).Rules.Levels
	if err := cmp.Or(err, unknown, text.Within("The level", c.Level, 0, levels.Top()), text.Within("XP", c.XP, 0, catalog.MaxNumber),
		text.Within("Base recruitment", c.BaseRecruitment, 0, catalog.MaxModifier),
		text.Within("The number of companions", len(c.Companions), 0, catalog.MaxEntries)); err != nil {
		return nil, err
	}
	ranger.Archetype, ranger.Level = archetype, c.Level
	ranger.EarnXP(c.XP)
	ranger.LifetimeXP += levels.SpentOn(c.Level)
	if c.BaseRecruitment > 0 {
		vs.raiseTo(ranger, catalog.BaseRecruitment, float64(c.BaseRecruitment))
	}
	if err := c.copyTo(vs, ranger); err != nil {
		return nil, err
	}
	for _, companion := range c.Companions {
		if err := companion.enrol(vs, ranger); err != nil {
			return nil, err
		}
	}
	return ranger, nil
}

func (c PaperCompanion) enrol(vs *Veterans, ranger *company.Hero) error {
	h, err := vs.roster.NamedCompanion(ranger, c.Type, c.Name)
	if err := cmp.Or(err, text.Within("Progression", c.Progress, 0, catalog.MaxModifier)); err != nil {
		return err
	}
	if c.Option != "" {
		err = vs.roster.Kit(h).ChooseOption(c.Option)
	}
	if err := cmp.Or(err, c.copyTo(vs, h)); err != nil {
		return err
	}
	h.Progress, h.ExtraSpell = c.Progress, c.ExtraSpell && vs.roster.Member(h).BaseProfile().ExtraSpellCost > 0
	h.Trained = vs.ranksGained(h) > 0
	if slices.ContainsFunc(h.Gains, func(g company.Gain) bool { return slices.Contains(catalog.StatIDs, g.To) }) {
		h.Rewards = len(vs.rewardsReached(h))
	}
	if c.Reserve {
		h.Standing = company.Reserve
	}
	return vs.company.Enrol(h)
}

func (f PaperFigure) copyTo(vs *Veterans, h *company.Hero) error {
	h.Played, h.Notes = true, f.Notes
	var faults [4]error
	h.Abilities, faults[0] = catalog.ExactIDs(vs.catalog.Abilities, f.Abilities)
	h.Spells, faults[1] = catalog.ExactIDs(vs.catalog.Spells, f.Spells)
	h.Traits, faults[3] = catalog.ExactIDs(vs.catalog.Traits, f.Traits)
	h.Injuries, faults[2] = catalog.ExactIDs(vs.catalog.Injuries, f.Injuries)
	if err := cmp.Or(cmp.Or(faults[:]...), text.Fits("notes", f.Notes, catalog.MaxNotes), text.Within("The number of items", len(f.Items), 0, catalog.MaxEntries)); err != nil {
		return err
	}
	for _, paper := range f.Items {
		item, err := vs.roster.ItemFromPaper(paper)
		if err != nil {
			return err
		}
		h.Items = append(h.Items, item)
	}
	return f.copyNumbers(vs, h)
}

func (f PaperFigure) copyNumbers(vs *Veterans, h *company.Hero) error {
	numbers := map[string]float64{}
	maps.Copy(numbers, f.Stats)
	for id, ranks := range f.Skills {
		numbers[id] = float64(ranks)
	}
	for _, typed := range slices.Sorted(maps.Keys(numbers)) {
		if err := vs.catalog.CheckModifier(text.ID(typed), numbers[typed]); err != nil {
			return err
		}
		vs.raiseTo(h, text.ID(typed), numbers[typed])
	}
	if vs.roster.Member(h).MaxHealth() < 1 {
		return text.Refuse("%s needs at least 1 Health.", h.Name)
	}
	return nil
}

func (vs *Veterans) raiseTo(h *company.Hero, id string, actual float64) {
	if by := actual - vs.roster.Member(h).OwnValue(id).Actual(); by != 0 {
		h.AddGain(paperSource, id, by)
	}
}
