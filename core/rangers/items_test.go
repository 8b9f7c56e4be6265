package rangers

import (
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/stat"
)

func TestGearChangesARangersStatsButIsAlreadyInACompanions(t *testing.T) {
	c, mira := campWithMira(t, "heavy-armour", "shield")
	c.shows(mira, Armour, "10/13")
	c.shows(mira, Move, "6/5")
	bors := c.hire("knight", "Bors")
	c.hand(bors, "heavy-armour-blocking")
	c.shows(bors, Armour, "13")
	c.shows(bors, Move, "5")
	same(t, "slots used and profile gear left", [2]int{c.SlotsUsed(bors), len(c.FigureSheet(bors).Gear)}, [2]int{1, 2})
	same(t, "swimming", stat.Value{Parts: c.SwimParts(bors)}.Effective(), -6)
}

func TestCompanionHaulsWhatItCannotUse(t *testing.T) {
	c, _ := campWithMira(t)
	pip := c.hire("recruit", "Pip")
	c.hand(pip, "heavy-armour", "two-handed-weapon-magic")
	c.shows(pip, Armour, "10")
	same(t, "his weapon", c.MeleeWeapons(pip)[0].Def, "hand-weapon")
	c.refuses(handOver(pip, "rope"), "2 of 2 item slots")
}

func TestAnimalsCarryNothingAndAreNeverUnarmed(t *testing.T) {
	c, _ := campWithMira(t)
	dog := c.hire("hound", "Fang")
	c.refuses(handOver(dog, "dagger-light"), "is an animal")
	same(t, "its damage", c.MeleeWeapons(dog)[0].Damage, 0)
}

func TestShieldBanCoversMagicVersionsAndProfileGear(t *testing.T) {
	c, mira := campWithMira(t, "shield")
	c.refuses(handOver(mira, "two-handed-weapon-light"), "cannot carry both")
	c.refuses(handOver(c.hire("savage", "Ulf"), "shield-blocking"), "cannot carry both")
}

func TestOneLightItemTakesNoSlot(t *testing.T) {
	c, _ := campWithMira(t)
	pip := c.hire("recruit", "Pip")
	c.hand(pip, "rope", "rope", "hand-weapon-light")
	c.refuses(handOver(pip, "dagger-light"), "only one Light item")
}

func TestPouchHoldsTwoHerbsAndCannotBeDroppedIfTheyWouldNotFit(t *testing.T) {
	c, _ := campWithMira(t)
	pip := c.hire("recruit", "Pip")
	c.hand(pip, "rope", "herb-pouch")
	c.refuses(handOver(pip, "potion-of-healing"), "no room")
	c.hand(pip, "quickbeam-root", "anthalas")
	c.refuses(handOver(pip, "nightnock"), "no room")
	c.refuses(DropItem{From: "Pip", Item: "herb-pouch"}, "Empty it first")
}

func TestQuiverHoldsOneMagicArrowFree(t *testing.T) {
	c, _ := campWithMira(t)
	c.must(Define{Item: &ItemDef{About: About{Name: "Star Arrow"}, Uses: 1, Ammo: &Ammo{Shoot: 3}}})
	tam := c.hire("archer", "Tam")
	c.hand(tam, "star arrow", "star arrow")
	same(t, "slots used", c.SlotsUsed(tam), 1)
}

func TestHouseRulesChangeSlots(t *testing.T) {
	c, mira := campWithMira(t, "two-handed-weapon", "dagger", "throwing-knife")
	for rules, want := range map[HouseRules]int{{}: 3, {TwoHandedTwoSlots: true}: 4, {FirstKnifeFree: true}: 2} {
		c.must(SetHouseRules{rules})
		same(t, "slots used", c.SlotsUsed(mira), want)
	}
}

func TestLastChargeMakesAWeaponOrdinaryAndDestroysAMagicItem(t *testing.T) {
	c, mira := campWithMira(t)
	pip := c.hire("recruit", "Pip")
	c.hand(mira, "hand-weapon-blocking", "boots-of-soft-tread")
	c.hand(pip, "hand-weapon-blocking")
	spend := func(h *Hero, item string) bool {
		usedUp, err := c.SpendUse(h, item)
		c.ok(err)
		return usedUp
	}
	same(t, "used up", [4]bool{spend(mira, "boots-of-soft-tread"), spend(mira, "boots-of-soft-tread"), spend(mira, "hand-weapon-blocking"), spend(pip, "hand-weapon-blocking")},
		[4]bool{false, true, true, true})
	same(t, "items left", [2]int{len(mira.Items), len(pip.Items)}, [2]int{1, 0})
	same(t, "the ranger's weapon", mira.Items[0].Def, "hand-weapon")
}

