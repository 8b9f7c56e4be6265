package company_test

import (
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

func TestGearChangesARangersStatsButIsAlreadyInACompanions(t *testing.T) {
	c, mira := rangerstest.WithMira(t, "heavy-armour", "shield")
	c.Shows(mira, catalog.Armour, "10/13")
	c.Shows(mira, catalog.Move, "6/5")
	bors := c.Hire("knight", "Bors")
	c.Hand(bors, "heavy-armour-blocking")
	c.Shows(bors, catalog.Armour, "13")
	c.Shows(bors, catalog.Move, "5")
	rangerstest.Same(t, "slots used and profile gear left", [2]int{c.Roster.Kit(bors).SlotsUsed(), len(c.Sheets.Hero(bors).Gear)}, [2]int{1, 2})
	rangerstest.Same(t, "swimming", stat.Value{Parts: c.Roster.Figures.SwimParts(c.Roster.Figures.New(bors))}.Effective(), -6)
}

func TestCompanionHaulsWhatItCannotUse(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	pip := c.Hire("recruit", "Pip")
	c.Hand(pip, "heavy-armour", "two-handed-weapon-magic")
	c.Shows(pip, catalog.Armour, "10")
	rangerstest.Same(t, "his weapon", c.Roster.Member(pip).MeleeWeapons()[0].Def, "hand-weapon")
	c.Refuses(rangerstest.HandOver(pip, "rope"), "2 of 2 item slots")
}

func TestAnimalsCarryNothingAndAreNeverUnarmed(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	dog := c.Hire("hound", "Fang")
	c.Refuses(rangerstest.HandOver(dog, "dagger-light"), "is an animal")
	rangerstest.Same(t, "its damage", c.Roster.Member(dog).MeleeWeapons()[0].Damage, 0)
}

func TestShieldBanCoversMagicVersionsAndProfileGear(t *testing.T) {
	c, mira := rangerstest.WithMira(t, "shield")
	c.Refuses(rangerstest.HandOver(mira, "two-handed-weapon-light"), "cannot carry both")
	c.Refuses(rangerstest.HandOver(c.Hire("savage", "Ulf"), "shield-blocking"), "cannot carry both")
}

func TestOneLightItemTakesNoSlot(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	pip := c.Hire("recruit", "Pip")
	c.Hand(pip, "rope", "rope", "hand-weapon-light")
	c.Refuses(rangerstest.HandOver(pip, "dagger-light"), "only one Light item")
}

func TestPouchHoldsTwoHerbsAndCannotBeDroppedIfTheyWouldNotFit(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	pip := c.Hire("recruit", "Pip")
	c.Hand(pip, "rope", "herb-pouch")
	c.Refuses(rangerstest.HandOver(pip, "potion-of-healing"), "no room")
	c.Hand(pip, "quickbeam-root", "anthalas")
	c.Refuses(rangerstest.HandOver(pip, "nightnock"), "no room")
	c.Refuses(camp.DropItem{From: "Pip", Item: "herb-pouch"}, "Empty it first")
}

func TestQuiverHoldsOneMagicArrowFree(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	c.Must(camp.Define{Item: &catalog.ItemDef{About: catalog.About{Name: "Star Arrow"}, Uses: 1, Ammo: &catalog.Ammo{Shoot: 3}}})
	tam := c.Hire("archer", "Tam")
	c.Hand(tam, "star arrow", "star arrow")
	rangerstest.Same(t, "slots used", c.Roster.Kit(tam).SlotsUsed(), 1)
}

func TestHouseRulesChangeSlots(t *testing.T) {
	c, mira := rangerstest.WithMira(t, "two-handed-weapon", "dagger", "throwing-knife")
	for want, rules := range map[int]camp.SetHouseRules{3: {}, 4: {"two_handed_two_slots": ruleset.On}, 2: {"first_knife_free": ruleset.On}} {
		c.Must(rules)
		rangerstest.Same(t, "slots used", c.Roster.Kit(mira).SlotsUsed(), want)
	}
}

func TestLastChargeMakesAWeaponOrdinaryAndDestroysAMagicItem(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	pip := c.Hire("recruit", "Pip")
	c.Hand(mira, "hand-weapon-blocking", "boots-of-soft-tread")
	c.Hand(pip, "hand-weapon-blocking")
	spend := func(h *company.Hero, item string) bool {
		usedUp, err := c.Roster.Kit(h).SpendUse(item)
		c.OK(err)
		return usedUp
	}
	rangerstest.Same(t, "used up", [4]bool{spend(mira, "boots-of-soft-tread"), spend(mira, "boots-of-soft-tread"), spend(mira, "hand-weapon-blocking"), spend(pip, "hand-weapon-blocking")},
		[4]bool{false, true, true, true})
	rangerstest.Same(t, "items left", [2]int{len(mira.Items), len(pip.Items)}, [2]int{1, 0})
	rangerstest.Same(t, "the ranger's weapon", mira.Items[0].Def, "hand-weapon")
}

func TestChargesTravelWithTheItem(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	pip := c.Hire("recruit", "Pip")
	c.Must(camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "Gloves of Climbing", Left: 2}},
		camp.MoveItem{From: "Mira", Item: "gloves-of-climbing", To: "store"}, camp.MoveItem{From: "Store", Item: "gloves-of-climbing", To: "Pip"})
	rangerstest.Same(t, "uses spent", c.Sheets.Hero(pip).Items[0].Spent, 3)
	c.Refuses(camp.SetUses{Hero: "Pip", Item: "gloves-of-climbing", Left: 6}, "from 0 to 5")
	c.Must(camp.SetUses{Hero: "Pip", Item: "gloves-of-climbing"})
	rangerstest.Same(t, "items left", len(pip.Items), 0)
}

