package pack

import (
	"errors"
	"slices"

	"rangerbook/core/pack/decode"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/script"
	"rangerbook/core/slice"

	warband "rangerbook/core/warband/catalog"
)

// Rangers is the id of the main game.
const Rangers = "rangers"

// Family is a set of games that the same code plays.
type Family int

// The families.
const (
	RangersFamily Family = iota
	WarbandFamily
)

// FamilyOf is the one place that tells games apart. Each layer keeps a table of what it does for a family.
func FamilyOf(game string) Family {
	if game == Rangers {
		return RangersFamily
	}
	return WarbandFamily
}

// families says how each reads a file, and makes its catalog of them all.
var families = map[Family]struct {
	decode func(f *file, text string) []decode.Fault
	index  func(*Game) error
}{
	RangersFamily: {(*file).decodeRangers, (*Game).indexRangers},
	WarbandFamily: {(*file).decodeWarband, (*Game).indexWarband},
}

// Game is one game's content. It has the catalog of its Family.
type Game struct {
	Manifest
	Library *script.Library
	Rangers *catalog.Catalog
	Warband *warband.Catalog

	files []*file
	// shadowed is set if a player's pack has displaced built-in content.
	shadowed bool
}

func (g *Game) joined(pack []*file, mayDisplace bool) (*Game, error) {
	under := editionsYield(g.files, pack)
	game, err := newGame(g.Manifest, slices.Concat(under, pack))
	displaces := err != nil && mayDisplace
	if displaces {
		game, err = newGame(g.Manifest, slices.Concat(shadow(under, pack), pack))
	}
	if err != nil {
		return nil, err
	}
	game.shadowed = g.shadowed || displaces
	return game, nil
}

func newGame(manifest Manifest, files []*file) (*Game, error) {
	game, err := assemble(manifest, files)
	if err != nil {
		return nil, blame(files, func(some []*file) error {
			_, err := assemble(manifest, some)
			return err
		})
	}
	return game, nil
}

// assemble indexes files. Beside an error it returns what it could make of them.
func assemble(manifest Manifest, files []*file) (*Game, error) {
	game := &Game{Manifest: manifest, files: files}
	scenarios := slice.Map(files, func(f *file) script.Section { return f.Section })
	var err error
	game.Library, err = script.NewLibrary(scenarios...)
	return game, errors.Join(err, families[FamilyOf(manifest.Game)].index(game))
}

func (g *Game) indexRangers() (err error) {
	var layers []catalog.Layer
	var overlays []ruleset.Overlay
	for _, f := range g.files {
		layers, overlays = append(layers, f.layer()), append(overlays, f.overlays...)
	}
	g.Rangers, err = catalog.New(overlays, layers...)
	if err == nil {
		g.Rangers.MissionRules = g.missionRules()
	}
	return err
}

func (g *Game) missionRules() map[string]ruleset.Patch {
	patches := map[string]ruleset.Patch{}
	for _, f := range g.files {
		if id := f.MissionID(); id != "" && f.missionRules != nil {
			patches[id] = patches[id].Joined(f.missionRules)
		}
	}
	return patches
}

func (g *Game) indexWarband() (err error) {
	sections := slice.Map(g.files, func(f *file) warband.Section { return f.warband })
	g.Warband, err = warband.New(sections...)
	return err
}
