package pack

import (
	"fmt"

	"rangerbook/core/pack/decode"
	"rangerbook/core/pack/encode"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/script"
)

// Source is a Rangers pack as values, for a program to make or to change.
type Source struct {
	Manifest Manifest
	Parts    []*Part
}

// Play and Definitions are the two halves of a Part.
type (
	Play        = script.Section
	Definitions = catalog.Section
)

// Part is all that one file can say.
type Part struct {
	Name     string   `toml:"-"` // its path, such as "mission.toml"
	OnlyIn   string   `toml:"only_in"`
	Replaces []string `toml:"replaces"`
	Play
	Definitions
	Powers    []catalog.Power    `toml:"power"`
	Editions  []ruleset.Edition  `toml:"edition"`
	HouseRule *ruleset.HouseRule `toml:"house_rule"`
	Ruleset   ruleset.Patch      `toml:"ruleset"`
}

// Files writes the pack as ordinary TOML, whether or not it is sound.
func (s *Source) Files() Files {
	files := Files{manifestName: encode.File(&s.Manifest)}
	for _, part := range s.Parts {
		files[part.Name] = encode.File(part)
	}
	return files
}

// Source reads a pack without checking it. All that it says is kept, though not its comments.
func (f Files) Source() (*Source, error) {
	source := &Source{}
	var faults Faults
	for _, name := range f.names() {
		if isManifest(name) {
			faults = append(faults, inFile(name, decode.File(f[name], &source.Manifest), true)...)
		} else if name != keptName {
			part, wrong := readPart(name, f[name])
			source.Parts, faults = append(source.Parts, part), append(faults, wrong...)
		}
	}
	if game := source.Manifest.Game; FamilyOf(game) != RangersFamily {
		return nil, fmt.Errorf("that pack is for the game %q, and the Workshop has forms only for Rangers", game)
	}
	return source, faults.err()
}

func readPart(name, text string) (*Part, Faults) {
	part := &Part{Name: name}
	return part, inFile(name, decode.File(text, part), true)
}

// Readable says why Source could not read some of a pack's files.
func (f Files) Readable() error {
	var faults Faults
	for name, text := range f {
		if !isManifest(name) {
			_, wrong := readPart(name, text)
			faults = append(faults, wrong...)
		}
	}
	return faults.err()
}

// BuiltIn is the game's own pack.
func (g *Game) BuiltIn() Files {
	files := Files{manifestName: encode.File(&g.Manifest)}
	for _, f := range g.files {
		if !f.own {
			files[f.name] = f.text
		}
	}
	return files
}
