package sheet

// Command is any change to a campaign. A view model holds the commands that it offers.
type Command interface {
	// Verb is the command's "do" in JSON.
	Verb() string
}

// Stage is how far a campaign is through its present game.
type Stage int

// The stages.
const (
	Between Stage = iota
	Playing
	After // the steps that follow a game
)

// Outlook is where a campaign stands. Each game fills in the parts that it has.
type Outlook struct {
	Game    string   `json:"game"`
	Edition string   `json:"edition,omitempty"` // unless it is the usual one
	Next    string   `json:"next,omitempty"`
	Bands   []Band   `json:"bands,omitempty"`
	Store   []Entry  `json:"store,omitempty"`
	Fallen  []string `json:"fallen,omitempty"`
	Owed    []Owed   `json:"owed,omitempty"`
	Mission *Journey `json:"mission,omitempty"`
	Goals   []Fact   `json:"goals,omitempty"`
	Ending  string   `json:"ending,omitempty"`
	Lasting []Entry  `json:"lasting,omitempty"`
}

// Owed is a choice that a hero has still to make, with the ids that would settle it.
type Owed struct {
	Hero     string   `json:"hero"`
	Kind     string   `json:"kind"`
	Question string   `json:"question"`
	Choices  []string `json:"choices"`
}

// Journey is how far the mission under way has come.
type Journey struct {
	Title  string   `json:"title"`
	Played []string `json:"played,omitempty"`
	Open   []string `json:"open,omitempty"`
	Clues  []Clue   `json:"clues,omitempty"`
}
