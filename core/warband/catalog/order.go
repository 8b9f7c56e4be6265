package catalog

import (
	"fmt"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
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

// Facts lists the ways in which an order scores.
func (o *Order) Facts() []sheet.Fact {
	var facts []sheet.Fact
	add := func(label, format string, n int) {
		if n > 0 {
			facts = append(facts, sheet.Fact{Label: label, Value: fmt.Sprintf(format, n)})
		}
	}
	for _, r := range o.results() {
		if r.Worth() != "" {
			facts = append(facts, sheet.Fact{Label: r.Label, Value: r.Worth()})
		}
	}
	add("Each warband that survives", "%d VP", o.PerBand)
	add("Enemies killed", "1 VP for %d points", o.PerKilled)
	add("Enemies captured", "1 VP for %d points", o.PerCaptured)
	add("Enemies driven off", "1 VP for %d points", o.PerFled)
	for _, bounty := range o.Bounties {
		add(bounty.Label+" killed", "%d VP each", bounty.VP)
	}
	for _, feat := range o.Feats {
		facts = append(facts, sheet.Fact{Label: feat.Label, Value: feat.Worth()})
	}
	add("Survivors", "%d experience each", o.SurvivorXP)
	add("Survivors still on the table", "%d experience each", o.StandingXP)
	return facts
}

// Summary is an order's aim and its scoring, in one paragraph.
func (o *Order) Summary() string {
	text := o.Text
	for _, fact := range o.Facts() {
		text += " " + fact.Label + ": " + fact.Value + "."
	}
	return text
}

// results lists those that an order can have if it is seen through.
func (o *Order) results() []*Result {
	var results []*Result
	if o.Cleared != nil {
		results = append(results, o.Cleared)
	}
	for _, q := range o.Questions {
		for i := range q.Answers {
			results = append(results, &q.Answers[i])
		}
	}
	return results
}

// Worth is what the feat earns, in words.
func (f Feat) Worth() string {
	var parts []string
	if f.VP > 0 {
		parts = append(parts, fmt.Sprintf("%d VP", f.VP))
	}
	if f.XP > 0 {
		parts = append(parts, fmt.Sprintf("%d experience", f.XP))
	}
	return strings.Join(parts, " and ") + " each"
}

// Worth is what the result scores, in words.
func (r Result) Worth() string {
	switch {
	case r.VP > 0:
		return fmt.Sprintf("%d VP", r.VP)
	case r.EnemyVP > 0:
		return fmt.Sprintf("%d VP to the enemy", r.EnemyVP)
	}
	return ""
}
