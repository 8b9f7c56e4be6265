package command

// EditModel renames a model or corrects it by hand. What is left out stays as it
// is. Role and Stats are for entered figures, and Stats replaces them all.
type EditModel struct {
	Model string         `json:"model"`
	Name  string         `json:"name,omitempty"`
	Role  string         `json:"role,omitempty"`
	Stats map[string]int `json:"stats,omitempty"`
	XP    *int           `json:"xp,omitempty"`
	Notes *string        `json:"notes,omitempty"`
}

// Verb implements Command.
func (EditModel) Verb() string { return "edit-model" }

// Discharge takes a model off its roster.
type Discharge struct {
	Model string `json:"model"`
}

// Verb implements Command.
func (Discharge) Verb() string { return "discharge" }

// Transfer moves a model that roams, or a broken band's survivor, to a band that pays for it.
type Transfer struct {
	Model string `json:"model"`
	To    string `json:"to"`
}

// Verb implements Command.
func (Transfer) Verb() string { return "transfer" }

// Evacuate flies a wounded model out, and a fresh one of its kind in.
type Evacuate struct {
	Model string `json:"model"`
}

// Verb implements Command.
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

// Verb implements Command.
func (Advance) Verb() string { return "advance-model" }

// MarkModel gives a model an optional trait, which costs nothing, or takes it away.
type MarkModel struct {
	Model string `json:"model"`
	Trait string `json:"trait"`
	Off   bool   `json:"off,omitempty"`
}

// Verb implements Command.
func (MarkModel) Verb() string { return "mark-model" }

// PassItem hands an item to another model of the band. Without one, it is thrown away.
type PassItem struct {
	Model string `json:"model"`
	Item  string `json:"item"`
	To    string `json:"to,omitempty"`
}

// Verb implements Command.
func (PassItem) Verb() string { return "pass-item" }

// SpendItem ticks off one of an item's uses.
type SpendItem struct {
	Model string `json:"model"`
	Item  string `json:"item"`
}

// Verb implements Command.
func (SpendItem) Verb() string { return "spend-item" }
