package rangers

import (
	"fmt"
	"testing"
)

func TestBandSheetSeparatesFollowersFromReserves(t *testing.T) {
	c, mira := campWithMira(t)
	c.hire("rogue", "Wren")
	c.hire("knight", "Bors")
	c.must(SendToReserve{"Bors"}, SetNotes{Hero: "Wren", Text: "Owes *everyone* 5%"})
	band := c.BandSheet(mira)
	wren := band.Followers[0]
	same(t, "recruitment", band.Facts[0].Value, "20 of 100")
	same(t, "the reserve", band.Reserves[0].Caption(), "Knight, In reserve")
	same(t, "skills of the ranger and the rogue", [2]int{len(band.Leader.Skills), len(wren.Skills)}, [2]int{15, 5})
	same(t, "notes", wren.Notes, "Owes *everyone* 5%")
}

func TestCreatureCardShowsItsTraitsAndLeavesOutStatsItLacks(t *testing.T) {
	c := newCamp(t, 1).Catalog
	golem := c.ProfileSheet(c.Profile("flesh-golem"))
	same(t, "the golem", fmt.Sprint(golem.Stats, golem.Traits[0].Name, " ", golem.Traits[1].Name), "[5 +4 +0 10 +0 16]Undead Horrific (TN8)")
	same(t, "terms in a darkroot body's Move", len(c.ProfileSheet(c.Profile("darkroot-body")).Stats[0].Parts), 0)
}

func TestCreaturesFightWithTheirGear(t *testing.T) {
	c := newCamp(t, 1).Catalog
	melee := func(id string) int { return c.CreatureMelee(c.Profile(id)).Damage }
	reach := func(id string) int { return c.CreatureMissiles(c.Profile(id))[0].Range }
	same(t, "damage", [3]int{melee("troll"), melee("gnoll-archer"), melee("wolf")}, [3]int{2, -1, 0})
	same(t, "range", [2]int{reach("gnoll-archer"), reach("ghoul-flinger")}, [2]int{24, 10})
}

func TestDestinationsSayWhoCannotTakeAnItem(t *testing.T) {
	c, mira := campWithMira(t, "bow")
	c.hire("hound", "Fang")
	c.hire("recruit", "Pip")
	places := c.Destinations(mira, "bow")
	same(t, "the hound", places[0].Why, "Fang is an animal and cannot carry items.")
	same(t, "the recruit", places[1].Why+places[1].Detail, "Pip can carry Bow but is not trained to use it.")
	same(t, "the last place", places[2].ID, StoreID)
}

func TestBlankSheetHasRoomForEverySkillAndNoNumbers(t *testing.T) {
	leader := newCamp(t, 1).BlankSheet().Leader
	same(t, "skills, slots and terms in Move", [3]int{len(leader.Skills), leader.Slots, len(leader.Stats[0].Parts)}, [3]int{15, 6, 0})
}
