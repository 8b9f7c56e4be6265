package pack

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/warband"
)

// The aliases let three structs called Section share one file's keys.
type (
	scenarioKeys = script.Section
	rangersKeys  = catalog.Section
	warbandKeys  = warband.Section
)

type rangersFile struct {
	scenarioKeys
	rangersKeys
	Powers []catalog.Power `toml:"power"`
}

type warbandFile struct {
	scenarioKeys
	warbandKeys
}

// file is one decoded file. It has either rangers and powers, or warband.
type file struct {
	name, pack string
	own        bool // a player's, not built in
	script.Section
	rangers catalog.Section
	powers  []catalog.Power
	warband warband.Section
}

// maxDepth is how far effects may nest inside one another.
const maxDepth = 20

// decodeAll reads every file of a pack but its manifest.
func (f Files) decodeAll(m Manifest) ([]*file, error) {
	var files []*file
	var faults Faults
	for _, name := range f.names() {
		if isManifest(name) {
			continue
		}
		decoded, wrong := decodeFile(m, name, f[name])
		for _, block := range decoded.Blocks() {
			spot{&wrong, name, decoded.key(block.At)}.need(nestsWithin(block.Effects, maxDepth),
				"effects can nest %d deep at most; move some into a script", maxDepth)
		}
		files, faults = append(files, decoded), append(faults, wrong...)
		if len(faults) > maxShown {
			break
		}
	}
	return files, faults.err()
}

func decodeFile(m Manifest, name, text string) (*file, Faults) {
	if m.Game == Rangers {
		var keys rangersFile
		faults := decode(name, text, &keys)
		return &file{name: name, pack: m.ID, Section: keys.scenarioKeys, rangers: keys.rangersKeys, powers: keys.Powers}, faults
	}
	var keys warbandFile
	faults := decode(name, text, &keys)
	return &file{name: name, pack: m.ID, Section: keys.scenarioKeys, warband: keys.warbandKeys}, faults
}

func nestsWithin(effects []script.Effect, depth int) bool {
	for i := range effects {
		for _, inner := range effects[i].Blocks("") {
			if depth == 1 || !nestsWithin(inner.Effects, depth-1) {
				return false
			}
		}
	}
	return true
}

// key shortens a block's address to what can be seen in the file itself.
func (f *file) key(address string) string {
	if first, rest, _ := strings.Cut(address, "/"); first != "script" && first != "table" {
		return rest
	}
	return address
}

func decode[T Manifest | rangersFile | warbandFile](name, text string, into *T) Faults {
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		var faults Faults
		for _, e := range unknown.Errors {
			faults = append(faults, Fault{name, position(&e), "there is no such key"})
		}
		return faults
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		return Faults{{name, position(bad), plainCause(err) + typographyHint(text, bad)}}
	}
	if err != nil {
		return Faults{{File: name, Cause: plainCause(err)}}
	}
	return nil
}

func position(e *toml.DecodeError) string {
	line, _ := e.Position()
	return strings.TrimSuffix(fmt.Sprintf("line %d, %s", line, strings.Join(e.Key(), ".")), ", ")
}

// typographyHint points at what a word processor leaves behind, and the eye misses.
func typographyHint(text string, e *toml.DecodeError) string {
	line, _ := e.Position()
	if lines := strings.Split(text, "\n"); line <= len(lines) && strings.ContainsAny(lines[line-1], "\u00a0“”‘’") {
		return "; look for a no-break space or a curly quotation mark on that line"
	}
	return ""
}

var wrongType = regexp.MustCompile(`^cannot (?:decode|store) (?:TOML )?(?:an? )?([a-z ]+?) in`)

// plainCause keeps Go's type names out of the decoder's complaints.
func plainCause(err error) string {
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if match := wrongType.FindStringSubmatch(cause); match != nil {
		return "this key does not take a TOML " + match[1]
	}
	return cause
}
