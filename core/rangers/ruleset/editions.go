package ruleset

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/text"
)

// Edition is one printing of the rule book. The first to be declared is played unless another is chosen.
type Edition struct {
	ID   string `toml:"id"`
	Name string `toml:"name"`
	// Summary tells a player how to know his own book for this one.
	Summary string `toml:"summary"`
	// Pages names the book that the built-in page numbers are from, if that is another.
	Pages string `toml:"pages"`
}

const (
	maxEditions = 10
	// editionKey, with an edition's id, is the setting that chooses it.
	editionKey = "edition/"
)

// HouseRules is a copy of the settings without the edition.
func (s Settings) HouseRules() Settings {
	rest := Settings{}
	maps.Copy(rest, s)
	maps.DeleteFunc(rest, func(key string, _ Setting) bool { return strings.HasPrefix(key, editionKey) })
	return rest
}

// Editions lists those on offer.
func (b *Book) Editions() []Edition { return b.editions }

// Edition is the one that some settings play.
func (b *Book) Edition(s Settings) (usual Edition) {
	for i, edition := range b.editions {
		if s[editionKey+edition.ID] != 0 {
			return edition
		}
		if i == 0 {
			usual = edition
		}
	}
	return usual
}

// FindEdition looks an edition up as a player might type it.
func (b *Book) FindEdition(typed string) (Edition, error) {
	var ids []string
	for _, edition := range b.editions {
		if edition.ID == text.ID(typed) || text.Alike(edition.Name, typed) {
			return edition, nil
		}
		ids = append(ids, edition.ID)
	}
	return Edition{}, text.Refuse("There is no edition called %q. Choose from %s.", text.Clip(typed), strings.Join(ids, ", "))
}

// In is some settings moved to an edition, less the house rules that it does not offer.
func (b *Book) In(edition Edition, s Settings) Settings {
	moved := s.HouseRules()
	maps.DeleteFunc(moved, func(id string, _ Setting) bool {
		_, offered := b.setting(edition, id)
		return !offered
	})
	if edition != b.Edition(nil) {
		moved[editionKey+edition.ID] = On
	}
	return moved
}

func (b *Book) declare(editions []Edition) error {
	for _, edition := range editions {
		taken := slices.ContainsFunc(b.editions, func(other Edition) bool { return other.ID == edition.ID })
		if taken || edition.Name == "" || edition.ID == "" || edition.ID != text.ID(edition.ID) || len(b.editions) == maxEditions {
			return fmt.Errorf("edition %.60q: each of at most %d needs a name, and an id of its own", edition.ID, maxEditions)
		}
		b.editions = append(b.editions, edition)
	}
	return nil
}

// Has reports whether a file that is only in some edition, or with none named in all, is in this one.
func (e Edition) Has(onlyIn string) bool { return onlyIn == "" || onlyIn == e.ID }
