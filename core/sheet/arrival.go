package sheet

// Arrival is what taking in a ranger's file would do.
type Arrival struct {
	Ranger  string
	Kind    ArrivalKind
	Summary string
	// Games are those that join the journal.
	Games []Report
	// Changes has a line for each hero who changes, and for the store.
	Changes []Fact
	Clashes []Clash
	// Rules are the house rules on which the ranger and the campaign differ.
	Rules []Clash
	// Packs says what becomes of the packs that he brings.
	Packs []string
}

// ArrivalKind is how a file stands to the campaign.
type ArrivalKind int

// The kinds of arrival.
const (
	Newcomer   ArrivalKind = iota
	Returning              // his two histories are merged
	NothingNew             // the campaign has had this file, or a later one
	Namesake               // he last travelled by 1.0.0, so only the player can tell whether he is the ranger here
)

// Clash is one thing that the campaign and a file have each made different.
type Clash struct{ About, Here, File string }
