package ledger

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"rangerbook/core/text"
)

// MaxName is the most characters that a campaign's name may have.
const MaxName = 200

func checkName(name string) (string, error) {
	if !utf8.ValidString(name) {
		return "", errors.New("a campaign's name must be UTF-8 text")
	}
	switch tidy := text.Tidy(name); {
	case text.Blank(name):
		return "", errors.New("a campaign needs a name")
	case strings.ContainsFunc(name, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
		return "", errors.New("a campaign's name cannot hold control characters")
	default:
		return tidy, text.Fits("a campaign's name", tidy, MaxName)
	}
}

// FitName cuts a name that was not chosen for a campaign down to the limit.
func FitName(name string) string { return cutName(text.Tidy(name), MaxName) }

func cutName(name string, most int) string {
	letters := []rune(name)
	return string(letters[:min(len(letters), most)])
}

// withFreeName tries "Name", then "Name (2)" and so on, until one is not taken.
func withFreeName(name string, try func(name string) error) error {
	err := try(name)
	for n := 2; errors.Is(err, ErrNameTaken); n++ {
		suffix := fmt.Sprintf(" (%d)", n)
		err = try(cutName(name, MaxName-len(suffix)) + suffix)
	}
	return err
}
