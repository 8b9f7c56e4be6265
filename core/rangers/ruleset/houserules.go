package ruleset

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/text"
)

// HouseRule is an overlay that each campaign may take up or leave.
type HouseRule struct {
	// ID is the switch that turns it on. A rule without one is only its Numbers.
	ID      string   `toml:"id"`
	Name    string   `toml:"name"`
	Summary string   `toml:"summary"`
	Numbers []Number `toml:"numbers"`
}

// Number is a part of a house rule that the players fill in.
type Number struct {
	ID   string `toml:"id"`
	Name string `toml:"name"`
	// Sets is the number's key in the ruleset, such as "progression.downed".
	Sets  string `toml:"sets"`
	Least int    `toml:"least"`
	Most  int    `toml:"most"`
}

// Settings is a campaign's edition, and its house rules by the ids of their switches and
// numbers. What is left out is 0, or off.
type Settings map[string]Setting

// Setting is a number, or On for a switch.
type Setting int

// On is the setting of a switch that is on.
const On Setting = 1

// UnmarshalJSON takes true and false as well as numbers.
func (s *Setting) UnmarshalJSON(data []byte) error {
	if word := string(data); word == "true" || word == "false" {
		*s = Switch(word == "true")
		return nil
	}
	return json.Unmarshal(data, (*int)(s))
}

// Switch is the setting of a switch.
func Switch(on bool) Setting {
	if on {
		return On
	}
	return 0
}

// InForce reports whether settings take the rule up.
func (r HouseRule) InForce(s Settings) bool {
	if r.ID != "" {
		return s[r.ID] != 0
	}
	return slices.ContainsFunc(r.Numbers, func(n Number) bool { return s[n.ID] != 0 })
}

// Value is the number under some settings.
func (n Number) Value(s Settings) int { return min(max(int(s[n.ID]), n.Least), n.Most) }

// Accept checks house rules as a player gave them, and returns an edition's settings with those that are on.
func (b *Book) Accept(edition Edition, typed Settings) (Settings, error) {
	settings := b.In(edition, nil)
	for _, id := range slices.Sorted(maps.Keys(typed)) {
		number, known := b.setting(edition, strings.ToLower(id))
		if !known {
			return nil, text.Refuse("There is no house rule called %q in this edition.", text.Clip(id))
		}
		if typed[id] == 0 {
			continue
		}
		if err := text.Within(number.Name, int(typed[id]), number.Least, number.Most); err != nil {
			return nil, err
		}
		settings[number.ID] = typed[id]
	}
	_, err := b.Under(settings)
	return settings, err
}

// setting finds a number by its id. A switch is a number from 0 to 1.
func (b *Book) setting(edition Edition, id string) (Number, bool) {
	for _, rule := range b.HouseRules(edition) {
		for _, number := range rule.settings() {
			if number.ID == id {
				return number, true
			}
		}
	}
	return Number{}, false
}

func (r HouseRule) settings() []Number {
	if r.ID == "" {
		return r.Numbers
	}
	return append([]Number{{ID: r.ID, Name: "“" + r.Name + "”", Most: int(On)}}, r.Numbers...)
}
