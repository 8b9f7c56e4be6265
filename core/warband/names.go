package warband

import (
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/text"
)

// Limits on what players enter, all far above real use.
const (
	MaxBands    = 24
	MaxModels   = 150 // in one band
	MaxProfiles = 200
	MaxNumber   = 9999 // points, experience and the like
)

func cleanName(what, name string) (string, error) {
	return text.Name(what+"'s name", name, scenario.MaxLabel)
}

// stopped ends a sentence, unless its last word has done so already.
func stopped(text string) string {
	if strings.HasSuffix(text, "!") {
		return text
	}
	return text + "."
}

func (s *Session) modelID(name string) string {
	return text.FreshSlug(name, func(id string) bool { _, _, err := s.Model(id); return err == nil })
}

// Name is what a model is called: by its player, or by its profile and number.
func (s *Session) Name(m *Model) string {
	switch p := s.profile(m.Profile); {
	case m.Name != "":
		return m.Name
	case s.isUnique(p):
		return p.Name
	default:
		return p.Name + " " + strconv.Itoa(m.Number)
	}
}
