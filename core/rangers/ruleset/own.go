package ruleset

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/pelletier/go-toml/v2"

	"rangerbook/core/sheet"
)

// Own is the rules that a ranger takes to another campaign.
type Own struct {
	Settings Settings `json:"settings,omitempty"`
	// Text is the whole ruleset, for a campaign whose packs would make something else of the settings.
	Text string `json:"text,omitempty"`
}

// Text writes the ruleset as an overlay that sets every key.
func (r *Ruleset) Text() string {
	data, _ := toml.Marshal(Section{Ruleset: r}) // it was read from TOML
	return string(data)
}

// Read is the rules that a ranger's own come to in this book.
func (b *Book) Read(own Own) (*Ruleset, error) {
	if own.Text == "" {
		return b.Under(own.Settings)
	}
	// Laid over the book's, so that keys which a later version adds have a value.
	return b.remembered(fmt.Sprint(own), func() (*Ruleset, error) {
		base, err := b.Under(own.Settings)
		if err != nil {
			base = b.plain
		}
		whole, err := NewBook(Overlay{Text: base.Text()}, Overlay{Text: own.Text})
		return whole.Plain(), err
	})
}

// Brief leaves out a text that adds nothing to the settings.
func (b *Book) Brief(own Own) Own {
	plain, unfit := b.Under(own.Settings)
	if his, err := b.Read(own); err == nil && unfit == nil && his.Text() == plain.Text() {
		own.Text = ""
	}
	return own
}

// Differences lists what a campaign's settings and a ranger's own rules disagree on.
func (b *Book) Differences(here Settings, own Own) (clashes []sheet.Clash) {
	edition, his := b.Edition(here), b.Edition(own.Settings)
	rules := b.HouseRules(edition)
	if edition != his {
		clashes = append(clashes, sheet.Clash{About: "Edition, which the ranger keeps either way", Here: edition.Name, File: his.Name})
		rules = slices.DeleteFunc(rules, func(rule HouseRule) bool {
			return !slices.ContainsFunc(b.HouseRules(his), func(other HouseRule) bool { return other.Name == rule.Name })
		})
	}
	for _, rule := range rules {
		if rule.ID != "" && here[rule.ID] != own.Settings[rule.ID] {
			word := map[bool]string{true: "on", false: "off"}
			clashes = append(clashes, sheet.Clash{About: rule.Name, Here: word[rule.InForce(here)], File: word[rule.InForce(own.Settings)]})
			continue
		}
		for _, n := range rule.Numbers {
			if mine, his := n.Value(here), n.Value(own.Settings); mine != his && (rule.InForce(here) || rule.InForce(own.Settings)) {
				clashes = append(clashes, sheet.Clash{About: n.Name, Here: strconv.Itoa(mine), File: strconv.Itoa(his)})
			}
		}
	}
	if b.Brief(own).Text != "" {
		clashes = append(clashes, sheet.Clash{About: "Rules that packs change", Here: "one way", File: "another"})
	}
	return clashes
}

// Lodged is a ranger's rules once he takes up a campaign's house rules. He keeps his
// edition, which his companions' points are counted in. It is nil if that is the campaign's too.
func (b *Book) Lodged(own Own, here Settings) *Own {
	if edition := b.Edition(own.Settings); edition != b.Edition(here) {
		return &Own{Settings: b.In(edition, here)}
	}
	return nil
}
