package pack

import (
	"strings"

	"rangerbook/core/pack/decode"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	warband "rangerbook/core/warband/catalog"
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
	// installed marks one that a campaign has already, perhaps from a version that checked less.
	installed bool
	script.Section
	rangers catalog.Section
	powers  []catalog.Power
	warband warband.Section
}

// decodeAll reads every file of a pack. Harmless faults are forgiven a pack that is installed already.
func (f Files) decodeAll(m Manifest, installed bool) ([]*file, error) {
	var files []*file
	var faults Faults
	for _, name := range f.names() {
		var wrong []decode.Fault
		switch decoded := (&file{name: name, pack: m.ID, installed: installed}); {
		case isManifest(name):
			wrong = decode.File(f[name], new(Manifest))
		default:
			files, wrong = append(files, decoded), families[FamilyOf(m.Game)].decode(decoded, f[name])
		}
		if faults = append(faults, inFile(name, wrong, installed)...); len(faults) > maxShown {
			break
		}
	}
	return files, faults.err()
}

func (f *file) decodeRangers(text string) []decode.Fault {
	var keys rangersFile
	faults := decode.File(text, &keys)
	f.Section, f.rangers, f.powers = keys.scenarioKeys, keys.rangersKeys, keys.Powers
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
			faults = append(faults, Fault{name, fault.Where(), fault.Cause})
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
