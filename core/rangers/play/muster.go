package play

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// tagBenched on a status keeps its hero out of the next game.
const tagBenched = "benched"

// Starter is one hero as the next game would find it.
type Starter struct {
	Hero *company.Hero
	// Health is the starting figure with its arithmetic.
	Health stat.Value
	Max    int
	// Benched is why the hero misses the game, if it does.
	Benched string
	// Remedy names a carried herb that would cure it first.
	Remedy string
	// SpellPicks is how many spells it chooses before each game.
	SpellPicks int
}

// Muster lists everyone who sets out for the next game, ranger by ranger.
func (s *Setup) Muster() []Starter {
	var starters []Starter
	for _, ranger := range s.company.Rangers() {
		if ranger.Standing == company.Absent {
			continue
		}
		for _, h := range append([]*company.Hero{ranger}, s.company.Band(ranger)...) {
			starters = append(starters, s.starter(h))
		}
	}
	if !slices.ContainsFunc(starters, func(st Starter) bool { return st.Benched == "" }) {
		rally(starters)
	}
	return starters
}

func (s *Setup) starter(h *company.Hero) Starter {
	st := Starter{Hero: h, Max: s.roster.Member(h).MaxHealth(), SpellPicks: s.roster.Member(h).SpellPicks()}
	st.Health = s.roster.Member(h).OpeningHealth(h.Wounds)
	if _, cure := s.remedyFor(h); cure != nil {
		st.Remedy = cure.Name
	}
	switch {
	case h.Standing == company.SittingOut:
		st.Benched = "Sits out the rest of the mission."
	case st.Health.Effective() <= 0:
		st.Benched = "Too weak to play this game."
	}
	for _, id := range h.Conditions {
		if def := s.run.Library.Statuses[id]; def != nil && slices.Contains(def.Tags, tagBenched) {
			st.Benched = def.Text
		}
	}
	return st
}

// rally puts the rangers on 1 Health when nobody at all could take the table.
func rally(starters []Starter) {
	for i, st := range starters {
		if st.Hero.IsRanger() {
			starters[i].Health.Parts = append(st.Health.Parts, stat.Part{Source: "nobody else can go", By: 1 - st.Health.Effective()})
			starters[i].Benched = ""
		}
	}
}

func (s *Setup) figureOfStarter(st Starter) *scenario.Figure {
	h := st.Hero
	f := s.figures.New(h)
	f.Health = int(st.Health.Effective())
	f.Max = max(f.Max, f.Health)
	if st.Benched != "" {
		f.Place, f.Health = sheet.Away, max(f.Max-h.Wounds, 0)
	}
	for _, id := range h.Conditions {
		if statuses := s.catalog.Rules.Statuses; id == statuses.Sickening {
			id = statuses.Disease
		}
		f.Statuses = append(f.Statuses, scenario.Status{ID: id})
	}
	return f
}

// remedyFor finds a herb in the party that cures one of a hero's conditions before a game.
func (s *Setup) remedyFor(h *company.Hero) (*company.Hero, *company.Usable) {
	for _, holder := range append([]*company.Hero{h}, s.company.Party()...) {
		for _, u := range s.roster.Powers(holder).All() {
			if u.Left() > 0 && u.Power.Cures != "" && slices.Contains(h.Conditions, u.Power.Cures) {
				return holder, &u
			}
		}
	}
	return nil, nil
}

// Remedy has a hero take a herb, such as nightnock, before the next game.
type Remedy struct {
	Hero string `json:"hero"`
}

func (Remedy) Verb() string { return "remedy" }

func (c Remedy) Apply(s *Setup) (string, error) {
	h, err := s.company.FindLiving(c.Hero)
	if err = cmp.Or(err, s.roster.BetweenGames()); err != nil {
		return "", err
	}
	holder, cure := s.remedyFor(h)
	if cure == nil {
		return "", text.Refuse("Nobody carries anything that would cure %s.", h.Name)
	}
	h.Conditions = slice.Without(h.Conditions, cure.Power.Cures)
	s.run.Journal.Tellf(sheet.LinePlain, "%s takes %s and is cured.", h.Name, cure.Name)
	return h.Name + " takes " + cure.Name, s.roster.Powers(holder).Spend(*cure)
}
