package transfer_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
)

// clock gives each file a later time than the last.
var clock atomic.Int64

func tick(c *rangerstest.Camp) { c.Visits.Locate(transfer.Occasion{Now: time.Unix(clock.Add(1), 0)}) }

func pack(c *rangerstest.Camp, name string) transfer.Traveller {
	c.T.Helper()
	tick(c)
	traveller, err := c.Visits.Pack(c.Named(name), transfer.Record{})
	c.OK(err)
	return traveller
}

func packsMira(c *rangerstest.Camp) transfer.Traveller { return pack(c, "Mira") }

func preview(c *rangerstest.Camp, t transfer.Traveller) sheet.Arrival {
	c.T.Helper()
	saved := c.Saved()
	arrival, err := c.Visits.Arrival(transfer.Arrive{Traveller: t})
	c.OK(err)
	rangerstest.Same(c.T, "the company after a preview", c.Saved(), saved)
	return arrival
}

// aVisit has Mira, with a half-used custom item, visiting Oren's campaign.
func aVisit(t *testing.T) (home, away *rangerstest.Camp) {
	home, away = rangerstest.NewCamp(t, 1), rangerstest.NewCamp(t, 2)
	home.Must(aVeteran(), cursedIdol(-1), camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "cursed idol", Left: 2}})
	away.Must(camp.CreateRanger{Build: catalog.Build{Name: "Oren"}}, transfer.Arrive{Traveller: packsMira(home)})
	return home, away
}

func TestVisitorArrivesExactlyAsHeLeft(t *testing.T) {
	home, away := aVisit(t)
	mira := away.Named("Mira")
	away.Shows(mira, catalog.Will, "+5/+4")
	rangerstest.Same(t, "the idol's spent uses and the band", [2]int{mira.Items[2].Spent, len(away.Company.Band(mira))}, [2]int{1, 1})
	rangerstest.Same(t, "visiting", mira.IsVisitor(), true)
	rangerstest.Same(t, "changes at home", len(preview(home, packsMira(away)).Changes), 0)
}

func TestChangesOnBothSidesAddUpUnasked(t *testing.T) {
	home, away := aVisit(t)
	home.Named("Mira").EarnXP(10)
	away.Named("Mira").EarnXP(30)
	home.Named("Tam").Progress++
	away.Named("Tam").Progress += 2
	home.Must(camp.SetUses{Hero: "Mira", Item: "custom-cursed-idol", Left: 1}, camp.SetNotes{Hero: "Tam", Text: "Limps"})
	away.Must(camp.Rename{Hero: "Tam", Name: "Old Tam"}, camp.Amend{Hero: "Mira", Injury: away.Catalog.InjuryAt(1).ID},
		camp.SetUses{Hero: "Mira", Item: "custom-cursed-idol", Left: 1})
	injuries := len(home.Named("Mira").Injuries)
	home.Must(transfer.Arrive{Traveller: packsMira(away)})
	mira, tam := home.Named("Mira"), home.Named("Old Tam")
	rangerstest.Same(t, "XP, progression and injuries", [3]int{mira.XP, tam.Progress, len(mira.Injuries)}, [3]int{100, 15, injuries + 1})
	rangerstest.Same(t, "Tam's notes", tam.Notes, "Limps")
	rangerstest.Same(t, "the idol, with a last use spent in each place", mira.Item("custom-cursed-idol"), nil)
	home.Must(transfer.Arrive{Traveller: packsMira(away), Copy: true})
	rangerstest.Same(t, "a copy's XP", home.Named("Mira 2").XP, 90)
}

