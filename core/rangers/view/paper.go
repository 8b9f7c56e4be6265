package view

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rangerbook/core/playbook"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// PaperForm is what to ask about a game that was played on paper.
type PaperForm struct {
	// Scenario is empty for a game of the player's own.
	Scenario, Title string
	// Instead are the other games that he may have meant.
	Instead []Stop
	// Expected are the creatures of the aid, in its order, and Surprises those of its cards and tables.
	Expected, Surprises, Others []sheet.Creature
	Objectives                  []PaperObjective
	// Finds are the items that no objective or note brings with it.
	Finds    []PaperObjective
	HasNotes bool
	Heroes   []PaperHero

	limitsHealing bool
	plan          play.Begin
}

// PaperObjective is something that can be done up to Max times.
type PaperObjective struct {
	ID, Label string
	XP, Max   int
	// Secret marks one that is on the aid's page of cards and tables.
	Secret bool
}

// PaperHero is a hero as the game began.
type PaperHero struct {
	ID, Name          string
	Health, MaxHealth int
	CarriesTreasure   bool
	// Spendable are his items, then his spells, with the Uses that are left of each.
	Spendable []sheet.Entry
}

// PaperEntry is the form as it has been filled in, with its text as typed.
type PaperEntry struct {
	Title, XP, Notes, Heal   string
	EndsMission              bool
	Kills, Objectives, Found map[string]int
	Endings                  map[string]Ending         // by hero
	Spent                    map[string]map[string]int // by hero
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
	f := PaperForm{Scenario: def.ID, Title: def.Title, HasNotes: m != nil && len(m.Notes) > 0, limitsHealing: def.Recovery != nil, Heroes: g.paperHeroes()}
	for _, next := range g.playable() {
		if next.ID != def.ID {
			f.Instead = append(f.Instead, Stop{ID: next.ID, Title: next.Title})
		}
	}
	if def.ID != "" {
		f.Instead = append(f.Instead, Stop{Title: "A game of my own"})
	}
	book := playbook.Write(g.setting(def))
	f.Expected, f.Surprises = g.creaturesOf(book.Enemies), g.creaturesOf(book.Secrets.Enemies)
	for _, p := range g.catalog.Creatures.All() {
		// A variant pays the same as its kind.
		if c := creatureOf(p); !p.Guest && p.VariantOf == "" && !slices.Contains(f.Expected, c) && !slices.Contains(f.Surprises, c) {
			f.Others = append(f.Others, c)
		}
	}
	for _, award := range library.HooksFor(def).Awards {
		f.Objectives = append(f.Objectives, PaperObjective{award.ID, award.Label, award.XP, award.Limit(), award.Secret})
	}
	for _, find := range g.run.Paper().Finds(def) {
		f.Finds = append(f.Finds, PaperObjective{ID: find.ID, Label: text.Times(g.catalog.Items.Name(find.ID), max(find.Count, 1)), Max: play.MostFinds})
	}
	return f
}

// Planned gives the form for a game of the player's own the enemies and objectives of its aid.
func (f PaperForm) Planned(plan play.Begin) PaperForm {
	f.plan, f.Others = plan, slices.Clone(f.Others)
	for _, id := range slices.Sorted(maps.Keys(plan.Enemies)) {
		if i := slices.IndexFunc(f.Others, func(c sheet.Creature) bool { return c.ID == id }); i >= 0 {
			f.Expected = append(f.Expected, f.Others[i])
			f.Others = slices.Delete(f.Others, i, i+1)
		}
	}
	for i, o := range plan.Objectives {
		f.Objectives = append(f.Objectives, PaperObjective{ID: strconv.Itoa(i + 1), Label: o.Label, XP: o.XP, Max: max(o.Max, 1)})
	}
	return f
}

// LikeliestOnPaper is the scenario that a player most likely means to record, or empty for a game of his own.
func (v View) LikeliestOnPaper() string {
	c := v.Guide.company
	if next := v.Guide.playable(); len(next) > 0 && (c.OnMission || c.RecruitingFor != "" || c.Career.Entered != "") {
		return next[0].ID
	}
	return ""
}

// playable lists the scenarios that can come next.
func (g *Guide) playable() (defs []*script.Def) {
	if m := g.NextMission(); m != nil {
		for _, id := range g.run.Missions().Open(m) {
			if def := g.run.Library.Scenarios[id]; def != nil && g.play().Setup.CanTurnTo(def) == nil {
				defs = append(defs, def)
			}
		}
	}
	return defs
}

func creatureOf(p *catalog.Profile) sheet.Creature {
	return sheet.Creature{ID: p.ID, Name: p.Name, XP: p.XP}
}

func (g *Guide) creaturesOf(forces []sheet.Force) []sheet.Creature {
	return slice.Map(forces, func(force sheet.Force) sheet.Creature { return creatureOf(g.catalog.Profile(force.ID)) })
}

func (g *Guide) paperHeroes() (heroes []PaperHero) {
	for _, st := range g.play().Setup.Muster() {
		if h := st.Hero; st.Benched == "" {
			heroes = append(heroes, PaperHero{h.ID, h.Name, int(st.Health.Effective()), st.Max, !g.roster.Member(h).IsAnimal(), g.spendable(h)})
		}
	}
	return heroes
}

// spendable leaves out abilities, since nothing after a game depends on them.
func (g *Guide) spendable(h *company.Hero) []sheet.Entry {
	var items, spells []sheet.Entry
	for _, u := range g.roster.Powers(h).All() {
		switch entry := (sheet.Entry{ID: u.ID, Name: u.Name, Uses: u.Left()}); {
		case u.Endless() || u.Left() <= 0 || u.Kind == company.UsableAbility:
		case u.Kind == company.UsableSpell:
			spells = append(spells, entry)
		case u.Kind != company.UsablePerGame || u.Power.At(catalog.Reroll) || u.Power.Heals > 0:
			items = append(items, entry)
		}
	}
	return append(items, spells...)
}

// AsksHealth reports whether healing is limited, so that the Health left matters.
func (f PaperForm) AsksHealth(heal string) bool {
	heal = strings.TrimSpace(heal)
	return f.limitsHealing || f.Scenario == "" && heal != "" && !strings.EqualFold(heal, "all")
}

// Record makes the command for an entry.
func (f PaperForm) Record(e PaperEntry) (play.Record, error) {
	c := play.Record{Kills: e.Kills, Objectives: e.Objectives, Health: map[string]int{}, Tokens: map[string]int{}, Spent: e.Spent, Found: e.Found}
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
	if c.Goals = f.plan.Objectives; f.AsksHealth(e.Heal) {
		c.OrHalf, c.FirstAid = f.plan.OrHalf, f.plan.FirstAid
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
