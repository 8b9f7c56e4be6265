package view

import (
	"cmp"
	"slices"

	"rangerbook/core/playbook"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/turn"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// CanBrief refuses a scenario that the company has yet to come to on a map, or cannot know of.
func (g *Guide) CanBrief(def *script.Def) error {
	missions, m := g.run.Missions(), g.run.Library.Mission(def.Mission)
	switch {
	case m == nil || g.reached(def):
		return nil
	case !slices.Contains(missions.Known(m), def):
		return text.Refuse("%s has not led there yet.", m.Title)
	case m.Room(def.ID) != nil:
		return missions.CanPlay(def)
	}
	return nil
}

// reached reports whether the party has entered, begun or played a scenario on this mission.
func (g *Guide) reached(def *script.Def) bool {
	return g.company.Career.Entered == def.ID || g.run.Game != nil && g.run.Game.Scenario == def.ID ||
		g.underWay(def) && slices.Contains(g.run.Mission.Played, def.ID)
}

// unentered reports whether a scenario is a room whose briefing the party has yet to earn.
func (g *Guide) unentered(def *script.Def) bool {
	m := g.run.Library.Mission(def.Mission)
	return m != nil && m.Room(def.ID) != nil && !g.reached(def)
}

// Playbook implements campaign.Rules. A brief with no id is of the player's own game on the table.
func (v View) Playbook(brief sheet.Brief) (*sheet.Playbook, error) {
	g := v.Guide
	def := g.run.Library.Scenarios[brief.ID]
	if brief.ID == "" {
		def = g.run.Def()
	}
	if def == nil || def.Title != brief.Title {
		return nil, nil // it is a mission's, between two rooms
	}
	if err := g.CanBrief(def); err != nil {
		return nil, err
	}
	book := playbook.Write(g.setting(def))
	book.Conduct = append(turn.Procedure(def.ID == "", brief.Rules), book.Conduct...)
	g.countThoseOnTheTable(def, &book)
	for _, foe := range book.Enemies {
		book.Awards = append(book.Awards, g.killFact(foe.ID))
	}
	for _, foe := range book.Secrets.Enemies {
		book.Secrets.Awards = append(book.Secrets.Awards, g.killFact(foe.ID))
	}
	for _, award := range g.run.Library.HooksFor(def).Awards {
		list := &book.Awards
		if award.Secret {
			list = &book.Secrets.Awards
		}
		*list = append(*list, award.Fact())
	}
	for _, hero := range g.paperHeroes() {
		book.Heroes = append(book.Heroes, sheet.Figure{Name: hero.Name, Health: hero.Health, MaxHealth: hero.MaxHealth})
	}
	if book.AsksHealth = def.Recovery != nil; g.run.Game == nil && g.underWay(def) {
		book.Carried = g.run.Lasting()
	}
	return &book, nil
}

// underWay reports whether a scenario is of the mission that the company is on.
func (g *Guide) underWay(def *script.Def) bool {
	return g.run.Mission != nil && g.run.Mission.ID == def.Mission
}

func (g *Guide) killFact(creature string) sheet.Fact {
	p := g.catalog.Profile(creature)
	kill := script.Award{Label: p.Name + " " + script.Undoing(p.Tags), XP: p.XP, Max: play.MaxCount}
	if p.Is(script.Named) {
		kill.Max = 1
	}
	return kill.Fact()
}

// foes lists the creatures that a scenario is known to hold, and any others that its game has on the table.
func (g *Guide) foes(def *script.Def) []string {
	return slice.AppendNew(foreseen(g.catalog, def), g.onTheTable(def)...)
}

// onTheTable has the profile of each enemy so far, if this scenario is being played.
func (g *Guide) onTheTable(def *script.Def) (profiles []string) {
	if game := g.run.Game; game.Playing() == nil && game.Scenario == def.ID {
		for _, f := range game.Figures {
			if !f.Hero {
				profiles = append(profiles, f.Profile)
			}
		}
	}
	return profiles
}

func (g *Guide) countThoseOnTheTable(def *script.Def, book *sheet.Playbook) {
	profiles := g.onTheTable(def)
	for i, foe := range book.Enemies {
		book.Enemies[i].AtStart += max(slice.Count(profiles, foe.ID)-foe.AtStart-foe.Later, 0)
	}
}

var tagNouns = map[string]string{catalog.TagRanger: "ranger", catalog.TagCompanion: "companion", catalog.TagAnimal: "animal", "gnolls": "gnoll", "lorenthian": "Lorenthian"}

func (g *Guide) setting(def *script.Def) playbook.Setting {
	inMission := g.underWay(def)
	s := playbook.Setting{
		Library: g.run.Library, Def: def, Cards: g.run.Missions().Cards(def), Known: g.foes(def), Look: g.look, Nouns: tagNouns,
		Read: func(note int) bool { return inMission && g.run.Mission.Reading(note) != nil },
	}
	foretold := map[string]int{"games": 0}
	if inMission {
		foretold["games"] = len(g.run.Mission.Played)
	}
	for _, h := range g.company.Party() {
		s.Tags, s.Statuses = append(s.Tags, g.roster.Figures.New(h).Tags...), append(s.Statuses, h.Conditions...)
		s.Tags = append(s.Tags, g.roster.Member(h).BaseProfile().ID)
		for _, item := range h.Items {
			s.Items = append(s.Items, item.Def)
		}
		if h.IsRanger() {
			foretold["sides"]++
			foretold[catalog.RangerLevel] = max(foretold[catalog.RangerLevel], h.Level)
		}
	}
	// An aid can be printed before there is a ranger to play it.
	s.Tags, foretold["sides"] = append(s.Tags, catalog.TagRanger, catalog.TagCompanion), max(foretold["sides"], 1)
	s.Counter = func(name string) int { return cmp.Or(foretold[name], g.run.Counters[name].Value) }
	return s
}

func (g *Guide) look(kind script.Ref, id string) (s playbook.Subject) {
	profiles := g.catalog.Creatures
	switch kind {
	case script.RefItem:
		return playbook.Subject{Entry: g.catalog.GearEntry(g.catalog.Item(id))}
	case script.RefStat, script.RefStatOrSkill:
		s.Name = g.catalog.ValueName(id)
		return s
	case script.RefLesson:
		s.Name = g.catalog.LessonName(id)
		return s
	case script.RefCompanion:
		if g.catalog.Companions.Has(id) { // a creature can join the heroes too
			profiles = g.catalog.Companions
		}
	}
	if p, ok := profiles.Get(id); ok {
		s.Name, s.Tags = p.Name, append([]string{p.ID, p.VariantOf}, g.catalog.NatureOf(p).All().Tags...)
		s.Card = func() sheet.Figure { return profileCard(g.catalog, g.run, p) }
	}
	return s
}

// QuickRules implements campaign.Rules.
func (v View) QuickRules() []sheet.Article { return v.Guide.catalog.QuickRules() }
