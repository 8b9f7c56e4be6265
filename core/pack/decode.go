package pack

import (
	"fmt"
	"reflect"
	"strings"

	"rangerbook/core/pack/decode"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/script"

	warband "rangerbook/core/warband/catalog"
)

// The aliases let several structs called Section share one file's keys.
type (
	scenarioKeys = script.Section
	rangersKeys  = catalog.Section
	rulesetKeys  = ruleset.Section
	warbandKeys  = warband.Section
)

type rangersFile struct {
	scenarioKeys
	rangersKeys
	rulesetKeys
	Powers   []catalog.Power `toml:"power"`
	Replaces []string        `toml:"replaces"`
}

type warbandFile struct {
	scenarioKeys
	warbandKeys
}

// file is one decoded file. It has either rangers and powers, or warband.
type file struct {
	name, pack string
	text       string
	own        bool // a player's, not built in
	// inUse marks one that some campaign has already, perhaps from a version that checked less.
	inUse bool
	script.Section
	rangers  catalog.Section
	powers   []catalog.Power
	overlays []ruleset.Overlay
	onlyIn   string
	replaces []string
	// missionRules is the ruleset keys of a mission's file, which hold for that mission alone.
	missionRules ruleset.Patch
	warband      warband.Section
}

// decodeAll reads every file of a pack. Harmless faults are forgiven a pack that is in use.
func (f Files) decodeAll(m Manifest, inUse bool) ([]*file, error) {
	var files []*file
	var faults Faults
	faultyBytes, entries := 0, 0
	for _, name := range f.names() {
		var wrong []decode.Fault
		decoded := &file{name: name, pack: m.ID, text: f[name], inUse: inUse || name == keptName}
		if isManifest(name) {
			wrong = decode.File(f[name], new(Manifest))
		} else {
			files, wrong = append(files, decoded), families[FamilyOf(m.Game)].decode(decoded, f[name])
		}
		if found := inFile(name, wrong, decoded.inUse); found != nil {
			faults, faultyBytes = append(faults, found...), faultyBytes+len(f[name])
		}
		if entries += decoded.entries(); entries > maxDefinitions && !inUse {
			return nil, Fault{File: name, Cause: fmt.Sprintf("a pack can define %d figures, items and powers at most", maxDefinitions)}
		}
		// Finding a fault's line is slow, and the rest of a hopeless pack can wait.
		if faults.full() || faultyBytes > MaxFileBytes {
			break
		}
	}
	return files, faults.err()
}

const maxDefinitions = 10_000

func (f *file) entries() int {
	count := len(f.powers)
	for _, section := range []reflect.Value{reflect.ValueOf(f.rangers), reflect.ValueOf(f.warband)} {
		for _, list := range section.Fields() {
			if list.Kind() == reflect.Slice {
				count += list.Len()
			}
		}
	}
	return count
}

func (f *file) decodeRangers(text string) []decode.Fault {
	var keys rangersFile
	faults := decode.File(text, &keys)
	f.Section, f.rangers, f.powers = keys.scenarioKeys, keys.rangersKeys, keys.Powers
	f.onlyIn, f.replaces = keys.OnlyIn, keys.Replaces
	if f.MissionID() != "" && keys.HouseRule == nil && keys.Ruleset != nil {
		f.missionRules = ruleset.PatchIn(text)
	} else {
		f.overlays = keys.Overlays(text)
	}
	return faults
}

func (f *file) decodeWarband(text string) []decode.Fault {
	var keys warbandFile
	faults := decode.File(text, &keys)
	f.Section, f.warband = keys.scenarioKeys, keys.warbandKeys
	return faults
}

func inFile(name string, found []decode.Fault, forgiving bool) Faults {
	var faults Faults
	for _, fault := range found {
		if !fault.Harmless || !forgiving {
			faults = append(faults, Fault{File: name, Line: fault.Line, Key: fault.Key, Cause: fault.Cause})
		}
	}
	return faults
}

// key shortens a block's address to what can be seen in the file itself.
func (f *file) key(address string) string {
	if first, rest, _ := strings.Cut(address, "/"); first != "script" && first != "table" {
		return rest
	}
	return address
}
