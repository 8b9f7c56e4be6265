// Package pack loads and checks the TOML packs that hold each game's content.
package pack

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"rangerbook/core/pack/decode"
)

// Content is the games that campaigns can be played in, each loaded on first use.
type Content struct {
	games []Manifest
	load  map[string]func() (*Game, error)
}

// Open reads the manifest of each folder in fsys, which holds one game.
func Open(fsys fs.FS) (*Content, error) {
	names, err := fs.Glob(fsys, "*/"+manifestName)
	if err != nil {
		return nil, err
	}
	content := &Content{load: map[string]func() (*Game, error){}}
	for _, name := range names {
		text, err := readText(fsys, name)
		if err != nil {
			return nil, err
		}
		manifest, err := parseManifest(name, text)
		if err != nil {
			return nil, err
		}
		content.games = append(content.games, manifest)
		content.load[manifest.Game] = sync.OnceValues(func() (*Game, error) { return loadGame(fsys, path.Dir(name), manifest) })
	}
	return content, nil
}

func loadGame(fsys fs.FS, dir string, manifest Manifest) (*Game, error) {
	root, err := fs.Sub(fsys, dir)
	if err != nil {
		return nil, err
	}
	pack, err := Read(root)
	if err != nil {
		return nil, err
	}
	files, err := pack.decodeAll(manifest, false)
	if err != nil {
		return nil, err
	}
	return newGame(manifest, files)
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

// With lays players' packs over the content, which it leaves as it was. It
// refuses only what cannot be loaded, so that neither a stricter Check nor new
// built-in ids in some later version lock anybody out: Check a pack before taking it in.
func (c *Content) With(packs ...Files) (*Content, error) { return c.with(packs, installed) }

// standing is what a pack is forgiven.
type standing int

const (
	fresh     standing = iota // nothing
	borrowed                  // the rules that the check has gained since 1.0.0
	installed                 // those, and the ids that built-in content has claimed since
)

// with takes all but the last pack to be installed.
func (c *Content) with(packs []Files, last standing) (*Content, error) {
	layered := &Content{games: c.games, load: maps.Clone(c.load)}
	for i, pack := range packs {
		standing := installed
		if i == len(packs)-1 {
			standing = last
		}
		game, err := layered.extended(pack, standing)
		if err != nil {
			return nil, err
		}
		layered.load[game.Game] = func() (*Game, error) { return game, nil }
	}
	return layered, nil
}

// afterBuiltIn, added to their order, puts players' missions last.
const afterBuiltIn = 1000

func (c *Content) extended(pack Files, standing standing) (*Game, error) {
	if err := pack.WithinLimits(); err != nil {
		return nil, err
	}
	manifest, err := pack.Manifest()
	if err != nil {
		return nil, err
	}
	base, err := c.Game(manifest.Game)
	if err != nil {
		return nil, pack.manifestFault("game", err.Error()+decode.Suggestion(manifest.Game, maps.Keys(c.load)))
	}
	if slices.ContainsFunc(base.files, func(f *file) bool { return f.pack == manifest.ID }) {
		return nil, pack.manifestFault("id", fmt.Sprintf("another pack is called %q", manifest.ID))
	}
	files, err := pack.decodeAll(manifest, standing != fresh)
	if err != nil {
		return nil, err
	}
	for _, f := range files {
		f.own = true
		if f.Mission != nil {
			f.Mission.Order, f.Mission.Own = f.Mission.Order+afterBuiltIn, true
		}
		for i := range f.Tables {
			f.Tables[i].Own = true
		}
	}
	game, err := base.joined(files, standing == installed)
	return game, located(err, files)
}
