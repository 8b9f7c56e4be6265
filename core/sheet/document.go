package sheet

// Document is one thing to print: a title and the pages that go under it.
// Whichever parts are set are printed, in this order.
type Document struct {
	Title     string // the campaign's name, at the foot of every page
	Photos    Photos // reads those that its parts name; without it they show emblems
	Bands     []Band // a sheet for each; a roster for one with no Leader
	Cards     []Band // cut-out cards for their followers, abilities, spells and items
	Brief     *Brief
	Log       *MissionLog
	Chronicle *Annals
}
