package script

// Conduct is how certain enemies act, where that differs from the game's usual procedure.
type Conduct struct {
	Among *Filter     `toml:"among"` // every enemy unless given
	If    *Condition  `toml:"if"`
	Part  ConductPart `toml:"part"`
	Text  string      `toml:"text"`
	// Actions are things to try that are offered beside it, while they are open.
	Actions []string `toml:"actions"`
}

// ConductPart is what a Conduct replaces in the usual procedure, or adds to it.
type ConductPart string

// The parts. Of those that replace the same thing, the first that applies is followed.
const (
	WhileFree     ConductPart = ""          // adds to whatever it does out of combat
	WhileFighting ConductPart = "fighting"  // adds to its fight
	AlwaysSees    ConductPart = "sight"     // it has every hero in sight
	Closing       ConductPart = "closing"   // replaces what it does about a hero in sight
	Wandering     ConductPart = "wandering" // replaces what it does with no hero in sight
	Moving        ConductPart = "moving"    // replaces all that it does out of combat
	Idle          ConductPart = "idle"      // it does nothing, even in combat
)

// ConductParts lists the parts that a pack can name.
var ConductParts = []ConductPart{WhileFighting, AlwaysSees, Closing, Wandering, Moving, Idle}
