package sheet

// Document is one thing to print: a title and the pages that go under it.
// Whichever parts are set are printed, in this order.
type Document struct {
	Title  string // the campaign's name, at the foot of every page
	Photos Photos `json:"-"` // reads those that its parts name; without it they show emblems
	// Subject is the scenario that it is for, if any.
	Subject   string
	Bands     []Band   // a sheet for each; a roster for one with no Leader
	Cards     []Band   // cut-out cards for their figures, abilities, spells and items
	Creatures []Figure // a cut-out card for each
	Deck      *Secrets // cut-out cards for its events, and for what they send players to
	Brief     *Brief
	Playbook  *Playbook // goes with Brief
	Rules     *QuickRules
	Log       *MissionLog
	Chronicle *Annals
}

// QuickRules is one page of the rules that players look up during a game.
type QuickRules struct {
	Game, Edition string
	Articles      []Article
}
