package rangers

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Limits on what a player can type or gather, all far above real use.
const (
	MaxName     = 250    // characters
	MaxNotes    = 20_000 // characters
	MaxRangers  = 4
	maxHeroes   = 2000 // the fallen included
	maxEntries  = 500  // in any one list: the store, custom content, a hero's items
	maxGains    = 1000
	maxUses     = 50
	maxNumber   = 1_000_000
	maxModifier = 1000 // any stat, skill, modifier or cost
)

// refusal is an error that is a whole sentence for the player.
type refusal string

func (r refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

// Choice is something a screen can offer. Why is empty if it is allowed.
type Choice struct {
	ID     string
	Name   string
	Detail string
	Why    string
}

func reason(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// cleanName trims a name, puts it on one line and spells its accents one way.
func cleanName(name string) (string, error) {
	if utf8.RuneCountInString(name) > MaxName {
		return "", refuse("A name can be at most %d characters long.", MaxName)
	}
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if !strings.ContainsFunc(name, func(r rune) bool { return r != ' ' && !unicode.Is(unicode.Cf, r) }) {
		return "", refuse("A name is needed.")
	}
	return norm.NFC.String(name), nil
}

func checkNotes(text string) error {
	if utf8.RuneCountInString(text) > MaxNotes {
		return refuse("Notes can be at most %d characters long.", MaxNotes)
	}
	return nil
}

func within[N int | float64](what string, n, least, most N) error {
	if n >= least && n <= most {
		return nil
	}
	return refuse("%s must be from %d to %d.", what, int(least), int(most))
}

// clip shortens unknown text that a refusal quotes back.
func clip(text string) string {
	const most = 60
	if utf8.RuneCountInString(text) > most {
		return fmt.Sprintf("%.*s…", most, text)
	}
	return text
}

// titled turns the id "sitting-out" into "Sitting out".
func titled(id string) string {
	if id == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(id)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(id[size:], "-", " ")
}

// counted writes "1 slot" or "2 slots".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
