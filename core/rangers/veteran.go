package rangers

import (
	"cmp"
	"maps"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

const paperSource = "from paper"

// PaperFigure is a hero as a paper sheet shows it. Stats and skills are the
// actual figures, before gear and injuries; those left out are the profile's.
type PaperFigure struct {
	Name      string             `json:"name,omitempty"`
	Stats     map[string]float64 `json:"stats,omitempty"`
	Skills    map[string]int     `json:"skills,omitempty"`
	Abilities []string           `json:"abilities,omitempty"`
	Spells    []string           `json:"spells,omitempty"`
	Injuries  []string           `json:"injuries,omitempty"`
	Items     []PaperItem        `json:"items,omitempty"`
	Notes     string             `json:"notes,omitempty"`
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
	Level           int              `json:"level,omitempty"`
	XP              int              `json:"xp,omitempty"` // unspent
	BaseRecruitment int              `json:"base_recruitment,omitempty"`
	Companions      []PaperCompanion `json:"companions,omitempty"`
}

// Verb implements Command.
func (EnterVeteran) Verb() string { return "enter-veteran" }

// Apply implements Command.
func (c EnterVeteran) Apply(s *Session) (string, error) {
	ranger, err := c.enrol(s)
	if err != nil {
		return "", err
	}
	s.record(ranger.Name + " arrives from a paper sheet.")
	for _, remark := range s.remarks(ranger) {
		s.record("Accepted as written: " + remark)
	}
	return "Enter " + ranger.Name, nil
}

// PreviewVeteran is the sheet that a veteran would have, with remarks on what
// the rules could not have produced. It does not mind a missing name.
func (s *Session) PreviewVeteran(c EnterVeteran) (band sheet.Band, remarks []string, err error) {
	trial := s.scratch()
	c.Name = cmp.Or(c.Name, s.Company.freeName("The ranger"))
	ranger, err := c.enrol(trial)
	if err != nil {
		return sheet.Band{}, nil, err
	}
	return trial.BandSheet(ranger), trial.remarks(ranger), nil
}

// RangerProfile is the stat line that every ranger starts from.
func RangerProfile() *Profile { return rangerProfile }

func (c EnterVeteran) enrol(s *Session) (*Hero, error) {
	ranger, err := s.newRanger(c.Name)
	if err := cmp.Or(err, text.Within("The level", c.Level, 0, MaxLevel), text.Within("XP", c.XP, 0, maxNumber),
		text.Within("Base recruitment", c.BaseRecruitment, 0, maxModifier),
		text.Within("The number of companions", len(c.Companions), 0, maxEntries)); err != nil {
		return nil, err
	}
	ranger.Level = c.Level
	ranger.EarnXP(c.XP)
	for level := range c.Level {
		ranger.LifetimeXP += LevelPrice(level + 1)
	}
	if c.BaseRecruitment > 0 {
		s.raiseTo(ranger, BaseRecruitment, float64(c.BaseRecruitment))
	}
	if err := c.copyTo(s, ranger); err != nil {
		return nil, err
	}
	for _, companion := range c.Companions {
		if err := companion.enrol(s, ranger); err != nil {
			return nil, err
		}
	}
	return ranger, nil
}

func (c PaperCompanion) enrol(s *Session, ranger *Hero) error {
	h, err := s.namedCompanion(ranger, c.Type, c.Name)
	if err := cmp.Or(err, text.Within("Progression", c.Progress, 0, maxModifier)); err != nil {
		return err
	}
	if c.Option != "" {
		err = s.chooseOption(h, c.Option)
	}
	if err := cmp.Or(err, c.copyTo(s, h)); err != nil {
		return err
	}
	h.Progress, h.ExtraSpell = c.Progress, c.ExtraSpell && s.ProfileOf(h).ExtraSpellCost > 0
	h.Trained = s.ranksGained(h) > 0
	if slices.ContainsFunc(h.Gains, func(g Gain) bool { return slices.Contains(StatIDs, g.To) }) {
		h.Rewards = len(s.rewardsReached(h))
	}
	if c.Reserve {
		h.Standing = Reserve
	}
	return s.Company.enrol(h)
}

func (f PaperFigure) copyTo(s *Session, h *Hero) error {
	h.Played, h.Notes = true, f.Notes
	var faults [3]error
	h.Abilities, faults[0] = exactIDs(s.Catalog.Abilities, f.Abilities)
	h.Spells, faults[1] = exactIDs(s.Catalog.Spells, f.Spells)
	h.Injuries, faults[2] = exactIDs(s.Catalog.Injuries, f.Injuries)
	if err := cmp.Or(cmp.Or(faults[:]...), text.Fits("notes", f.Notes, MaxNotes), text.Within("The number of items", len(f.Items), 0, maxEntries)); err != nil {
		return err
	}
	for _, paper := range f.Items {
		item, err := s.itemFromPaper(paper)
		if err != nil {
			return err
		}
		h.Items = append(h.Items, item)
	}
	return f.copyNumbers(s, h)
}

func (f PaperFigure) copyNumbers(s *Session, h *Hero) error {
	numbers := map[string]float64{}
	maps.Copy(numbers, f.Stats)
	for id, ranks := range f.Skills {
		numbers[id] = float64(ranks)
	}
	for _, typed := range slices.Sorted(maps.Keys(numbers)) {
		if err := s.Catalog.checkModifier(text.ID(typed), numbers[typed]); err != nil {
			return err
		}
		s.raiseTo(h, text.ID(typed), numbers[typed])
	}
	if s.MaxHealth(h) < 1 {
		return refuse("%s needs at least 1 Health.", h.Name)
	}
	return nil
}

func (s *Session) raiseTo(h *Hero, id string, actual float64) {
	if by := actual - s.ownValue(h, id).Actual(); by != 0 {
		h.AddGain(paperSource, id, by)
	}
}
