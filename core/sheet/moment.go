package sheet

// MomentKind says how a Moment is dressed.
type MomentKind string

// The kinds of moment, by the words that head them.
const (
	MomentDeath     MomentKind = "In memory"
	MomentLevel     MomentKind = "A new level"
	MomentDiscovery MomentKind = "A discovery"
	MomentEnding    MomentKind = "The mission is over"
)

// Moment is something that one step did, and that deserves more than a line.
type Moment struct {
	Kind         MomentKind
	Title, Story string
	Faces        []Portrait
	// Consequences are whole sentences.
	Consequences []string
}
