package catalog

import (
	"rangerbook/core/script"
)

// Order is a side's mission in one battle, and how it scores.
type Order struct {
	ID    string   `toml:"id"`
	Name  string   `toml:"name"`
	Text  string   `toml:"text"`
	Page  int      `toml:"page"`
	Needs []Demand `toml:"needs"`
	// Objective labels something that the player names when choosing it.
	Objective string `toml:"objective"`

	// So many points of enemy models make one victory point.
	PerKilled   int `toml:"per_killed"`
	PerFled     int `toml:"per_fled"`
	PerCaptured int `toml:"per_captured"`
	// PerBand is the victory points for each band that is still there at the end.
	PerBand   int        `toml:"per_band"`
	Bounties  []Bounty   `toml:"bounties"`
	Feats     []Feat     `toml:"feats"`
	Questions []Question `toml:"questions"`
	Cleared   *Result    `toml:"cleared"` // if no enemy is left on the table
	Forfeit   *Result    `toml:"forfeit"` // if the side retreats

	SurvivorXP int `toml:"survivor_xp"`
	StandingXP int `toml:"standing_xp"` // for survivors that are still on the table
	// FlightKills counts its own models that flee as killed.
	FlightKills bool `toml:"flight_kills"`
	// Abandons is the tag of the models that are lost by switching to this order.
	Abandons string `toml:"abandons"`
}

// Bounty pays for each killed enemy with one of its tags, or for any if it has
// none. A model earns the first that fits.
type Bounty struct {
	Label string   `toml:"label"`
	Tags  []string `toml:"tags"`
	VP    int      `toml:"vp"`
}

// Feat is a way for a model to end the battle. Unless it Stays, it has left the table.
type Feat struct {
	Label     string `toml:"label"`
	VP        int    `toml:"vp"`
	XP        int    `toml:"xp"`
	Stays     bool   `toml:"stays"`
	AfterKill bool   `toml:"after_kill"`
}

// Question is something about the end of a battle that only the players can see.
type Question struct {
	Text    string            `toml:"text"`
	If      *script.Condition `toml:"if"`
	Answers []Result          `toml:"answers"`
}

// Result scores for a side or its enemy, and sets a counter for the wrap-up triggers.
type Result struct {
	Label   string `toml:"label"`
	VP      int    `toml:"vp"`
	EnemyVP int    `toml:"enemy_vp"`
	Sets    string `toml:"sets"`
}
