package campaign

import (
	"reflect"
	"slices"

	"rangerbook/core/fate"
	"rangerbook/core/free"
	"rangerbook/core/pack"
	"rangerbook/core/rangers"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/warband"
	"rangerbook/core/warband/scoring"
	"rangerbook/core/warband/view"
)

// Rules is one game's rules, bound to a campaign. All but Apply only read.
type Rules interface {
	// Apply carries out one of the game's own commands, and names the step for Undo.
	Apply(sheet.Command) (label string, err error)

	Stage() sheet.Stage
	// Outlook holds only what the game alone knows; View adds the rest.
	Outlook() sheet.Outlook
	// Tabletop needs a game on the runner's table.
	Tabletop() *sheet.Table
	// Bands lists each leader with his followers, or each side's roster.
	Bands() []sheet.Band
	// NoBands tells a player with nobody to print how to begin.
	NoBands() error
	// Blank is a sheet to fill in by pencil, if the game has one.
	Blank() (sheet.Band, bool)
	// Brief takes the id of a scenario that is in the library.
	Brief(scenario string) sheet.Brief
	// NextBrief is the scenario on the table, or else the next to be played.
	NextBrief() (sheet.Brief, error)
	// Playbook is what the aid adds to a brief, with its secrets, or nil. It refuses a scenario that would be a spoiler.
	Playbook(sheet.Brief) (*sheet.Playbook, error)
	// QuickRules is the printed summary of the rules, if the game has one.
	QuickRules() []sheet.Article
	Articles() []sheet.Article
	// Seats lists the bands or sides that players can take.
	Seats() []sheet.Seat
	// Concerns lists the figures or seats that a frame is about, beyond its subject and its actor.
	Concerns(scenario.Frame) []string
	// Sitters lists the players' own figures, and Kinds every profile.
	Sitters() []sheet.Sitter
	Kinds() []sheet.Sitter
	// PhotoOf finds where one of the Sitters keeps its own photo.
	PhotoOf(idOrName string) (name string, own *sheet.Photo, err error)
	GamesFinished() int
	// Free is what free rolls need of the game.
	Free() free.Game
}

// family is what a campaign needs of the code that plays a pack.Family of games.
type family struct {
	verbs map[string]reflect.Type
	// start gives a new state the family's own part, and whole checks that of a saved one.
	start func(*State)
	whole func(State) bool
	bind  func(State, *pack.Game, *scenario.Runner) Rules
	fates func(*Campaign, *fate.Roll, fate.Earlier[State]) fate.Keeper
}

var families = map[pack.Family]family{
	pack.RangersFamily: {
		verbs: byVerb(rangers.Commands()),
		start: func(s *State) { s.Rangers = &company.Company{} },
		whole: func(s State) bool { return s.Rangers != nil && !slices.Contains(s.Rangers.Heroes, nil) },
		bind: func(s State, game *pack.Game, run *scenario.Runner) Rules {
			return rangers.New(s.Rangers, game.Rangers, run)
		},
		fates: func(c *Campaign, roll *fate.Roll, earlier fate.Earlier[State]) fate.Keeper {
			return c.Rangers().Aftermath.Fates(roll, fate.Part(earlier, func(s State) *company.Company { return s.Rangers }))
		},
	},
	pack.WarbandFamily: {
		verbs: byVerb(warband.Commands()),
		start: func(s *State) { s.Warband = &warband.State{} },
		whole: func(s State) bool { return s.Warband != nil },
		bind: func(s State, game *pack.Game, run *scenario.Runner) Rules {
			return warband.Bind(s.Warband, game.Warband, run)
		},
		fates: func(c *Campaign, roll *fate.Roll, earlier fate.Earlier[State]) fate.Keeper {
			snapshot := func(s State) scoring.Snapshot { return scoring.Snapshot{Play: s.Play, Rosters: s.Warband.State} }
			return c.rules.(*warband.Game).Aftermath.Fates(roll, fate.Part(earlier, snapshot))
		},
	},
}

func familyOf(game string) family { return families[pack.FamilyOf(game)] }

// Rangers is the rules of a campaign that is known to play Rangers.
func (c *Campaign) Rangers() *rangers.Rules { return c.rules.(*rangers.Rules) }

// Warband is the pages of a campaign that is known to play one of the other games.
func (c *Campaign) Warband() *view.View { return c.rules.(*warband.Game).View }
