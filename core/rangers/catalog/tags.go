package catalog

// What a status can modify beside stats and skills.
const (
	ToRolls         = "rolls"
	ToAttacks       = "attacks"
	ToShots         = "shots"
	ToIncomingShots = "incoming-shots"
	ToDamage        = "damage"
	ToFoeFight      = "foe-fight"
	ToFoeArmour     = "foe-armour"
	ToOpeningHealth = "opening-health"
	// ToJoining is how many companions act in a ranger's phase. Injuries, items and abilities can modify it too.
	ToJoining = "joining"
)

// StatusTargets lists what a status can modify beside stats and skills.
var StatusTargets = []string{ToRolls, ToAttacks, ToShots, ToIncomingShots, ToDamage, ToFoeFight, ToFoeArmour, ToOpeningHealth, ToJoining}

// The tags that heroes carry on the table, beside their profile's.
const (
	TagRanger        = "ranger"
	TagCompanion     = "companion"
	TagGuest         = "guest"
	TagFullyTrained  = "fully-trained"
	TagMagicBowShoot = "magic-bows-shoot"
)

// Tags that content gives, with rules behind them.
const (
	TagFrail       = "dies-when-downed"
	TagInWeapon    = "in-weapon" // a status that needs the activated weapon in hand
	TagUnarmed     = "weaponless"
	TagUnheeded    = "unheeded"     // no creature picks a fight with it
	TagJoinsFreely = "joins-freely" // acts in the ranger's phase, beyond those allowed
	// A status with one of these loses a level at each shot, or each Will roll.
	TagUntilShot = "until-shot"
	TagUntilWill = "until-will-roll"
)

// HeroTags lists the tags that the rules give heroes, for packs to filter by.
var HeroTags = []string{TagRanger, TagCompanion, TagGuest, TagFullyTrained, TagMagicBowShoot}

// HalvedSurvival is the counter by which a scenario halves the survival die.
const HalvedSurvival = "halved-survival"
