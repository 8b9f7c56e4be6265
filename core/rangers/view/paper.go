package view

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"rangerbook/core/rangers/play"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// PaperForm is what to ask about a game that was played on paper.
type PaperForm struct {
	// Scenario is empty for a game of the player's own.
	Scenario, Title string
	// Instead is the other game that he may have meant, if there is one.
	Instead          *Stop
	Expected, Others []sheet.Creature
	Objectives       []PaperObjective
	HasNotes         bool
	Heroes           []PaperHero

	limitsHealing bool
	setup         *play.Setup
}

// PaperObjective is something that can be done up to Max times.
type PaperObjective struct {
	ID, Label string
	XP, Max   int
}

// PaperHero is a hero as the game began.
type PaperHero struct {
	ID, Name          string
	Health, MaxHealth int
	CarriesTreasure   bool
}

// PaperEntry is the form as it has been filled in, with its text as typed.
type PaperEntry struct {
	Title, XP, Notes, Heal string
	EndsMission            bool
	Kills, Objectives      map[string]int
	Endings                map[string]Ending // by hero
}

// Ending is how one hero ended the game.
type Ending struct {
	Downed, Treasure, Diseased, Hungry bool
	Health                             int // 0 if it is as at the start
}

// TreasureBarred says why the hero cannot have secured any.
func (e Ending) TreasureBarred() error {
	if e.Downed {
		return errors.New("a hero who goes down drops the token")
	}
	return nil
}

// PaperForm is for a scenario, or with any other id for a game of the player's own.
func (v View) PaperForm(scenario string) PaperForm {
	g, library := v.Guide, v.Guide.run.Library
	def := cmp.Or(library.Scenarios[scenario], &script.Def{Title: "A game of your own"})
	m := library.Mission(def.Mission)
	f := PaperForm{Scenario: def.ID, Title: def.Title, HasNotes: m != nil && len(m.Notes) > 0, limitsHealing: def.Recovery != nil, setup: g.play().Setup}
	if def.ID != "" {
		f.Instead = &Stop{Title: "A game of my own"}
	} else if next := library.Scenarios[g.NextStep().Item]; next != nil {
		f.Instead = &Stop{ID: next.ID, Title: next.Title}
	}
	f.Expected, f.Others = v.Guide.bestiary(def)
	f.Others = slices.DeleteFunc(f.Others, func(c sheet.Creature) bool {
		p, _ := g.catalog.Creatures.Get(c.ID)
		return p.VariantOf != "" // they pay the same
	})
	for _, award := range library.HooksFor(def).Awards {
		f.Objectives = append(f.Objectives, PaperObjective{award.ID, award.Label, award.XP, award.Limit()})
	}
	for _, st := range f.setup.Muster() {
		if st.Benched == "" {
			f.Heroes = append(f.Heroes, PaperHero{st.Hero.ID, st.Hero.Name, int(st.Health.Effective()), st.Max, !g.roster.Member(st.Hero).IsAnimal()})
		}
	}
	return f
}

// AsksHealth reports whether healing is limited, so that the Health left matters.
func (f PaperForm) AsksHealth(heal string) bool {
	heal = strings.TrimSpace(heal)
	return f.limitsHealing || f.Scenario == "" && heal != "" && !strings.EqualFold(heal, "all")
}

// Worth adds up an entry. A slip in one field still leaves the rest.
func (f PaperForm) Worth(e PaperEntry) int {
	command, _ := f.Record(e)
	return f.setup.Worth(command)
}

// Record makes the command for an entry.
func (f PaperForm) Record(e PaperEntry) (play.Record, error) {
	c := play.Record{Kills: e.Kills, Objectives: e.Objectives, Health: map[string]int{}, Tokens: map[string]int{}}
	for _, hero := range f.Heroes {
		e.Endings[hero.ID].addTo(&c, hero, f.AsksHealth(e.Heal))
	}
	var xpFault, fault error
	c.XP, xpFault = text.WholeNumber("other XP", e.XP)
	if f.Scenario != "" {
		c.Scenario, c.Anyway = f.Scenario, true
		c.Notes, fault = noteNumbers(e.Notes)
		return c, cmp.Or(xpFault, fault)
	}
	c.Title, c.EndsMission = cmp.Or(strings.TrimSpace(e.Title), "A game on paper"), e.EndsMission
	if f.AsksHealth(e.Heal) {
		c.Heal = new(int)
		*c.Heal, fault = text.WholeNumber("Health regained", e.Heal)
	}
	return c, cmp.Or(xpFault, fault)
}

func (e Ending) addTo(c *play.Record, hero PaperHero, withHealth bool) {
	for list, ticked := range map[*[]string]bool{&c.Downed: e.Downed, &c.Diseased: e.Diseased, &c.Hungry: e.Hungry} {
		if ticked {
			*list = append(*list, hero.ID)
		}
	}
	if e.Treasure && e.TreasureBarred() == nil {
		c.Tokens[hero.ID] = 1
	}
	if withHealth && !e.Downed {
		c.Health[hero.ID] = cmp.Or(e.Health, hero.Health)
	}
}

func noteNumbers(typed string) (numbers []int, err error) {
	for _, word := range strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		number, err := text.WholeNumber("a note's number", word)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}
