package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Guide says what to do next, and briefs the players for it.
type Guide struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
}

// NextKind is the kind of thing that there is to do next.
type NextKind string

// The kinds of next step.
const (
	NextBuild   NextKind = "build"   // there is no ranger, or an heir is awaited
	NextInherit NextKind = "inherit" // an heir has yet to choose among the old companions
	NextRecruit NextKind = "recruit" // the band is empty, over budget or owes a choice
	NextPrepare NextKind = "prepare" // a scenario is to be chosen and set up
	NextPlay    NextKind = "play"
	NextAfter   NextKind = "after"
)

// NextStep is the one thing to do next. Item is the hero, scenario or mission concerned, if any.
type NextStep struct {
	Kind   NextKind
	Item   string
	Label  string
	Detail string
}

// NextStep says what to do next.
func (g *Guide) NextStep() NextStep {
	switch game := g.run.Game; {
	case game != nil && game.OffTheTable():
		return NextStep{Kind: NextAfter, Label: "Finish the steps after the game", Detail: g.run.Def().Title}
	case game != nil:
		return NextStep{Kind: NextPlay, Label: "Back to the table", Detail: g.run.Def().Title}
	case len(g.company.Legacies()) > 0 && !g.company.OnMission:
		fallen := g.company.Legacies()[0].Fallen
		if heir := g.company.Newcomer(); heir != nil { // his first game would end the chance
			return NextStep{Kind: NextInherit, Item: heir.ID, Label: "Take on an old companion", Detail: heir.Name + " may keep one of " + fallen.Name + "'s, or let them all go."}
		}
		return NextStep{Kind: NextBuild, Label: "Build an heir", Detail: "A new ranger may take on one of " + fallen.Name + "'s companions."}
	case len(g.company.Rangers()) == 0:
		return NextStep{Kind: NextBuild, Label: "Build a ranger", Detail: "Start from a ready-made one, or spend " + text.Spelled(g.catalog.Rules.Build.Points) + " points your way."}
	}
	for _, ranger := range slice.Filter(g.company.Party(), (*company.Hero).IsRanger) {
		if err := g.roster.Band(ranger).CheckBudget(); err != nil {
			return NextStep{Kind: NextRecruit, Item: ranger.ID, Label: "Reorganise the company", Detail: err.Error()}
		}
		if !ranger.Played && !g.company.OnMission && len(g.company.Band(ranger)) == 0 {
			return NextStep{Kind: NextRecruit, Item: ranger.ID, Label: "Recruit companions", Detail: ranger.Name + " has nobody at all."}
		}
	}
	return g.nextGame()
}

func (g *Guide) nextGame() NextStep {
	m := g.NextMission()
	if m == nil {
		return NextStep{Kind: NextPrepare, Label: "Choose the next game", Detail: "Play a new patrol, a mission again, or a scenario of your own."}
	}
	if def := g.nextScenario(m); def != nil {
		return NextStep{Kind: NextPrepare, Item: def.ID, Label: "Play " + def.Title, Detail: m.Title}
	}
	if len(m.Rooms) > 0 && len(g.run.Missions().Open(m)) == 0 {
		return NextStep{Kind: NextPrepare, Item: m.ID, Label: "Choose where to search", Detail: m.Title}
	}
	return NextStep{Kind: NextPrepare, Item: m.ID, Label: "Choose where to go", Detail: m.Title}
}

// NextMission is the mission under way, entered or recruited for, or else the first after
// the latest one finished that has not been played, or nil.
func (g *Guide) NextMission() *script.Mission {
	if m := g.run.Missions().Current(); m != nil || g.company.OnMission {
		return m
	}
	if room := g.play().Setup.Entered(); room != nil {
		return g.run.Library.Mission(room.Mission)
	}
	if m := g.run.Library.Mission(g.company.RecruitingFor); m != nil {
		return m
	}
	missions, done := g.run.Library.Missions, g.company.Career.Missions
	if len(done) > 0 {
		latest := slices.Index(missions, g.run.Library.Mission(done[len(done)-1]))
		missions = slices.Concat(missions[latest+1:], missions[:latest+1])
	}
	return slice.Find(missions, func(m *script.Mission) bool { return !slices.Contains(done, m.ID) })
}

