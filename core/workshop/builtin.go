package workshop

import (
	"slices"
	"strings"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// builtIn is the game's own content, and what of it any mission can use without spoiling another.
type builtIn struct {
	game                         *pack.Game
	source                       *pack.Source
	placements, tables, statuses []catalog.Choice
}

func readBuiltIn(content *pack.Content) (*builtIn, error) {
	game, err := content.Game(pack.Rangers)
	if err != nil {
		return nil, err
	}
	b := &builtIn{game: game}
	if b.source, err = game.BuiltIn().Source(); err != nil {
		return nil, err
	}
	for _, part := range b.source.Parts {
		if part.MissionID() == "" && part.OnlyIn == "" {
			b.share(part)
		}
	}
	return b, nil
}

func (b *builtIn) share(part *pack.Part) {
	for _, t := range part.Tables {
		if t.Public || slices.ContainsFunc(t.Rows, func(r script.Row) bool { return r.Do != nil }) {
			b.tables = append(b.tables, catalog.Choice{ID: t.ID, Name: t.Title})
		} else {
			b.placements = append(b.placements, catalog.Choice{ID: t.ID, Name: placeName(t.Title)})
		}
	}
	for _, def := range part.Statuses {
		if !def.Hidden && (def.Common || def.Ailment || def.Affects != nil) {
			b.statuses = append(b.statuses, catalog.Choice{ID: def.ID, Name: def.Name})
		}
	}
}

// placeName words a table's title to follow "at": "a random edge", "two random edges".
func placeName(title string) string {
	if strings.HasPrefix(title, "Random ") {
		return "a " + text.LowerFirst(title)
	}
	return text.LowerFirst(title)
}

// Played lists the built-in scenarios among some games, each once. Only those may be copied, so that none is spoiled.
func (w *Workshop) Played(reports []sheet.Report) (played []catalog.Choice) {
	book, err := w.builtIn()
	if err != nil {
		return nil
	}
	for _, r := range reports {
		if def := book.game.Library.Scenarios[r.Scenario]; def != nil {
			played = slice.AppendNew(played, catalog.Choice{ID: def.ID, Name: def.Title})
		}
	}
	return played
}

// CopyScenario starts a mission from one built-in scenario, with all of its own mission that it can reach.
func (w *Workshop) CopyScenario(id string) (*Draft, error) {
	book, err := w.builtIn()
	if err != nil {
		return nil, err
	}
	def := book.game.Library.Scenarios[id]
	if def == nil {
		return nil, text.Refuse("There is no built-in scenario called %q.", text.Clip(id))
	}
	source, err := w.blank(def.Title + " (copy)")
	if err != nil {
		return nil, err
	}
	mission, part := source.Parts[0], &pack.Part{Play: book.extract(def)}
	if m := book.game.Library.Mission(def.Mission); m != nil {
		mission.Mission.Rules, mission.Mission.OutlivesLeader, mission.Mission.EarlyItems = slices.Clone(m.Rules), m.OutlivesLeader, m.EarlyItems
	}
	mission.Mission.Miniatures = slices.Clone(def.Miniatures)
	addScenario(source, mission, part)
	ownRoutinesAndTables(source, part)
	d, err := w.start(source)
	if err == nil {
		d.Place = Place{Part: part.Name, Tab: Story}
	}
	return d, err
}

// extract is a scenario that stands alone. It leaves out the way on to others, and the mission's ending.
func (b *builtIn) extract(def *script.Def) pack.Play {
	library := b.game.Library
	mission := library.Mission(def.Mission)
	play := clone(pack.Play{Scenario: def, Hooks: withMissions(def, mission)})
	tour := library.Tour(mission, func(script.Effect) {})
	tour.Hooks(play.Hooks)
	for _, part := range b.source.Parts {
		if part.MissionID() != def.Mission {
			continue
		}
		own := clone(pack.Play{Tables: part.Tables, Scripts: part.Scripts, Notes: part.Notes})
		play.Tables = append(play.Tables, slices.DeleteFunc(own.Tables, func(t script.Table) bool { return !tour.Tables[t.ID] })...)
		play.Scripts = append(play.Scripts, slices.DeleteFunc(own.Scripts, func(s script.Script) bool { return !tour.Scripts[s.ID] })...)
		play.Notes = append(play.Notes, slices.DeleteFunc(own.Notes, func(n script.Note) bool { return !tour.Notes[mission.Note(n.Number)] })...)
	}
	for i, note := range play.Notes {
		if !tour.Notes[mission.Note(note.After)] {
			play.Notes[i].After = 0
		}
	}
	dropNext(&play)
	return play
}

func withMissions(def *script.Def, m *script.Mission) script.Hooks {
	hooks := def.Join(m.Hooks)
	if def.OwnCardsOnly {
		hooks.Cards = slices.Clone(def.Cards)
	}
	hooks.Cards = slices.DeleteFunc(hooks.Cards, func(c script.Card) bool { return c.Game > 1 })
	hooks.Triggers = slices.DeleteFunc(hooks.Triggers, func(t script.Trigger) bool {
		return t.On == script.OnMissionEnd || def.Turns > 0 && len(t.Turns) > 0 && slices.Max(t.Turns) > def.Turns
	})
	return hooks
}