func TestChargesTravelWithTheItem(t *testing.T) {
	c, _ := campWithMira(t)
	pip := c.hire("recruit", "Pip")
	c.must(AddItem{To: "Mira", PaperItem: PaperItem{Item: "Gloves of Climbing", Left: 2}},
		MoveItem{From: "Mira", Item: "gloves-of-climbing", To: "store"}, MoveItem{From: "Store", Item: "gloves-of-climbing", To: "Pip"})
	same(t, "uses spent", c.FigureSheet(pip).Items[0].Spent, 3)
	c.refuses(SetUses{Hero: "Pip", Item: "gloves-of-climbing", Left: 6}, "from 0 to 5")
	c.must(SetUses{Hero: "Pip", Item: "gloves-of-climbing"})
	same(t, "items left", len(pip.Items), 0)
}

func TestSpellRingOwesItsSpellAndIsGoneOnceCast(t *testing.T) {
	c, mira := campWithMira(t)
	c.hand(mira, "spell-ring")
	c.must(Settle{Hero: "Mira", Kind: OwedItemSpell, Choice: "smoke"})
	same(t, "its name", c.FigureSheet(mira).Items[0].Name, "Spell Ring (Smoke)")
	_, err := c.SpendHeldSpell(mira, "spell-ring", "heal")
	c.refused(err, "does not hold Heal")
	_, err = c.SpendHeldSpell(mira, "spell-ring", "smoke")
	c.ok(err)
	same(t, "items left", len(mira.Items), 0)
}

func TestCloseCallTakesAllButBasicGear(t *testing.T) {
	c, mira := campWithMira(t, "bow")
	c.hand(mira, "hand-weapon-light", "anthalas")
	same(t, "lost and kept", [2]int{len(c.LoseNonBasicItems(mira)), len(mira.Items)}, [2]int{2, 1})
}

func TestIdenticalItemsDoNotStackAndGiveNoRanks(t *testing.T) {
	c, mira := campWithMira(t)
	c.hand(mira, "greyleaf-cloak", "greyleaf-cloak")
	c.shows(mira, "stealth", "+0/+2")
}

func TestWeaponOfLastResort(t *testing.T) {
	c, mira := campWithMira(t)
	c.hand(mira, "tool-kit")
	mira.AddGain("level 1", "armoury", 3)
	same(t, "with Armoury +3 and a kit", c.MeleeWeapons(mira)[0].Name, "Unarmed")
	c.hand(mira, "throwing-knife")
	same(t, "a throwing knife's damage", c.MeleeWeapons(mira)[0].Damage, -2)
	mira.AddGain("level 5", "armoury", 1)
	same(t, "with Armoury +4", c.MeleeWeapons(mira)[0].Name, "Dagger")
}

func TestWeaponBonusCountsOnlyWhileWielded(t *testing.T) {
	c, mira := campWithMira(t, "hand-weapon")
	c.must(Define{Item: &ItemDef{About: About{Name: "Oathblade"}, Base: "hand-weapon", Modifiers: []stat.Modifier{{To: Fight, By: 1}}}})
	c.hand(mira, "oathblade")
	c.shows(mira, Fight, "+2")
	same(t, "the best weapon's bonus", c.MeleeWeapons(mira)[0].Modifiers[0].By, 1)
}

func TestNoRunOfTradesOverfillsAHeroOrLosesAnItem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := newCamp(t, 1)
		c.must(SetHouseRules{HouseRules{TwoHandedTwoSlots: rapid.Bool().Draw(t, "two slots"), FirstKnifeFree: rapid.Bool().Draw(t, "free knife")}})
		heroes := rapid.SampledFrom([]*Hero{c.ranger(Build{Name: "Mira"}), c.hire("tracker", "Tam"), c.hire("knight", "Bors"), c.hire("hound", "Fang")})
		items := rapid.SampledFrom([]string{"herb-pouch", "anthalas", "nightnock", "shield", "staff-magic", "two-handed-weapon-light", "dagger-light", "dagger", "light-armour", "heavy-armour-blocking", "rope"})
		held := 0
		for range 30 {
			from, item, to := heroes.Draw(t, "from"), items.Draw(t, "item"), heroes.Draw(t, "to")
			if c.try(handOver(from, item)) == nil {
				held++
			}
			if len(from.Items) > 0 {
				item = rapid.SampledFrom(from.Items).Draw(t, "moved").ID
			}
			same(t, "the reason given beforehand", reason(c.CanMove(from, item, to)), reason(c.try(MoveItem{From: from.ID, Item: item, To: to.ID})))
		}
		for _, h := range c.Company.Heroes {
			c.ok(c.checkLoad(h))
			held -= len(h.Items)
		}
		same(t, "items unaccounted for", held, 0)
	})
}
