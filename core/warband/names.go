package warband

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"rangerbook/core/scenario"
)

// Limits on what players enter, all far above real use.
const (
	MaxBands    = 24
	MaxModels   = 150 // in one band
	MaxProfiles = 200
	MaxNumber   = 9999 // points, experience and the like
)

// cleanName puts a name on one line, and refuses one that is empty or too long.
func cleanName(what, name string) (string, error) {
	if err := scenario.CheckText(what+"'s name", name, scenario.MaxLabel); err != nil {
		return "", err
	}
	if name = strings.Join(strings.Fields(name), " "); name == "" {
		return "", fmt.Errorf("%s needs a name", what)
	}
	return name, nil
}

func checkNumber(what string, n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%s runs from %d to %d, not %d", what, low, high, n)
	}
	return nil
}

// slug writes a name as an id: in lower case, with hyphens.
func slug(name string) string {
	name = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(name))
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
}

func lowerFirst(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToLower(text[:size]) + text[size:]
}

// stopped ends a sentence, unless its last word has done so already.
func stopped(text string) string {
	if strings.HasSuffix(text, "!") {
		return text
	}
	return text + "."
}

// freshID makes an id from a name, with a number after it if it is taken.
func freshID(name string, taken func(string) bool) string {
	base := cmp.Or(slug(name), "unnamed")
	id := base
	for n := 2; taken(id); n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	return id
}

func (s *Session) modelID(name string) string {
	return freshID(name, func(id string) bool { _, _, err := s.Model(id); return err == nil })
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
