package ledger

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxName is the most characters that a campaign's name may have.
const MaxName = 200

// NameKey is the same for names that differ only in case, spacing or the way
// their accents are encoded. No two campaigns on the shelf share one.
func NameKey(name string) string { return cases.Fold().String(tidy(name)) }

func tidy(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

func checkName(name string) (string, error) {
	if !utf8.ValidString(name) {
		return "", errors.New("a campaign's name must be UTF-8 text")
	}
	name = tidy(name)
	switch length := utf8.RuneCountInString(name); {
	case !strings.ContainsFunc(name, visible):
		return "", errors.New("a campaign needs a name")
	case length > MaxName:
		return "", fmt.Errorf("a campaign's name can have %d characters at most, and this one has %d", MaxName, length)
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", errors.New("a campaign's name cannot hold control characters")
	}
	return name, nil
}

func visible(r rune) bool { return r != ' ' && !unicode.Is(unicode.Cf, r) }

// FitName cuts a name that was not chosen for a campaign down to the limit.
func FitName(name string) string { return cutName(tidy(name), MaxName) }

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
