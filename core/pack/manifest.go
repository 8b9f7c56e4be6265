package pack

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"rangerbook/core/pack/decode"
)

// Format is the newest pack format that this version reads.
const Format = 1

const manifestName = "pack.toml"

var errNoManifest = errors.New("this is not a pack: it has no " + manifestName)

// Manifest is a pack's pack.toml.
type Manifest struct {
	Format  int    `toml:"format"`
	ID      string `toml:"id"`
	Game    string `toml:"game"`
	Title   string `toml:"title"`
	Summary string `toml:"summary"`
}

func isManifest(name string) bool { return strings.EqualFold(name, manifestName) }

// Manifest reads what the pack says of itself.
func (f Files) Manifest() (Manifest, error) {
	for _, name := range f.names() {
		if isManifest(name) {
			return parseManifest(name, f[name])
		}
	}
	return Manifest{}, errNoManifest
}

func parseManifest(name, text string) (Manifest, error) {
	// The format is read by itself first, for a newer one may bring new keys.
	var head struct{ Format int }
	if toml.Unmarshal([]byte(text), &head) == nil && head.Format > Format {
		return Manifest{}, Fault{File: name, Key: "format", Cause: fmt.Sprintf(
			"the pack is in format %d and needs a newer Rangerbook; this one reads format %d", head.Format, Format)}
	}
	var m Manifest
	faults := inFile(name, decode.File(text, &m), true)
	if faults != nil {
		return Manifest{}, faults
	}
	in := spot{faults: &faults, file: name}
	in.at("format").need(m.Format > 0, "write format = %d", Format)
	in.at("id").id(m.ID)
	in.at("game").need(m.Game != "", "write game = %q", Rangers)
	in.at("title").given(m.Title)
	return m, located(faults.err(), []*file{{name: name, text: text}})
}

// manifestFault is one in a manifest that has been read.
func (f Files) manifestFault(key, cause string) Fault {
	name := f.names()[slices.IndexFunc(f.names(), isManifest)]
	return Fault{File: name, Key: key, Cause: cause, Line: decode.NewOutline(f[name]).Line(key, "")}
}

var idPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

func (s spot) id(id string) {
	if s.given(id) {
		s.need(idPattern.MatchString(id), "%q is not an id: use lower-case letters, digits and hyphens", id)
	}
}
