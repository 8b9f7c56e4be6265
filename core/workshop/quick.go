package workshop

import (
	"maps"
	"slices"

	"rangerbook/core/pack"
	"rangerbook/core/pack/encode"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/rangers/play"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Listed is a draft as the quick form sees it.
type Listed struct {
	ID    ID
	Title string
	// Quick begins the draft as a scenario of the player's own. It is nil if the draft says more than that can.
	Quick *play.Begin
	// Files is the draft as a pack.
	Files func() pack.Files
}

// Quick lists the drafts, the last edited first, for a campaign with the given content.
func (w *Workshop) Quick(content companyview.Content) (all []Listed) {
	w.Save()
	for _, s := range w.everyDraft() {
		if source := s.parsed(); len(source.Parts) > 0 {
			all = append(all, Listed{s.ID, s.Title, asQuick(source, content.Catalog()), source.Files})
		}
	}
	return all
}

// asQuick reads off what the quick form can say, and gives that only if writing it again loses nothing.
func asQuick(source *pack.Source, known *catalog.Catalog) *play.Begin {
	missions := missionParts(source)
	if len(missions) != 1 || len(source.Parts) != 2 || len(scenariosOf(source, missions[0].Mission)) != 1 {
		return nil
	}
	mission, part := missions[0], scenariosOf(source, missions[0].Mission)[0]
	begin := play.Begin{Turns: part.Scenario.Turns, Enemies: map[string]int{}}
	begin.Title = part.Scenario.Title
	begin.LimitHealing(part.Scenario.Recovery)
	for _, award := range part.Awards {
		begin.Objectives = append(begin.Objectives, play.Objective{Label: award.Label, XP: award.XP, Max: award.Limit()})
	}
	var spawns []script.Spawn
	eachEffect([]*pack.Part{part}, func(e script.Effect) {
		if spawn, ok := e.(*script.Spawn); ok {
			spawns = append(spawns, script.Spawn{Creature: spawn.Creature, Count: max(spawn.Count, 1)})
		}
	})
	for _, spawn := range spawns {
		name := spawn.Creature
		if i := catalog.IndexOfDef(mission.Creatures, name); i >= 0 {
			name = mission.Creatures[i].Name
		}
		creature, err := known.Creatures.Find(name)
		if err != nil {
			return nil
		}
		begin.Enemies[creature.ID] += spawn.Count
	}
	again := &pack.Part{Play: pack.Play{PartOf: part.PartOf, Scenario: &script.Def{ID: part.Scenario.ID}, Hooks: script.Hooks{Awards: part.Awards}}}
	fillQuick(again, begin, spawns)
	bare := pack.Play{Mission: &script.Mission{ID: mission.Mission.ID, Title: begin.Title, Scenarios: mission.Mission.Scenarios}}
	if encode.File(again) != encode.File(part) || encode.File(&pack.Part{Play: bare, Definitions: mission.Definitions}) != encode.File(mission) {
		return nil
	}
	return &begin
}

// fillQuick writes a scenario from the quick form. Lines of its XP list keep their ids.
func fillQuick(part *pack.Part, begin play.Begin, spawns []script.Spawn) {
	def, had := part.Scenario, part.Awards
	def.Title, def.Turns, def.Recovery, def.Enemies = begin.Title, begin.Turns, begin.Recovery(), nil
	part.Awards, part.Triggers = nil, nil
	for i, o := range begin.Objectives {
		award := script.Award{XP: o.XP, Label: o.Label}
		if o.Max > 1 {
			award.Max = o.Max
		}
		if i < len(had) {
			award.ID = had[i].ID
		} else {
			award.ID = fresh("objective", func(id string) bool {
				return slices.ContainsFunc(part.Awards, func(a script.Award) bool { return a.ID == id })
			})
		}
		part.Awards = append(part.Awards, award)
	}
	var effects []script.Effect
	for _, spawn := range spawns {
		if spawn.Count == 1 {
			spawn.Count = 0 // as it is left out in a file
		}
		effects, def.Enemies = append(effects, &spawn), append(slice.Without(def.Enemies, spawn.Creature), spawn.Creature)
	}
	if effects != nil {
		part.Triggers = []script.Trigger{{On: script.OnSetup, Do: effects}}
	}
}

// KeepQuick saves a scenario of the player's own as a mission of one scenario. It takes
// the place of a quick one with the same title, as an edit that the Workshop can undo.
func (w *Workshop) KeepQuick(begin play.Begin, content companyview.Content) (id ID, err error) {
	if begin.Title, err = text.Name("a name", begin.Title, catalog.MaxName); err != nil {
		return 0, err
	}
	d, err := w.quickDraft(slice.Find(w.Quick(content), func(l Listed) bool { return l.Quick != nil && text.Alike(l.Title, begin.Title) }).ID, begin.Title)
	if err != nil {
		return 0, err
	}
	renamed := d.offer(d.lacking(content, begin.Enemies))
	var spawns []script.Spawn
	for _, creature := range slices.Sorted(maps.Keys(begin.Enemies)) {
		spawns = append(spawns, script.Spawn{Creature: renamed.of(creature), Count: begin.Enemies[creature]})
	}
	err = d.Edit("Fill in from Your own", func() {
		mission := missionParts(d.source)[0].Mission
		d.source.Manifest.Title, mission.Title = begin.Title, begin.Title
		fillQuick(scenariosOf(d.source, mission)[0], begin, spawns)
	})
	if d.LookForSpares(); err == nil {
		err = d.unsaved
	}
	return d.ID(), err
}

// quickDraft opens a draft, or with no id a new one, and leaves the Workshop at the one that it has open.
func (w *Workshop) quickDraft(id ID, title string) (*Draft, error) {
	open := w.open
	if open != nil && open.ID() == id {
		return open, nil
	}
	defer func() { w.open = open }()
	if id == 0 {
		return w.New(title)
	}
	return w.Open(id)
}

// lacking lists a campaign's custom content, and those of some enemies that come from its packs.
func (d *Draft) lacking(content companyview.Content, enemies map[string]int) (defs []camp.Define) {
	for _, kind := range Kinds {
		for _, own := range content.Own(kind) {
			defs = append(defs, own.Definition)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(enemies)) {
		if p, found := content.Catalog().Creatures.Get(id); found && !p.IsCustom() && !d.builtIn.game.Rangers.Creatures.Has(id) {
			defs = append(defs, camp.Define{Creature: p})
		}
	}
	return defs
}
