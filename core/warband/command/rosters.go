// Package command is what players can do in a campaign of another game, as plain data.
package command

// ChooseCampaign picks one of a book's campaigns, and brings in the bands that it gives.
type ChooseCampaign struct {
	Campaign string `json:"campaign"`
}

// Verb implements Command.
func (ChooseCampaign) Verb() string { return "choose-campaign" }

// Conclude ends the campaign by hand, in the players' own words.
type Conclude struct {
	Ending string `json:"ending,omitempty"`
}

// Verb implements Command.
func (Conclude) Verb() string { return "conclude" }

// FoundBand starts an empty roster. Strength counts only where the campaign sets none.
type FoundBand struct {
	Name     string `json:"name"`
	Side     string `json:"side,omitempty"`
	Strength int    `json:"strength,omitempty"`
}

// Verb implements Command.
func (FoundBand) Verb() string { return "found-band" }

// EditBand renames a band or corrects it by hand. What is left out stays as it is.
type EditBand struct {
	Band  string         `json:"band"`
	Name  string         `json:"name,omitempty"`
	Notes *string        `json:"notes,omitempty"`
	VP    *int           `json:"vp,omitempty"`
	Limit *int           `json:"limit,omitempty"`
	Stash map[string]int `json:"stash,omitempty"`
}

// Verb implements Command.
func (EditBand) Verb() string { return "edit-band" }

// Disband takes one of the players' own bands out of the campaign.
type Disband struct {
	Band string `json:"band"`
}

// Verb implements Command.
func (Disband) Verb() string { return "disband" }

// SpendVP turns victory points into a higher normal strength.
type SpendVP struct {
	Band string `json:"band"`
	VP   int    `json:"vp"`
}

// Verb implements Command.
func (SpendVP) Verb() string { return "spend-vp" }

// Enlist buys models from a profile, as replacements while the band has dead of that kind.
type Enlist struct {
	Band    string `json:"band"`
	Profile string `json:"type"`
	Count   int    `json:"count,omitempty"`
}

// Verb implements Command.
func (Enlist) Verb() string { return "enlist" }

// EnterModel adds one of a player's own figures, in a game without points.
// Stats that are left out stay blank.
type EnterModel struct {
	Band  string         `json:"band"`
	Name  string         `json:"name"`
	Role  string         `json:"role"`
	Stats map[string]int `json:"stats,omitempty"`
	XP    int            `json:"xp,omitempty"`
	Notes string         `json:"notes,omitempty"`
}

// Verb implements Command.
func (EnterModel) Verb() string { return "enter-model" }

// AddProfile makes a profile of the players' own. Traits may name any special rule.
type AddProfile struct {
	Name   string         `json:"name"`
	Cost   int            `json:"cost"`
	Stats  map[string]int `json:"stats"`
	Traits []string       `json:"traits,omitempty"`
}

// Verb implements Command.
func (AddProfile) Verb() string { return "add-profile" }
