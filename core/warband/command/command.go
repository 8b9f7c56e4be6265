// Package command is what players can do in a campaign of another game, as plain data.
package command

// ChooseCampaign picks one of a book's campaigns, and brings in the bands that it gives.
type ChooseCampaign struct {
	Campaign string `json:"campaign"`
}

func (ChooseCampaign) Verb() string { return "choose-campaign" }

// Conclude ends the campaign by hand, in the players' own words.
type Conclude struct {
	Ending string `json:"ending,omitempty"`
}

func (Conclude) Verb() string { return "conclude" }

// FoundBand starts an empty roster. Strength counts only where the campaign sets none.
type FoundBand struct {
	Name     string `json:"name"`
	Side     string `json:"side,omitempty"`
	Strength int    `json:"strength,omitempty"`
}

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

func (EditBand) Verb() string { return "edit-band" }

// Disband takes one of the players' own bands out of the campaign.
type Disband struct {
	Band string `json:"band"`
}

func (Disband) Verb() string { return "disband" }

// SpendVP turns victory points into a higher normal strength.
type SpendVP struct {
	Band string `json:"band"`
	VP   int    `json:"vp"`
}

func (SpendVP) Verb() string { return "spend-vp" }

// Enlist buys models from a profile, as replacements while the band has dead of that kind.
type Enlist struct {
	Band    string `json:"band"`
	Profile string `json:"type"`
	Count   int    `json:"count,omitempty"`
}

func (Enlist) Verb() string { return "enlist" }

// EnterModel adds one of a player's own figures, in a game without points.
// Stats that are left out stay blank.
type EnterModel struct {
	Band  string         `json:"band"`
	Name  string         `json:"name"`
	Role  string         `json:"role"`
	Count int            `json:"count,omitempty"` // of a group
	Stats map[string]int `json:"stats,omitempty"`
	XP    int            `json:"xp,omitempty"`
	Notes string         `json:"notes,omitempty"`
}

func (EnterModel) Verb() string { return "enter-model" }

// AddProfile makes a profile of the players' own. Traits may name any special rule.
type AddProfile struct {
	Name   string         `json:"name"`
	Cost   int            `json:"cost"`
	Stats  map[string]int `json:"stats"`
	Traits []string       `json:"traits,omitempty"`
}

func (AddProfile) Verb() string { return "add-profile" }

// EditModel renames a model or corrects it by hand. What is left out stays as it
// is. Role and Stats are for entered figures, and Stats replaces them all.
type EditModel struct {
	Model string         `json:"model"`
	Name  string         `json:"name,omitempty"`
	Role  string         `json:"role,omitempty"`
	Count int            `json:"count,omitempty"` // of a group
	Stats map[string]int `json:"stats,omitempty"`
	XP    *int           `json:"xp,omitempty"`
	Notes *string        `json:"notes,omitempty"`
}

func (EditModel) Verb() string { return "edit-model" }

// Discharge takes a model off its roster.
type Discharge struct {
	Model string `json:"model"`
}

func (Discharge) Verb() string { return "discharge" }

// Transfer moves a model that roams, or a broken band's survivor, to a band that pays for it.
type Transfer struct {
	Model string `json:"model"`
	To    string `json:"to"`
}

func (Transfer) Verb() string { return "transfer" }

// Evacuate flies a wounded model out, and a fresh one of its kind in.
type Evacuate struct {
	Model string `json:"model"`
}

func (Evacuate) Verb() string { return "evacuate" }

// Advance improves one Stat by 1, or adds one Trait. The base game sets its price
// in XP or VP and the Points that it adds to the model, so players enter those.
type Advance struct {
	Model  string `json:"model"`
	Stat   string `json:"stat,omitempty"`
	Trait  string `json:"trait,omitempty"`
	XP     int    `json:"xp,omitempty"`
	VP     int    `json:"vp,omitempty"`
	Points int    `json:"points,omitempty"`
}

func (Advance) Verb() string { return "advance-model" }

// MarkModel gives a model an optional trait, which costs nothing, or takes it away.
type MarkModel struct {
	Model string `json:"model"`
	Trait string `json:"trait"`
	Off   bool   `json:"off,omitempty"`
}

func (MarkModel) Verb() string { return "mark-model" }

// PassItem hands an item to another model of the band. Without one, it is thrown away.
type PassItem struct {
	Model string `json:"model"`
	Item  string `json:"item"`
	To    string `json:"to,omitempty"`
}

func (PassItem) Verb() string { return "pass-item" }

// SpendItem ticks off one of an item's uses.
type SpendItem struct {
	Model string `json:"model"`
	Item  string `json:"item"`
}

func (SpendItem) Verb() string { return "spend-item" }

// BeginBattle starts the next game. With no Scenario it is the next in the
// book. Without names bands that sit it out, where each plays for itself.
type BeginBattle struct {
	Scenario string   `json:"scenario,omitempty"`
	Without  []string `json:"without,omitempty"`
}

func (BeginBattle) Verb() string { return "begin-battle" }

// SizeUp has a side choose its band and learn its strength, both in secret.
// Without Dice the app rolls. Band and Table can be left out where there is no choice.
type SizeUp struct {
	Side  string `json:"side"`
	Band  string `json:"band,omitempty"`
	Table string `json:"table,omitempty"`
	Dice  []int  `json:"dice,omitempty"`
}

func (SizeUp) Verb() string { return "size-up" }

// RandomOrder in place of an order's id leaves the choice to the dice.
const RandomOrder = "random"

// GiveOrders seals a side's secret plan. Its band fights without the models on the
// Bench, and with the profiles in Hire for this battle only. Hiring one that roams
// borrows it from whichever of the side's bands has it.
type GiveOrders struct {
	Side      string   `json:"side"`
	Order     string   `json:"mission,omitempty"`
	Objective string   `json:"objective,omitempty"`
	Bench     []string `json:"bench,omitempty"`
	Hire      []string `json:"hire,omitempty"`
}

func (GiveOrders) Verb() string { return "give-orders" }

// Reveal shows a side's band, strength and models to everybody, or with Mission its order.
type Reveal struct {
	Side    string `json:"side"`
	Mission bool   `json:"mission,omitempty"`
}

func (Reveal) Verb() string { return "reveal" }

// Retreat gives up a side's mission for the stage's way out. Abandon accepts the
// loss of the models that cannot come along.
type Retreat struct {
	Side    string `json:"side"`
	Abandon bool   `json:"abandon,omitempty"`
}

func (Retreat) Verb() string { return "declare-retreat" }

// PasteModels adds a player's own figures from a list that has one to a line.
type PasteModels struct {
	Band string `json:"band"`
	Text string `json:"text"`
}

func (PasteModels) Verb() string { return "paste-models" }

// SetCreature gives a kind of creature the stats that the players' rulebook has for it, for the whole campaign.
type SetCreature struct {
	Profile string         `json:"type"`
	Stats   map[string]int `json:"stats"`
}

func (SetCreature) Verb() string { return "set-creature" }
