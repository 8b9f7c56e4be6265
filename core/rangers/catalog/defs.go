package catalog

import (
	"slices"

	"rangerbook/core/stat"
)

// Section is what one content file, or a campaign's own additions, may hold.
type Section struct {
	Abilities  []PowerDef  `toml:"ability" json:"abilities,omitempty"`
	Spells     []PowerDef  `toml:"spell" json:"spells,omitempty"`
	Skills     []SkillDef  `toml:"skill" json:"skills,omitempty"`
	Items      []ItemDef   `toml:"item" json:"items,omitempty"`
	Companions []Profile   `toml:"companion" json:"companions,omitempty"`
	Creatures  []Profile   `toml:"creature" json:"creatures,omitempty"`
	Traits     []Trait     `toml:"trait" json:"traits,omitempty"`
	Archetypes []Archetype `toml:"archetype" json:"archetypes,omitempty"`
	Injuries   []InjuryDef `toml:"injury" json:"injuries,omitempty"`
	Builds     []ReadyMade `toml:"build" json:"builds,omitempty"`
	Topics     []Topic     `toml:"topic" json:"topics,omitempty"`
	Challenges []Challenge `toml:"challenge" json:"-"`
}

// About is what every definition says of itself.
type About struct {
	ID      string `toml:"id" json:"id,omitempty"`
	Name    string `toml:"name" json:"name"`
	Summary string `toml:"summary" json:"summary,omitempty"`
	Page    int    `toml:"page" json:"page,omitempty"`
	// SpellOut has its card word its modifiers, and give its Summary as a rule.
	SpellOut bool `toml:"spell_out" json:"spell_out,omitempty"`
	// Book names the book that Page is in, if that is not the one being played.
	Book string `toml:"-" json:"-"`
	// KeptIn names its home, if it is only on offer to this campaign.
	KeptIn string `toml:"-" json:"-"`
}

// SpeltOut reports whether it was made in a form, so that no author has put its rules into words.
func (a About) SpeltOut() bool { return a.SpellOut || a.IsCustom() }

func (a About) Info() About { return a }

// Key is the id, for code that handles definitions of every kind.
func (a About) Key() string { return a.ID }

// PowerDef is a heroic ability or a spell. Its modifiers always apply.
type PowerDef struct {
	About
	Exclusive bool            `toml:"exclusive" json:"exclusive,omitempty"` // only for those whose limits name it, or who are taught it
	Uses      int             `toml:"uses" json:"uses,omitempty"`           // a scenario; 0 reads as 1
	Modifiers []stat.Modifier `toml:"modifiers" json:"modifiers,omitempty"`
	Tags      []string        `toml:"tags" json:"tags,omitempty"` // gained by whoever has it
}

// UsesPerScenario is how often one copy can be used in a game.
func (d *PowerDef) UsesPerScenario() int { return max(d.Uses, 1) }

// SkillDef is a skill.
type SkillDef struct {
	About
	// Recruits adds a ranger's ranks to the recruitment total.
	Recruits bool `toml:"recruits" json:"recruits,omitempty"`
	// Swims makes armour, shields and treasure count against it.
	Swims bool `toml:"swims" json:"swims,omitempty"`
	// Improvises is a weapon always to hand from rank ImprovisesAt.
	Improvises   string `toml:"improvises" json:"improvises,omitempty"`
	ImprovisesAt int    `toml:"improvises_at" json:"improvises_at,omitempty"`
}

// InjuryDef is a permanent injury, rolled on a d20 from From to To.
type InjuryDef struct {
	About
	From           int             `toml:"from" json:"from,omitempty"`
	To             int             `toml:"to" json:"to,omitempty"`
	Limit          int             `toml:"limit" json:"limit,omitempty"`             // further copies have no effect
	EndsCareer     bool            `toml:"ends_career" json:"ends_career,omitempty"` // on reaching the limit
	ForfeitsPoints bool            `toml:"forfeits_points" json:"-"`                 // a companion earns none for the game in which he rolls it
	RangersOnly    bool            `toml:"rangers_only" json:"rangers_only,omitempty"`
	Modifiers      []stat.Modifier `toml:"modifiers" json:"modifiers,omitempty"`
}

