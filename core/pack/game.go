package pack

import (
	"errors"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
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

func (g *Game) joined(pack []*file, installed bool) (*Game, error) {
	game, err := newGame(g.Manifest, slices.Concat(g.files, pack))
	displaces := err != nil && installed
	if displaces {
		game, err = newGame(g.Manifest, slices.Concat(shadow(g.files, pack), pack))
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
	var scenarios []script.Section
	var rules []catalog.Section
	var powers []catalog.Power
	var warbands []warband.Section
	for _, f := range files {
		scenarios, rules, warbands = append(scenarios, f.Section), append(rules, f.rangers), append(warbands, f.warband)
		powers = append(powers, f.powers...)
	}
	var libraryErr, catalogErr error
	game.Library, libraryErr = script.NewLibrary(scenarios...)
	if manifest.Game == Rangers {
		game.Rangers, catalogErr = catalog.New(powers, rules...)
	} else {
		game.Warband, catalogErr = warband.New(warbands...)
	}
	return game, errors.Join(libraryErr, catalogErr)
}
