package catalog

import (
	"rangerbook/core/script"
	"rangerbook/core/stat"
)

// ItemKind sorts items by where they come from.
type ItemKind string

// The kinds of item.
const (
	KindBasic  ItemKind = "basic"
	KindHerb   ItemKind = "herb"
	KindPotion ItemKind = "potion"
	KindWeapon ItemKind = "weapon"
	KindArmour ItemKind = "armour"
	KindMagic  ItemKind = "magic"
	KindQuest  ItemKind = "quest"
)

// ItemKinds lists every kind in the order they are shown.
var ItemKinds = []ItemKind{KindBasic, KindHerb, KindPotion, KindWeapon, KindArmour, KindMagic, KindQuest}

// ItemDef is a kind of thing to carry.
type ItemDef struct {
	About
	Kind ItemKind `toml:"kind" json:"kind,omitempty"`
	// Base is the basic item this is a version of, and turns into when used up.
	Base      string          `toml:"base" json:"base,omitempty"`
	Slots     *int            `toml:"slots" json:"slots,omitempty"` // one if left out
	Uses      int             `toml:"uses" json:"uses,omitempty"`
	Refreshes bool            `toml:"refreshes" json:"refreshes,omitempty"` // its uses are per scenario
	Light     bool            `toml:"light" json:"light,omitempty"`
	Magic     bool            `toml:"magic" json:"magic,omitempty"` // always counts as magic
	Modifiers []stat.Modifier `toml:"modifiers" json:"modifiers,omitempty"`
	Tags      []string        `toml:"tags" json:"tags,omitempty"` // gained by its bearer

	Melee   *Melee   `toml:"melee" json:"melee,omitempty"`
	Missile *Missile `toml:"missile" json:"missile,omitempty"`
	Ammo    *Ammo    `toml:"ammo" json:"ammo,omitempty"`
	Swim    int      `toml:"swim" json:"swim,omitempty"` // modifier in deep water

	Worn      string   `toml:"worn" json:"worn,omitempty"`         // a figure has one of each
	Excludes  []string `toml:"excludes" json:"excludes,omitempty"` // never carried with these
	TwoHanded bool     `toml:"two_handed" json:"two_handed,omitempty"`
	Knife     bool     `toml:"knife" json:"knife,omitempty"`
	Anyone    bool     `toml:"anyone" json:"anyone,omitempty"` // basic gear that needs no training
	Holds     *Holds   `toml:"holds" json:"holds,omitempty"`

	Spells int `toml:"spells" json:"spells,omitempty"` // chosen on finding
	// Keeps is how many spells it stores, of those that its bearer has not cast when a game ends.
	Keeps       int     `toml:"keeps" json:"keeps,omitempty"`
	CastersOnly bool    `toml:"casters_only" json:"casters_only,omitempty"`
	Exclusive   bool    `toml:"exclusive" json:"exclusive,omitempty"` // of use only to those whose limits name it
	Unlock      *Unlock `toml:"unlock" json:"unlock,omitempty"`
	// ShootSummary stands in for the summary where magic bows give Shoot.
	ShootSummary string `toml:"shoot_summary" json:"-"`
	// CuresInjury lets it be used between games against a permanent injury.
	CuresInjury bool `toml:"cures_injury" json:"cures_injury,omitempty"`

	Until  string `toml:"until" json:"until,omitempty"`   // "mission" for a borrowed thing
	Secret bool   `toml:"secret" json:"secret,omitempty"` // in no list until found
}

// UntilMission is the Until of a borrowed thing.
const UntilMission = "mission"

// Unlock is a roll without which an item is no more than its base. Its bearer can try once in a game.
type Unlock struct {
	Test map[string]int `toml:"test" json:"test"` // target numbers, by stat or skill
	// Lasts keeps it unlocked after that game.
	Lasts bool `toml:"lasts" json:"lasts,omitempty"`
}

// Roll names the roll: "Read Runes 12+".
func (u *Unlock) Roll() string { return (&script.Test{Targets: u.Test}).Name() }

// Locked is the item before its roll is passed.
func (d *ItemDef) Locked() *ItemDef {
	locked := *d
	locked.Modifiers, locked.Tags, locked.Magic, locked.Ammo = nil, nil, false, nil
	if d.Base != "" {
		locked.Melee, locked.Missile = nil, nil
	}
	return &locked
}

// Melee is how a weapon does in hand-to-hand combat.
type Melee struct {
	Damage      int  `toml:"damage" json:"damage,omitempty"`
	DamageTaken int  `toml:"damage_taken" json:"damage_taken,omitempty"`
	LastResort  bool `toml:"last_resort" json:"last_resort,omitempty"`
}

// Missile is a shooting attack. Needs is the item that holds its ammunition.
type Missile struct {
	Range  int    `toml:"range" json:"range,omitempty"`
	Damage int    `toml:"damage" json:"damage,omitempty"`
	Needs  string `toml:"needs" json:"needs,omitempty"`
	// Reloads marks one that takes an action to load again.
	Reloads bool `toml:"reloads" json:"reloads,omitempty"`
}

// Ammo is what a magic arrow or bolt adds to its shot.
type Ammo struct {
	Shoot  int `toml:"shoot" json:"shoot,omitempty"`
	Damage int `toml:"damage" json:"damage,omitempty"`
}

// Holds is the room in a container, for a kind of item or for "ammunition".
type Holds struct {
	What  string `toml:"what" json:"what"`
	Count int    `toml:"count" json:"count"`
}

// Ammunition is what a container holds if it takes magic arrows or bolts.
const Ammunition = "ammunition"

// Hidden reports whether the item stays out of the reference and pick lists.
func (d *ItemDef) Hidden() bool { return d.Secret || d.Kind == KindQuest }

// IsWeapon reports whether it has an attack of its own. A version may have only its base's.
func (d *ItemDef) IsWeapon() bool { return d.Melee != nil || d.Missile != nil }

// Charges is how many uses it has that never come back; 0 if there are none to count.
func (d *ItemDef) Charges() int {
	if d.Refreshes {
		return 0
	}
	return d.Uses
}

// Stowage is the word a container must hold for this item to go in it.
func (d *ItemDef) Stowage() string {
	if d.Ammo != nil {
		return Ammunition
	}
	return string(d.Kind)
}
