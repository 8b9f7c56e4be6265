package catalog

// Limits on what a player can type or gather, all far above real use.
const (
	MaxName     = 250    // characters
	MaxNotes    = 20_000 // characters
	MaxHeroes   = 2000   // the fallen included
	MaxEntries  = 500    // in any one list: the store, custom content, a hero's items
	MaxGains    = 1000
	maxUses     = 50
	MaxNumber   = 1_000_000
	MaxModifier = 1000 // any stat, skill, modifier or cost
)
