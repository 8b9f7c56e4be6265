package rangers

import (
	"strings"
	"testing"
)

func (c *camp) packsMira() Traveller {
	c.t.Helper()
	traveller, err := c.Traveller(c.named("Mira"))
	c.ok(err)
	return traveller
}

func (c *camp) expects(t Traveller, words string, loses bool) {
	c.t.Helper()
	arrival, err := c.Arrival(t)
	c.ok(err)
	if !strings.Contains(arrival.Summary, words) || arrival.Loses != loses {
		c.t.Fatalf("got %q (loses: %v), want %q (loses: %v)", arrival.Summary, arrival.Loses, words, loses)
	}
}

// aVisit has Mira, with a half-used custom item, visiting Oren's campaign.
func aVisit(t *testing.T) (home, away *camp) {
	home, away = newCamp(t, 1), newCamp(t, 2)
	home.must(aVeteran(), cursedIdol(-1), AddItem{To: "Mira", PaperItem: PaperItem{Item: "cursed idol", Left: 2}})
	away.must(CreateRanger{Build{Name: "Oren"}}, Arrive{Traveller: home.packsMira()})
	return home, away
}

func TestVisitorArrivesExactlyAsHeLeft(t *testing.T) {
	home, away := aVisit(t)
	mira := away.named("Mira")
	away.shows(mira, Will, "+5/+4")
	same(t, "the idol's spent uses and the band", [2]int{mira.Items[2].Spent, len(away.Company.Band(mira))}, [2]int{1, 1})
	same(t, "visiting", mira.IsVisitor(), true)
	home.expects(away.packsMira(), "exactly as in this file", false)
}

func TestGainsComeHomeOnceHoweverOftenImported(t *testing.T) {
	home, away := aVisit(t)
	away.named("Mira").EarnXP(30)
	away.named("Tam").Progress++
	back, tam := away.packsMira(), home.named("Tam")
	home.expects(back, "loses nothing", false)
	home.refuses(Arrive{Traveller: back}, "Choose whether to replace")
	home.must(Arrive{Traveller: back, Replace: true}, Arrive{Traveller: back, Replace: true})
	mira := home.named("Mira")
	same(t, "XP, progression, heroes and custom items", [4]int{mira.XP, tam.Progress, len(home.Company.Heroes), len(home.Company.Custom.Items)}, [4]int{90, 13, 2, 1})
	same(t, "visiting", mira.IsVisitor(), false)
	mira.EarnXP(5)
	home.expects(back, "imported before", true)
	away.expects(home.packsMira(), "loses nothing", false)
}

func TestChangesOnBothSidesAreFlagged(t *testing.T) {
	home, away := aVisit(t)
	home.named("Mira").EarnXP(10)
	away.named("Mira").EarnXP(30)
	home.expects(away.packsMira(), "has changed here too", true)
	home.must(Arrive{Traveller: away.packsMira(), Copy: true})
	same(t, "XP of the two", [2]int{home.named("Mira").XP, home.named("Mira 2").XP}, [2]int{70, 90})
}

func TestADeathAbroadComesHome(t *testing.T) {
	home, away := aVisit(t)
	away.named("Tam").Standing = Dead
	arrival, err := home.Arrival(away.packsMira())
	home.ok(err)
	same(t, "the changes", strings.Join(arrival.Changes, "; "), "Tam is dead")
	home.must(Arrive{Traveller: away.packsMira(), Replace: true})
	same(t, "Tam", home.named("Tam").Standing, Dead)
}

func TestVisitorWhoWentHomeReturnsAsTheSameHero(t *testing.T) {
	home, away := aVisit(t)
	id := away.named("Tam").ID
	away.must(Dismiss{"Mira"})
	same(t, "rangers, the fallen and the store", [3]int{len(away.Company.Rangers()), len(away.Company.Fallen()), len(away.Company.Store)}, [3]int{1, 0, 0})
	away.must(Arrive{Traveller: home.packsMira()})
	same(t, "Tam's id", away.Company.Band(away.named("Mira"))[0].ID, id)
}

func TestClashingCustomItemsBothSurvive(t *testing.T) {
	home, _ := aVisit(t)
	away := newCamp(t, 3)
	oren := away.ranger(Build{Name: "Oren"})
	away.must(cursedIdol(-3), handOver(oren, "cursed idol"), Arrive{Traveller: home.packsMira()})
	away.shows(oren, Will, "+4/+1")
	away.shows(away.named("Mira"), Will, "+5/+4")
	home.must(Arrive{Traveller: away.packsMira(), Replace: true})
	same(t, "custom items at home", len(home.Company.Custom.Items), 1)
}

func TestDamagedTravellerIsRefused(t *testing.T) {
	home, _ := aVisit(t)
	for words, damage := range map[string]func(*Traveller){
		"who is who":       func(t *Traveller) { t.Companions[0].Passport = nil },
		"level must be":    func(t *Traveller) { t.Ranger.Level = -1 },
		"Rewards must be":  func(t *Traveller) { t.Companions[0].Rewards = -1 },
		"Install the pack": func(t *Traveller) { t.Custom = Section{} },
		"cannot join":      func(t *Traveller) { t.Ranger.Standing = Dead },
	} {
		traveller := home.packsMira()
		damage(&traveller)
		newCamp(t, 3).refuses(Arrive{Traveller: traveller}, words)
	}
}

func TestCustomCompanionBringsItsCustomGear(t *testing.T) {
	home, _ := campWithMira(t)
	home.must(Define{Item: &ItemDef{About: About{Name: "Pike"}, Melee: &Melee{Damage: 1}}},
		Define{Companion: &Profile{About: About{Name: "Pikeman"}, Stats: map[string]float64{Health: 10}, Gear: []string{"custom-pike"}}},
		Recruit{Type: "pikeman"})
	away := newCamp(t, 2)
	away.must(Arrive{Traveller: home.packsMira()})
	same(t, "the pike's damage", away.MeleeWeapons(away.named("pikeman"))[0].Damage, 1)
}
