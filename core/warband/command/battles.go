package command

// BeginBattle starts the next game. Scenario can be left out where there is no
// choice. Without names bands that sit it out, where each plays for itself.
type BeginBattle struct {
	Scenario string   `json:"scenario,omitempty"`
	Without  []string `json:"without,omitempty"`
}

// Verb implements Command.
func (BeginBattle) Verb() string { return "begin-battle" }

// SizeUp has a side choose its band and learn its strength, both in secret.
// Without Dice the app rolls. Band and Table can be left out where there is no choice.
type SizeUp struct {
	Side  string `json:"side"`
	Band  string `json:"band,omitempty"`
	Table string `json:"table,omitempty"`
	Dice  []int  `json:"dice,omitempty"`
}

// Verb implements Command.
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

// Verb implements Command.
func (GiveOrders) Verb() string { return "give-orders" }

// Reveal shows a side's band, strength and models to everybody, or with Mission its order.
type Reveal struct {
	Side    string `json:"side"`
	Mission bool   `json:"mission,omitempty"`
}

// Verb implements Command.
func (Reveal) Verb() string { return "reveal" }

// Retreat gives up a side's mission for the stage's way out. Abandon accepts the
// loss of the models that cannot come along.
type Retreat struct {
	Side    string `json:"side"`
	Abandon bool   `json:"abandon,omitempty"`
}

// Verb implements Command.
func (Retreat) Verb() string { return "declare-retreat" }