func TestSpellRingOwesItsSpellAndIsGoneOnceCast(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Hand(mira, "spell-ring")
	c.Must(camp.Settle{Hero: "Mira", Kind: camp.OwedItemSpell, Choice: "smoke"})
	rangerstest.Same(t, "its name", c.Sheets.Hero(mira).Items[0].Name, "Spell Ring (Smoke)")
	_, err := c.Roster.Kit(mira).SpendHeldSpell("spell-ring", "heal")
	c.Refused(err, "does not hold Heal")
	_, err = c.Roster.Kit(mira).SpendHeldSpell("spell-ring", "smoke")
	c.OK(err)
	rangerstest.Same(t, "items left", len(mira.Items), 0)
}

func TestCloseCallTakesAllButBasicGear(t *testing.T) {
	c, mira := rangerstest.WithMira(t, "bow")
	c.Hand(mira, "hand-weapon-light", "anthalas")
	rangerstest.Same(t, "lost and kept", [2]int{len(c.Roster.Kit(mira).LoseNonBasicItems()), len(mira.Items)}, [2]int{2, 1})
}

func TestIdenticalItemsDoNotStackAndGiveNoRanks(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Hand(mira, "greyleaf-cloak", "greyleaf-cloak")
	c.Shows(mira, "stealth", "+0/+2")
}

func TestWeaponOfLastResort(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Hand(mira, "tool-kit")
	mira.AddGain("level 1", "armoury", 3)
	rangerstest.Same(t, "with Armoury +3 and a kit", c.Roster.Member(mira).MeleeWeapons()[0].Name, "Unarmed")
	c.Hand(mira, "throwing-knife")
	rangerstest.Same(t, "a throwing knife's damage", c.Roster.Member(mira).MeleeWeapons()[0].Damage, -2)
	mira.AddGain("level 5", "armoury", 1)
	rangerstest.Same(t, "with Armoury +4", c.Roster.Member(mira).MeleeWeapons()[0].Name, "Dagger")
}

func TestWeaponBonusCountsOnlyWhileWielded(t *testing.T) {
	c, mira := rangerstest.WithMira(t, "hand-weapon")
	c.Must(camp.Define{Item: &catalog.ItemDef{About: catalog.About{Name: "Oathblade"}, Base: "hand-weapon", Modifiers: []stat.Modifier{{To: catalog.Fight, By: 1}}}})
	c.Hand(mira, "oathblade")
	c.Shows(mira, catalog.Fight, "+2")
	rangerstest.Same(t, "the best weapon's bonus", c.Roster.Member(mira).MeleeWeapons()[0].Modifiers[0].By, 1)
}

func TestNoRunOfTradesOverfillsAHeroOrLosesAnItem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := rangerstest.NewCamp(t, 1)
		c.Must(camp.SetHouseRules{"two_handed_two_slots": ruleset.Switch(rapid.Bool().Draw(t, "two slots")), "first_knife_free": ruleset.Switch(rapid.Bool().Draw(t, "free knife"))})
		heroes := rapid.SampledFrom([]*company.Hero{c.Ranger(catalog.Build{Name: "Mira"}), c.Hire("tracker", "Tam"), c.Hire("knight", "Bors"), c.Hire("hound", "Fang")})
		items := rapid.SampledFrom([]string{"herb-pouch", "anthalas", "nightnock", "shield", "staff-magic", "two-handed-weapon-light", "dagger-light", "dagger", "light-armour", "heavy-armour-blocking", "rope"})
		held := 0
		for range 30 {
			from, item, to := heroes.Draw(t, "from"), items.Draw(t, "item"), heroes.Draw(t, "to")
			if c.Try(rangerstest.HandOver(from, item)) == nil {
				held++
			}
			if len(from.Items) > 0 {
				item = rapid.SampledFrom(from.Items).Draw(t, "moved").ID
			}
			rangerstest.Same(t, "the reason given beforehand", text.Reason(c.Camp.Supply.CanMove(from, item, to)), text.Reason(c.Try(camp.MoveItem{From: from.ID, Item: item, To: to.ID})))
		}
		for _, h := range c.Company.Heroes {
			c.OK(c.Roster.Kit(h).CheckLoad())
			held -= len(h.Items)
		}
		rangerstest.Same(t, "items unaccounted for", held, 0)
	})
}
