package play

import (
	"cmp"
	"maps"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Record enters a game that was played on paper, and starts the steps after it.
// Heroes are named by id or by name.
type Record struct {
	GameChoice
	Kills      map[string]int `json:"kills,omitempty"`
	Objectives map[string]int `json:"objectives,omitempty"`
	Notes      []int          `json:"notes,omitempty"`
	XP         int            `json:"xp,omitempty"`
	Downed     []string       `json:"downed,omitempty"`
	// Health is what heroes had left, which matters where healing is limited.
	Health   map[string]int `json:"health,omitempty"`
	Diseased []string       `json:"diseased,omitempty"`
	Hungry   []string       `json:"hungry,omitempty"`
	// Tokens counts the treasure secured by each hero, or by a ranger's whole band.
	Tokens map[string]int `json:"tokens,omitempty"`
	// Spent counts what each hero used of his items and spells, by the ids that "use" takes.
	Spent map[string]map[string]int `json:"spent,omitempty"`
	// Found counts the items that a player's own pack gave and that were kept.
	Found map[string]int `json:"found,omitempty"`
	// Goals are the objectives of a game of the player's own, whose ids count from 1.
	Goals []Objective `json:"goals,omitempty"`
	// EndsMission is for a game of the player's own; a pack's scenario knows.
	EndsMission bool `json:"ends_mission,omitempty"`
}

// MostFinds is how often one item can be found in a game on paper.
const MostFinds = 9

func (Record) Verb() string { return "record" }

func (c Record) Apply(s *Setup) (string, error) {
	game, err := s.newGame(c.GameChoice)
	if err == nil {
		err = Begin{Objectives: c.Goals}.shape(game)
	}
	if err != nil {
		return "", err
	}
	game.Paper = true
	if s.run.Missions().Current() == nil || c.EndsMission {
		s.current.Ends = &c.EndsMission
	}
	carryOvers, err := c.carryOvers(s, game)
	if err != nil {
		return "", err
	}
	if err := s.run.Begin(game, carryOvers...); err != nil {
		return "", err
	}
	s.tellBenched()
	return "Record " + s.run.Def().Title, cmp.Or(c.earn(s), c.markHeroes(s), c.spend(s), s.run.Paper().CheckNeeds(c.Notes))
}

// carryOvers are the effects of the objectives met and the notes read.
func (c Record) carryOvers(s *Setup, game *scenario.Game) ([]scenario.Frame, error) {
	var frames []scenario.Frame
	def := cmp.Or(s.run.Library.Scenarios[game.Scenario], &script.Def{Title: c.Title})
	for _, award := range s.run.Library.HooksFor(def).Awards {
		for range min(c.Objectives[award.ID], award.Limit()) {
			frames = append(frames, s.run.Frames(award.Paper, scenario.Context{})...)
		}
	}
	finds := s.run.Paper().Finds(def)
	for _, id := range slices.Sorted(maps.Keys(c.Found)) {
		i := slices.IndexFunc(finds, func(find *script.Item) bool { return find.ID == id })
		if i < 0 {
			return nil, text.Refuse("%s has no find called %q to record.", def.Title, text.Clip(id))
		}
		if err := text.UpTo("A number of finds", c.Found[id], MostFinds); err != nil {
			return nil, err
		}
		for range c.Found[id] {
			frames = append(frames, s.run.Frames([]script.Effect{finds[i]}, scenario.Context{})...)
		}
	}
	for _, number := range s.run.Paper().WithForerunners(c.Notes) {
		frames = append(frames, scenario.NoteFrame(number))
	}
	return frames, s.run.Paper().CheckNotes(def, c.Notes)
}

func (c Record) earn(s *Setup) error {
	for _, id := range slices.Sorted(maps.Keys(c.Kills)) {
		p, err := s.catalog.Creatures.Find(id)
		if err = cmp.Or(err, text.UpTo("A number of kills", c.Kills[id], MaxCount)); err != nil {
			return err
		}
		s.run.Tally().Earn(scenario.KillLine(p.Name, p.Tags, p.XP, c.Kills[id]))
	}
	for _, id := range slices.Sorted(maps.Keys(c.Objectives)) {
		award, err := s.run.Tally().Award(id)
		if err = cmp.Or(err, text.UpTo("The count for “"+award.Label+"”", c.Objectives[id], award.Limit())); err != nil {
			return err
		}
		s.run.Tally().EarnAward(award, c.Objectives[id], nil)
	}
	if c.XP > 0 {
		s.run.Tally().Earn(scenario.Earned{Label: "Other experience", XP: c.XP, Count: 1})
	}
	return text.UpTo("Other XP", c.XP, catalog.MaxNumber)
}

func (c Record) markHeroes(s *Setup) error {
	var faults []error
	each := func(names []string, mark func(f *scenario.Figure, name string) error) {
		for _, name := range names {
			f, err := s.played(name)
			if err == nil {
				err = mark(f, name)
			}
			faults = append(faults, err)
		}
	}
	each(slices.Sorted(maps.Keys(c.Health)), func(f *scenario.Figure, name string) error {
		if f.Health = c.Health[name]; f.Health == 0 {
			s.run.Figures().Move(f, sheet.Down)
		}
		return text.UpTo(f.Name+"'s Health", f.Health, f.Max)
	})
	each(c.Downed, func(f *scenario.Figure, _ string) error {
		s.run.Figures().Move(f, sheet.Down)
		return nil
	})
	each(c.Diseased, func(f *scenario.Figure, _ string) error {
		return s.run.Statuses().Impose(f, s.catalog.Rules.Statuses.Sickening)
	})
	each(c.Hungry, func(f *scenario.Figure, _ string) error {
		return s.run.Statuses().Impose(f, s.catalog.Rules.Statuses.Hunger)
	})
	return cmp.Or(cmp.Or(faults...), c.secureTokens(s))
}

func (c Record) secureTokens(s *Setup) error {
	const most = 20
	for _, name := range slices.Sorted(maps.Keys(c.Tokens)) {
		f, err := s.run.Game.Figure(name)
		if err = cmp.Or(err, text.UpTo("A number of tokens", c.Tokens[name], most)); err != nil {
			return err
		}
		s.current.Tokens = append(s.current.Tokens, slices.Repeat([]string{f.Side}, c.Tokens[name])...)
	}
	return nil
}

// spend marks off what was used. What it did is over, and any Health that it cost is in the hero's record.
func (c Record) spend(s *Setup) error {
	for _, name := range slices.Sorted(maps.Keys(c.Spent)) {
		f, err := s.played(name)
		if err != nil {
			return err
		}
		powers := s.roster.Powers(s.figures.HeroOf(f))
		for _, id := range slices.Sorted(maps.Keys(c.Spent[name])) {
			if err := spendUses(powers, id, c.Spent[name][id], func(what string) {
				s.run.Journal.Tellf(sheet.LinePlain, "%s used %s.", f.Name, what)
			}); err != nil {
				return err
			}
		}
	}
	return nil
}

func spendUses(powers company.Powers, id string, count int, tell func(what string)) error {
	if err := text.UpTo("A number of uses", count, MaxCount); err != nil {
		return err
	}
	for use := range count {
		u, err := powers.Find(id)
		if err != nil && use > 0 {
			return text.Refuse("Only %s of %q can have been spent.", text.Count(use, "use"), text.Clip(id))
		} else if err != nil {
			return err
		}
		if u.Power.Costs = 0; use == 0 {
			tell(text.Times(u.Name, count))
		}
		if err := powers.Spend(u); err != nil {
			return err
		}
	}
	return nil
}

// played finds a hero who took part in the game.
func (s *Setup) played(name string) (*scenario.Figure, error) {
	f, err := s.run.Game.Figure(name)
	if err == nil && f.Place == sheet.Away {
		return nil, text.Refuse("%s missed this game.", f.Name)
	}
	return f, err
}