func TestOnlyATrueClashIsAskedAbout(t *testing.T) {
	home, away := aVisit(t)
	home.Must(camp.SetNotes{Hero: "Mira", Text: "Owes Oren"}, camp.Rename{Hero: "Tam", Name: "Tom"}, camp.MoveItem{From: "Mira", Item: "custom-cursed-idol", To: "store"})
	away.Must(camp.SetNotes{Hero: "Mira", Text: "Paid Oren"}, camp.Rename{Hero: "Tam", Name: "Tom"}, camp.MoveItem{From: "Mira", Item: "custom-cursed-idol", To: "Oren"})
	back := packsMira(away)
	rangerstest.Same(t, "the clashes", fmt.Sprint(preview(home, back).Clashes),
		"[{Where Cursed Idol is in the store given to a hero outside the band} {Mira's notes Owes Oren Paid Oren}]")
	home.Refuses(transfer.Arrive{Traveller: back}, `2. Mira's notes. Here: "Owes Oren". In the file: "Paid Oren".`)
	home.Refuses(transfer.Arrive{Traveller: back, Keep: []transfer.Side{"mine"}}, `not by "mine"`)
	home.Must(transfer.Arrive{Traveller: back, Keep: []transfer.Side{transfer.Here, transfer.File}})
	rangerstest.Same(t, "the notes", home.Named("Mira").Notes, "Paid Oren")
	away.Must(transfer.Arrive{Traveller: packsMira(home)})
	rangerstest.Same(t, "idols at home and away", [2]int{len(home.Company.Store), len(away.Named("Oren").Items)}, [2]int{1, 0})
}

func TestAnItemUsedUpAbroadIsGoneFromTheStoreThoughASecondFileCameFirst(t *testing.T) {
	home, away := aVisit(t)
	home.Must(camp.MoveItem{From: "Mira", Item: "custom-cursed-idol", To: "store"})
	away.Must(camp.SetUses{Hero: "Mira", Item: "custom-cursed-idol"}, transfer.Arrive{Traveller: packsMira(home)})
	home.Must(transfer.Arrive{Traveller: packsMira(away)})
	rangerstest.Same(t, "the store", len(home.Company.Store), 0)
}

func TestACampaignThatHasNotHeardOfAnItemDoesNotLoseIt(t *testing.T) {
	home, second := aVisit(t)
	third := rangerstest.NewCamp(t, 3)
	send := func(from, to *rangerstest.Camp) { to.Must(transfer.Arrive{Traveller: packsMira(from)}) }
	home.Must(camp.MoveItem{From: "Mira", Item: "custom-cursed-idol", To: "store"})
	send(home, second)
	send(home, third)
	send(second, third)
	send(third, home)
	rangerstest.Same(t, "the store", items(home, "store")[0], "Cursed Idol@store")
}

func TestALevelTakenTwiceTeachesOnePower(t *testing.T) {
	home, away := aVisit(t)
	spells := len(home.Named("Mira").Spells)
	for c, spell := range map[*rangerstest.Camp]string{home: "smoke", away: "heal"} {
		c.Named("Mira").Level++
		c.OK(c.Roster.Advancement(c.Named("Mira")).Learn(spell))
	}
	rangerstest.Same(t, "clashes", len(preview(home, packsMira(away)).Clashes), 1)
	home.Must(transfer.Arrive{Traveller: packsMira(away), Keep: []transfer.Side{transfer.File}})
	rangerstest.Same(t, "new spells", fmt.Sprint(home.Named("Mira").Spells[spells:]), "[heal]")
}

func TestACompanionWhoDiesAbroadLeavesWhatHeWasGivenAtHome(t *testing.T) {
	home, away := aVisit(t)
	home.Must(camp.MoveItem{From: "Mira", Item: "custom-cursed-idol", To: "Tam"})
	away.Named("Tam").Standing, away.Named("Tam").Items = company.Dead, nil
	home.Must(transfer.Arrive{Traveller: packsMira(away)})
	rangerstest.Same(t, "Tam", home.Named("Tam").Standing, company.Dead)
	rangerstest.Same(t, "the store", fmt.Sprint(items(home, "store")[0]), "Cursed Idol@store")
}