// nextScenario is a mission's next game, if there is no choice about it.
func (g *Guide) nextScenario(m *script.Mission) *script.Def {
	if room := g.play().Setup.Entered(); room != nil && room.Mission == m.ID {
		return room
	}
	open := g.run.Missions().Open(m)
	if len(open) != 1 || m.Room(open[0]) != nil {
		return nil
	}
	return g.run.Library.Scenarios[open[0]]
}

// NextBrief is the scenario on the table, or else the next to be played.
func (v View) NextBrief() (sheet.Brief, error) {
	g := v.Guide
	if game := g.run.Game; game != nil && !game.Over {
		return g.Brief(g.run.Def()), nil
	}
	m := g.NextMission()
	if m == nil {
		return sheet.Brief{}, text.Refuse("No scenario is next. Begin one first.")
	}
	if def := g.nextScenario(m); def != nil {
		return g.Brief(def), nil
	}
	return g.orders(m), nil
}

// orders is the brief of a whole mission, with its map.
func (g *Guide) orders(m *script.Mission) sheet.Brief {
	return sheet.Brief{ID: m.ID, Title: m.Title, Page: m.Page, Book: g.bookOf(m), Briefing: m.Briefing, Miniatures: m.Miniatures, Plan: g.run.Missions().Plan(m)}
}

// Brief is what players may know of a scenario beforehand.
func (g *Guide) Brief(def *script.Def) sheet.Brief {
	brief := g.run.Missions().Brief(def)
	if g.unentered(def) {
		brief.Briefing = "Enter this room on the map to read its briefing."
	}
	brief.Afterwards = recoveryText(def.Recovery)
	if brief.Page > 0 {
		brief.Book = g.bookOf(g.run.Library.Mission(def.Mission))
	}
	if challenge := g.catalog.ChallengeOf(def.ID); challenge.ID != "" {
		extras := "Extras: " + strings.Join(g.catalog.Creatures.Names(challenge.Creatures), ", ") + ". "
		brief.Rules = append(brief.Rules, sheet.Entry{Name: challenge.Name, Text: extras + cmp.Or(challenge.Summary, "They are optional, and your book says how many, where and when.")})
	}
	if changes := g.catalog.During(def.Mission).RulesUnlike(g.catalog); len(changes) > 0 {
		brief.Rules = append(brief.Rules, sheet.Entry{Name: "Recruitment", Text: catalog.FactsInWords(changes) + " Choose this mission as you recruit."})
	}
	var kills []sheet.Fact
	for _, id := range foreseen(g.catalog, def) {
		if p, ok := g.catalog.Creatures.Get(id); ok {
			brief.Enemies = append(brief.Enemies, profileCard(g.catalog, g.run, p))
			kills = append(kills, g.killFact(p.ID))
		}
	}
	brief.Awards = append(kills, brief.Awards...)
	return brief
}

// foreseen lists the creatures that a scenario is known to have, or can be given.
func foreseen(cat *catalog.Catalog, def *script.Def) []string {
	return slice.AppendNew(slices.Clone(def.Enemies), cat.ChallengeOf(def.ID).Creatures...)
}

// bestiary lists the creatures, those that a scenario is known to hold first.
func (g *Guide) bestiary(def *script.Def) (expected, others []sheet.Creature) {
	known := foreseen(g.catalog, def)
	for _, p := range g.catalog.Creatures.All() {
		switch creature := creatureOf(p); {
		case slices.Contains(known, p.ID):
			expected = append(expected, creature)
		case !p.Guest:
			others = append(others, creature)
		}
	}
	return expected, others
}

// bookOf names the book that a mission's pages are in, if that is not the one being played.
func (g *Guide) bookOf(m *script.Mission) string {
	if m == nil || m.Own {
		return ""
	}
	return g.catalog.Edition.Pages
}

// recoveryText says in words what a scenario allows.
func recoveryText(rule *script.Recovery) string {
	if rule == nil {
		return "Survivors heal fully."
	}
	words := fmt.Sprintf("Survivors regain only %d Health", rule.Gain)
	if rule.OrHalf {
		words = fmt.Sprintf("Survivors regain %d Health or rise to half, whichever is better", rule.Gain)
	}
	if rule.FirstAid {
		words += "; then first aid"
	}
	return words + "."
}