// ReadyMade is a finished build to start from.
type ReadyMade struct {
	About
	Build Build `toml:"ranger" json:"ranger"`
}

// Challenge is the creatures that players may add to the scenario of the same id, to make it harder.
type Challenge struct {
	About
	Creatures []string `toml:"creatures"`
}

// Topic is a core rule in brief, with a table if it has one.
type Topic struct {
	About
	Rows [][2]string `toml:"rows" json:"rows,omitempty"`
	// Table names one of the ruleset's tables, to show above the rows.
	Table string `toml:"table" json:"table,omitempty"`
	// Quick puts it on the printed page of rules.
	Quick bool `toml:"quick" json:"quick,omitempty"`
}

// RangerLevel is the counter that has the highest level among the rangers who play.
const RangerLevel = "ranger-level"

// The tags that the rules themselves ask about.
const (
	TagAnimal = "animal"
	TagFlying = "flying"
	TagLarge  = "large"
	TagPoison = "poison"
	TagUndead = "undead"
)

// Profile is the stat line of a companion or a creature. Its stats already
// include its gear, and a stat that it lacks is left out.
type Profile struct {
	About
	Cost   int                `toml:"cost" json:"cost,omitempty"`
	XP     int                `toml:"xp" json:"xp,omitempty"`
	Stats  map[string]float64 `toml:"stats" json:"stats,omitempty"`
	Skills map[string]int     `toml:"skills" json:"skills,omitempty"`

	Gear    []string `toml:"gear" json:"gear,omitempty"`
	Options []string `toml:"options" json:"options,omitempty"` // one of these joins the gear
	MayUse  []string `toml:"may_use" json:"may_use,omitempty"` // usable if handed one

	// Tags that are the id of a trait show its line of rules. Traits are one-offs.
	Tags            []string        `toml:"tags" json:"tags,omitempty"`
	Traits          []About         `toml:"traits" json:"traits,omitempty"`
	Modifiers       []stat.Modifier `toml:"modifiers" json:"modifiers,omitempty"`
	RangerModifiers []stat.Modifier `toml:"ranger_modifiers" json:"ranger_modifiers,omitempty"`
	Aura            Aura            `toml:"aura" json:"aura,omitzero"`
	Disease         int             `toml:"disease" json:"disease,omitempty"`   // target number
	Horrific        int             `toml:"horrific" json:"horrific,omitempty"` // target number
	Missile         *Missile        `toml:"missile" json:"missile,omitempty"`   // a natural attack
	Magic           bool            `toml:"magic" json:"magic,omitempty"`       // all its attacks are
	HalvesNonMagic  bool            `toml:"halves_non_magic" json:"halves_non_magic,omitempty"`
	MissileCap      int             `toml:"missile_cap" json:"missile_cap,omitempty"`
	PermittedSkills []string        `toml:"permitted_skills" json:"permitted_skills,omitempty"` // none means all
	AutoPass        []string        `toml:"auto_pass" json:"auto_pass,omitempty"`

	// These four, like Tags and Modifiers, are as in Grants.
	Limits    Limits   `toml:"limits" json:"limits,omitzero"`
	Innate    []string `toml:"innate" json:"innate,omitempty"`
	Abilities []string `toml:"abilities" json:"abilities,omitempty"`
	Spells    []string `toml:"spells" json:"spells,omitempty"`

	SpellPicks     int `toml:"spell_picks" json:"spell_picks,omitempty"`
	ExtraSpellCost int `toml:"extra_spell_cost" json:"extra_spell_cost,omitempty"`

	// Guest marks a profile that only a scenario brings.
	Guest     bool   `toml:"guest" json:"guest,omitempty"`
	VariantOf string `toml:"variant_of" json:"variant_of,omitempty"`
}

// Is reports whether the profile has a tag.
func (p *Profile) Is(tag string) bool { return slices.Contains(p.Tags, tag) }

// Aura is what a creature does for those of its own side that have one of some tags, or for all of them.
type Aura struct {
	Tags      []string        `toml:"tags" json:"tags,omitempty"`
	Modifiers []stat.Modifier `toml:"modifiers" json:"modifiers,omitempty"`
}

func (p *Profile) Price(extraSpell bool) int {
	if extraSpell {
		return p.Cost + p.ExtraSpellCost
	}
	return p.Cost
}