func TestCompanionsHiredOrDismissedOnEitherSideStaySo(t *testing.T) {
	home, away := aVisit(t)
	home.Hire("recruit", "Bo")
	away.Must(camp.Dismiss{Hero: "Tam"})
	away.Hire("recruit", "Bo")
	away.Must(camp.Dismiss{Hero: "Mira"})
	home.Must(transfer.Arrive{Traveller: packsMira(away)})
	band := home.Company.Followers(home.Named("Mira"))
	rangerstest.Same(t, "the band", fmt.Sprint(len(band), band[0].Name, band[1].Name), "2BoBo 2")
}

func TestVisitorWhoWentHomeReturnsAsTheSameHero(t *testing.T) {
	home, away := aVisit(t)
	id := away.Named("Tam").ID
	away.Must(camp.Dismiss{Hero: "Mira"})
	rangerstest.Same(t, "rangers, the fallen and the store", [3]int{len(away.Company.Rangers()), len(away.Company.Fallen()), len(away.Company.Store)}, [3]int{1, 0, 0})
	away.Must(transfer.Arrive{Traveller: packsMira(home)})
	rangerstest.Same(t, "Tam's id", away.Company.Band(away.Named("Mira"))[0].ID, id)
}

func TestClashingCustomItemsBothSurvive(t *testing.T) {
	home, _ := aVisit(t)
	away := rangerstest.NewCamp(t, 3)
	oren := away.Ranger(catalog.Build{Name: "Oren"})
	away.Must(cursedIdol(-3), rangerstest.HandOver(oren, "cursed idol"), transfer.Arrive{Traveller: packsMira(home)})
	away.Shows(oren, catalog.Will, "+4/+1")
	away.Shows(away.Named("Mira"), catalog.Will, "+5/+4")
	home.Must(transfer.Arrive{Traveller: packsMira(away)})
	rangerstest.Same(t, "custom items at home", len(home.Company.Custom.Items), 1)
}

func TestDamagedTravellerIsRefused(t *testing.T) {
	home, _ := aVisit(t)
	for words, damage := range map[string]func(*transfer.Traveller){
		"who is who":       func(t *transfer.Traveller) { t.Companions[0].Mark = "" },
		"level must be":    func(t *transfer.Traveller) { t.Ranger.Level = -1 },
		"Rewards must be":  func(t *transfer.Traveller) { t.Companions[0].Rewards = -1 },
		"Install the pack": func(t *transfer.Traveller) { t.Custom = catalog.Section{} },
		"cannot join":      func(t *transfer.Traveller) { t.Ranger.Standing = company.Dead },
	} {
		traveller := packsMira(home)
		damage(&traveller)
		rangerstest.NewCamp(t, 3).Refuses(transfer.Arrive{Traveller: traveller}, words)
	}
}

func TestCustomCompanionBringsItsCustomGear(t *testing.T) {
	home, _ := rangerstest.WithMira(t)
	home.Must(camp.Define{Item: &catalog.ItemDef{About: catalog.About{Name: "Pike"}, Melee: &catalog.Melee{Damage: 1}}},
		camp.Define{Companion: &catalog.Profile{About: catalog.About{Name: "Pikeman"}, Stats: map[string]float64{catalog.Health: 10}, Gear: []string{"custom-pike"}}},
		camp.Recruit{Type: "pikeman"})
	away := rangerstest.NewCamp(t, 2)
	away.Must(transfer.Arrive{Traveller: packsMira(home)})
	rangerstest.Same(t, "the pike's damage", away.Roster.Member(away.Named("pikeman")).MeleeWeapons()[0].Damage, 1)
}

func TestANewcomerIsToldThatHeSitsOutAMissionUnderWay(t *testing.T) {
	home, away := rangerstest.NewCamp(t, 1), rangerstest.NewCamp(t, 2)
	home.Must(aVeteran())
	away.Must(camp.CreateRanger{Build: catalog.Build{Name: "Oren"}})
	for _, away.Company.OnMission = range []bool{false, true} {
		summary := preview(away, packsMira(home)).Summary
		rangerstest.Same(t, summary, strings.Contains(summary, "sits out"), away.Company.OnMission)
	}
}
