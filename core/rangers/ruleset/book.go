package ruleset

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"rangerbook/core/slice"
)

// Section is the keys that a pack's file has for the ruleset.
type Section struct {
	Ruleset   *Ruleset   `toml:"ruleset"`
	HouseRule *HouseRule `toml:"house_rule"`
	Editions  []Edition  `toml:"edition,omitempty"`
	// OnlyIn keeps the whole file to the campaigns of one edition.
	OnlyIn string `toml:"only_in,omitempty"`
}

// Overlay is a file that sets some of the ruleset's keys and leaves the rest as
// they were. It is kept as text, which tells a zero from a key that is left out.
type Overlay struct {
	Text string
	// HouseRule, if set, makes it apply only to the campaigns that take it up.
	HouseRule *HouseRule
	OnlyIn    string
	Editions  []Edition
}

// Overlays is the file with this text as an overlay, if it has anything for the ruleset.
func (s Section) Overlays(text string) []Overlay {
	switch {
	case s.Ruleset != nil || s.HouseRule != nil:
	case s.Editions != nil:
		text = ""
	default:
		return nil
	}
	return []Overlay{{text, s.HouseRule, s.OnlyIn, s.Editions}}
}

// Book is a game's ruleset with the editions and house rules that it offers.
type Book struct {
	overlays []Overlay
	editions []Edition
	plain    *Ruleset
	// variants saves reading the overlays again for each step of a campaign with house rules or visitors.
	variants sync.Map
}

// NewBook lays overlays on one another, in order.
func NewBook(overlays ...Overlay) (*Book, error) {
	b := &Book{overlays: overlays}
	faults := slice.Map(overlays, func(overlay Overlay) error { return b.declare(overlay.Editions) })
	var err error
	b.plain, err = b.read(nil)
	return b, errors.Join(append(faults, err)...)
}

// Plain is the rules of the usual edition, with no house rule.
func (b *Book) Plain() *Ruleset { return b.plain }

// HouseRules lists those on offer in an edition.
func (b *Book) HouseRules(edition Edition) []HouseRule {
	var rules []HouseRule
	for _, overlay := range b.overlays {
		if overlay.HouseRule != nil && edition.Has(overlay.OnlyIn) {
			rules = append(rules, *overlay.HouseRule)
		}
	}
	return rules
}

// Under is the rules of a campaign's edition, with its house rules on top.
func (b *Book) Under(settings Settings) (*Ruleset, error) {
	if len(settings) == 0 {
		return b.plain, nil
	}
	return b.remembered(fmt.Sprint(settings), func() (*Ruleset, error) { return b.read(settings) })
}

func (b *Book) remembered(key string, read func() (*Ruleset, error)) (*Ruleset, error) {
	if rules, found := b.variants.Load(key); found {
		return rules.(*Ruleset), nil
	}
	rules, err := read()
	if err == nil {
		b.variants.Store(key, rules)
	}
	return rules, err
}

func (b *Book) read(settings Settings) (*Ruleset, error) {
	var always, house, numbers []string
	for _, overlay := range b.overlays {
		switch rule := overlay.HouseRule; {
		case overlay.Text == "" || !b.Edition(settings).Has(overlay.OnlyIn):
		case rule == nil:
			always = append(always, overlay.Text)
		case rule.InForce(settings):
			house = append(house, overlay.Text)
			for _, number := range rule.Numbers {
				numbers = append(numbers, fmt.Sprintf("ruleset.%s = %d", number.Sets, number.Value(settings)))
			}
		}
	}
	if len(always) == 0 {
		return &Ruleset{}, nil // the search for the file behind a fault tries some files without the rest
	}
	var file struct {
		Ruleset Ruleset `toml:"ruleset"`
	}
	if err := toml.Unmarshal([]byte(always[0]), &file); err != nil {
		return nil, err
	}
	for _, text := range append(always[1:], house...) {
		if err := file.Ruleset.set(PatchIn(text)); err != nil {
			return nil, err
		}
	}
	for _, line := range numbers {
		if toml.NewDecoder(strings.NewReader(line)).DisallowUnknownFields().Decode(&file) != nil {
			return nil, fmt.Errorf("house_rule, numbers: %.80q sets no number of the ruleset", line)
		}
	}
	return &file.Ruleset, file.Ruleset.check()
}
