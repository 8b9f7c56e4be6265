// Package pack loads and checks the TOML packs that hold each game's content.
package pack

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"rangerbook/core/rangers"
	"rangerbook/core/scenario"
	"rangerbook/core/warband"
)

// Rangers is the id of the main game.
const Rangers = "rangers"

// Manifest is a pack's pack.toml.
type Manifest struct {
	Format  int    `toml:"format"`
	ID      string `toml:"id"`
	Game    string `toml:"game"`
	Title   string `toml:"title"`
	Summary string `toml:"summary"`
}

// Game is one game's content. It has either Rangers and Powers, or Warband.
type Game struct {
	Manifest
	Library *scenario.Library
	Rangers *rangers.Catalog
	Powers  []rangers.Power
	Warband *warband.Catalog
}

// Content is the games that campaigns can be played in, each loaded on first use.
type Content struct {
	games []Manifest
	load  map[string]func() (*Game, error)
}

// Open reads the manifest of each pack folder in fsys.
func Open(fsys fs.FS) (*Content, error) {
	names, err := fs.Glob(fsys, "*/pack.toml")
	content := &Content{load: map[string]func() (*Game, error){}}
	for _, name := range names {
		var manifest Manifest
		if err := decodeFile(fsys, name, &manifest); err != nil {
			return nil, err
		}
		content.games = append(content.games, manifest)
		content.load[manifest.Game] = sync.OnceValues(func() (*Game, error) { return loadGame(fsys, path.Dir(name), manifest) })
	}
	return content, err
}

// Games lists the games.
func (c *Content) Games() []Manifest { return c.games }

// Game loads one game.
func (c *Content) Game(id string) (*Game, error) {
	if load := c.load[id]; load != nil {
		return load()
	}
	return nil, fmt.Errorf("there is no game called %q", id)
}

type (
	scenarioKeys = scenario.Section
	rangersKeys  = rangers.Section
	warbandKeys  = warband.Section
)

type rangersFile struct {
	scenarioKeys
	rangersKeys
	Powers []rangers.Power `toml:"power"`
}

type warbandFile struct {
	scenarioKeys
	warbandKeys
}

func loadGame(fsys fs.FS, dir string, manifest Manifest) (*Game, error) {
	game := &Game{Manifest: manifest}
	var scenarios []scenario.Section
	var rules []rangers.Section
	var warbands []warband.Section
	err := fs.WalkDir(fsys, dir, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".toml" || path.Base(name) == "pack.toml" {
			return err
		}
		if manifest.Game == Rangers {
			var file rangersFile
			err = decodeFile(fsys, name, &file)
			scenarios, rules = append(scenarios, file.scenarioKeys), append(rules, file.rangersKeys)
			game.Powers = append(game.Powers, file.Powers...)
			return err
		}
		var file warbandFile
		err = decodeFile(fsys, name, &file)
		scenarios, warbands = append(scenarios, file.scenarioKeys), append(warbands, file.warbandKeys)
		return err
	})
	if err != nil {
		return nil, err
	}
	if game.Library, err = scenario.NewLibrary(scenarios...); err != nil {
		return nil, err
	}
	if manifest.Game == Rangers {
		game.Rangers, err = rangers.NewCatalog(rules...)
	} else {
		game.Warband, err = warband.NewCatalog(warbands...)
	}
	return game, err
}

func decodeFile[T Manifest | rangersFile | warbandFile](fsys fs.FS, name string, into *T) error {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	if err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
