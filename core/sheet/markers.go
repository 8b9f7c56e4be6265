package sheet

// Markers is the numbered markers behind which one side hides its models.
type Markers struct {
	Side string `json:"side"`
	// Secret marks the key, which names every model and is for that side's eyes only.
	Secret  bool     `json:"secret,omitempty"`
	Markers []Marker `json:"markers"`
	// Actions deal them.
	Actions []Action `json:"-"`
}

// Marker is one of them. Name is its model's, where that is known.
type Marker struct {
	Number int         `json:"number"`
	State  MarkerState `json:"state,omitempty"`
	Name   string      `json:"name,omitempty"`
	// Actions are for its owner, the likeliest first.
	Actions []Action `json:"-"`
	// Swap, in a key that can still be changed, trades its place with another marker's.
	Swap func(with int) Action `json:"-"`
}

// Known says what everybody has learnt of it.
func (m Marker) Known() string {
	return map[MarkerState]string{
		MarkerHidden: "It may be a model, or a dummy.", MarkerReal: "It is a model.", MarkerRevealed: m.Name,
		MarkerDummy: "It was a dummy.", MarkerLeft: "It left the table unseen.",
	}[m.State]
}

// MarkerState is what everybody knows of a marker.
type MarkerState string

// The states.
const (
	MarkerHidden   MarkerState = ""
	MarkerReal     MarkerState = "real" // a model, of no known kind
	MarkerDummy    MarkerState = "dummy"
	MarkerRevealed MarkerState = "revealed"
	MarkerLeft     MarkerState = "left" // off the table, unseen
)

// InPlay reports whether the marker still lies on the table.
func (s MarkerState) InPlay() bool { return s == MarkerHidden || s == MarkerReal }
