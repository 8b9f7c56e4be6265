package catalog

import (
	"slices"
	"strings"

	"rangerbook/core/script"
)

// What a modifier can aim at beside stats and skills.
const (
	ToRolls         = "rolls"
	ToAttacks       = "attacks"
	ToShots         = "shots"
	ToIncomingShots = "incoming-shots"
	ToDamage        = "damage" // hand to hand
	ToShotDamage    = "shot-damage"
	ToDamageTaken   = "damage-taken"
	ToFoeFight      = "foe-fight"
	ToFoeArmour     = "foe-armour"
	ToOpeningHealth = "opening-health"
	// ToJoining is how many companions act in a ranger's phase. Injuries, items and abilities can modify it too.
	ToJoining       = "joining"
	ToMostJoining   = "most-joining"  // a ceiling on the rules' own number, before ToJoining adds to it
	ToLeastMove     = "least-move"    // a floor under the penalty to Move of the same status
	ToHealing       = "healing"       // that the figure's powers give
	ToTargetNumbers = "target-number" // of the Will rolls that its powers force
	// The lowest of these is a limit on one attack. They do not add up.
	ToMostDamage      = "most-damage"
	ToMostDamageTaken = "most-damage-taken"
)

// Targets lists what a modifier can aim at beside stats and skills.
var Targets = []string{
	ToRolls, ToAttacks, ToShots, ToIncomingShots, ToDamage, ToShotDamage, ToDamageTaken, ToFoeFight, ToFoeArmour,
	ToOpeningHealth, ToJoining, ToMostJoining, ToLeastMove, ToHealing, ToTargetNumbers, ToMostDamage, ToMostDamageTaken,
}

// IsTarget reports whether a modifier can aim at an id.
func (c *Catalog) IsTarget(id string) bool { return c.IsValue(id) || slices.Contains(Targets, id) }

// The circumstances that the rules can tell for themselves. Any other is for the players to judge.
const (
	WhenRolled   = "when-rolled"
	InMelee      = "in-melee"
	WhenShooting = "when-shooting"
	WhenShotAt   = "when-shot-at"
	FromAFigure  = "from-a-figure" // the attack is another figure's
	WhenCasting  = "casting"
	WhenWielded  = "when-wielded"
	// These are followed by a tag of the foe, and by the id of a spell.
	Against      = "against-"
	CastingSpell = "casting-"
)

// Circumstances lists those that take no tag or id.
var Circumstances = []string{WhenRolled, InMelee, WhenShooting, WhenShotAt, FromAFigure, WhenCasting, WhenWielded}

// The kinds of harm that the rules themselves deal.
const (
	HarmFall     = "falls"
	HarmMagic    = "magic"
	HarmShot     = "shots"
	HarmCritical = "critical-hits"
)

// Harms lists them.
var Harms = []string{HarmFall, HarmShot, HarmMagic, HarmCritical}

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
	TagFrail        = "dies-when-downed"
	TagInWeapon     = "in-weapon"     // a status that needs the activated weapon in hand
	TagInArrow      = "in-ammunition" // one that needs a bow or a crossbow
	TagMagicBlows   = "magic-blows"
	TagMagicShots   = "magic-shots"
	TagMagicAgainst = "magic-against-" // and a tag of the foe
	TagPasses       = "passes-"        // and a skill
	TagTwoHeaded    = "two-headed"
	TagUnarmed      = "weaponless"
	TagUnheeded     = "unheeded"     // no creature picks a fight with it
	TagJoinsFreely  = "joins-freely" // acts in the ranger's phase, beyond those allowed
	TagCannotAct    = "cannot-act"   // a status that costs a companion his activation
	// A status with one of these loses a level at each shot, or each Will roll.
	TagUntilShot = "until-shot"
	TagUntilWill = "until-will-roll"
	// TagSpareCast is on a status of which each level pays for a spell beyond an activation's limit.
	TagSpareCast = "spare-cast"
)

// Knacks lists those of them that any figure could have, and that take nothing after them.
var Knacks = []string{TagMagicBlows, TagMagicShots, TagUnarmed, TagUnheeded, TagJoinsFreely, TagFrail}

var knackWords = map[string]string{
	TagMagicBlows: "Its blows are magic", TagMagicShots: "Its shots are magic", TagUnarmed: "Fights with bare hands",
	TagUnheeded: "Creatures do not fight it", TagJoinsFreely: "Always acts in the ranger phase", TagFrail: "Dies when downed",
	script.Named: "One of a kind", script.Released: "Released, never killed",
}

// TagInWords is the rule behind a tag that is no trait, or empty if it has none.
func TagInWords(tag string) string {
	for prefix, opening := range map[string]string{script.ImmuneTo: "Immune: ", TagPasses: "Always passes ", TagMagicAgainst: "Magic against "} {
		if rest, found := strings.CutPrefix(tag, prefix); found {
			return opening + strings.ReplaceAll(WithoutCustom(rest), "-", " ")
		}
	}
	return knackWords[tag]
}

// HeroTags lists the tags that the rules give heroes, for packs to filter by.
var HeroTags = []string{TagRanger, TagCompanion, TagGuest, TagFullyTrained, TagMagicBowShoot}

// HalvedSurvival is the counter by which a scenario halves the survival die.
const HalvedSurvival = "halved-survival"

// Balked is the counter that the test of nerve sets on a miss.
const Balked = "balked"
