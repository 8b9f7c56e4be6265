package pack

import (
	"slices"
	"strconv"
	"sync"

	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
)

// Listing is a sound pack, with its scenarios' titles in playing order.
type Listing struct {
	Manifest
	Scenarios []string
}

// Check looks for every fault in players' packs as they would lie over the
// content, or without any, in the content's own games. The last pack is the
// newcomer, and may not claim a built-in id.
func (c *Content) Check(packs ...Files) ([]Listing, error) { return c.check(packs, fresh) }

// CheckBorrowed is Check for a newcomer that another campaign has, perhaps from an earlier version.
func (c *Content) CheckBorrowed(packs ...Files) ([]Listing, error) { return c.check(packs, borrowed) }

// CheckInstalled is Check for packs that a campaign has already, perhaps from an earlier version.
func (c *Content) CheckInstalled(packs ...Files) ([]Listing, error) {
	return c.check(packs, installed)
}

func (c *Content) check(packs []Files, last standing) ([]Listing, error) {
	layered, err := c.with(packs, last)
	if err != nil {
		return nil, err
	}
	manifests := c.games
	if len(packs) > 0 {
		manifests = make([]Manifest, len(packs))
		for i, pack := range packs {
			manifests[i], _ = pack.Manifest() // With has read it once
		}
	}
	var listings []Listing
	for _, manifest := range manifests {
		game, err := layered.Game(manifest.Game)
		if err == nil {
			err = game.Check()
		}
		if err != nil {
			return nil, err
		}
		listings = append(listings, Listing{manifest, game.titles(manifest.ID)})
	}
	return listings, nil
}

func (g *Game) titles(pack string) []string {
	var ordered, own []string
	for _, m := range g.Library.Missions {
		ordered = append(ordered, listed(m)...)
		for _, f := range g.files {
			if f.Scenario != nil && f.MissionID() == m.ID {
				ordered = append(ordered, f.Scenario.ID)
			}
		}
	}
	for _, f := range g.files {
		if f.Scenario != nil && f.pack == pack {
			own = append(own, f.Scenario.ID)
		}
	}
	ordered = append(ordered, own...)
	slices.SortFunc(own, func(a, b string) int { return slices.Index(ordered, a) - slices.Index(ordered, b) })
	for i, id := range own {
		own[i] = g.Library.Scenarios[id].Title
	}
	return own
}

// listed is the scenarios that a mission names itself.
func listed(m *script.Mission) []string {
	return append(slice.Map(m.Rooms, func(room script.Room) string { return room.Scenario }), m.Scenarios...)
}

// vocabulary is what a game lets its scenarios name, and what its own code uses.
type vocabulary struct {
	enemy, ally, item, test, stat, modifier, tag func(id string) bool
	// listed gives the ids of a kind, for a suggestion.
	listed func(kind string) []string
	// verbs are the hosted ones that the game serves.
	verbs             []string
	counters, scripts []string
}

type checker struct {
	*Game
	words  vocabulary
	faults Faults
	uses   uses
	harms  func() map[string]bool
}

var familyChecks = map[Family]func(*checker){RangersFamily: (*checker).rangersRules, WarbandFamily: (*checker).warbandRules}

// Check finds every fault in the game's files. Its error is a Faults.
func (g *Game) Check() error {
	k := &checker{Game: g}
	k.harms = sync.OnceValue(k.kindsOfHarm)
	familyChecks[FamilyOf(g.Game)](k)
	k.uses = k.survey()
	before := len(k.faults)
	k.runaways()
	ranAway := len(k.faults) > before
	for _, f := range g.files {
		if !k.faults.full() {
			k.file(f)
		}
	}
	// This is the slow part, for it follows each scenario through all that it can reach.
	if !ranAway && !k.faults.full() {
		k.reachability()
	}
	k.suggest()
	return located(k.faults.err(), g.files)
}

func (k *checker) in(f *file) spot {
	if k.shadowed && !f.own || f.inBuiltInEdition() && k.underlies(f) {
		return spot{faults: new(Faults)} // loose ends where built-in content was displaced are nobody's fault
	}
	return spot{faults: &k.faults, file: f.name, inUse: f.inUse}
}

// underlies reports whether a file is built in, with a player's pack over it.
func (k *checker) underlies(f *file) bool { return !f.own && k.files[len(k.files)-1].own }

// catalog reports what a game's own check finds, with the files to blame.
func (k *checker) catalog(check func(*Game) error) {
	k.faults = append(k.faults, blame(k.files, func(some []*file) error {
		game, err := assemble(k.Manifest, some)
		if game.Rangers == nil && game.Warband == nil {
			return err
		}
		return check(game)
	})...)
}

func (k *checker) file(f *file) {
	s := k.in(f)
	if f.Mission != nil {
		k.mission(s.at("mission"), k.Library.Mission(f.Mission.ID))
	}
	if f.Scenario != nil {
		checkTurns(s.ifNew(), f)
		k.scenario(s.at("scenario"), k.Library.Scenarios[f.Scenario.ID])
	}
	k.hooks(s, f.Hooks)
	for _, note := range f.Notes {
		k.note(s.at("note", strconv.Itoa(note.Number)), note, k.Library.Mission(f.MissionID()))
	}
	for _, table := range f.Tables {
		k.table(s.at("table", table.ID), table)
		k.replacement(s.at("table", table.ID, "replaces"), table, k.Library.Mission(f.MissionID()))
	}
	for _, script := range f.Scripts {
		s.at("script", script.ID, "id").id(script.ID)
	}
	for _, status := range f.Statuses {
		k.status(s.at("status", status.ID), status)
	}
	for _, block := range f.Blocks() {
		block.Walk(func(at string, e script.Effect) { k.effect(s.at(f.key(at)), e) })
	}
}

func (k *checker) status(s spot, def script.StatusDef) {
	s.at("id").id(def.ID)
	s.at("name").given(def.Name)
	oneOf(s.at("until"), def.Until, script.Expiries)
	k.filter(s.at("affects"), def.Affects)
	for _, m := range def.Modifiers {
		k.modifier(s.at("modifiers"), m)
	}
	k.circumstances(s.ifNew(), def.Modifiers)
}

func (k *checker) modifier(s spot, m stat.Modifier) {
	s.need(k.words.modifier(m.To), "there is no stat or skill %q", m.To)
	s.need(m.By >= -maxAmount && m.By <= maxAmount, "%g is not from %d to %d", m.By, -maxAmount, maxAmount)
}
