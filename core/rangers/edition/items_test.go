package edition_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
)

func TestAFocusingCrystalAddsTwoToWillTargets(t *testing.T) {
	for spell, target := range map[string]string{"hold-creature": "18", "lure": "18", "slow": "20", "weakness": "20"} {
		later(t, "focusing-crystal", spell).face().use(spell, gnoll).asks(target)
	}
	p := later(t, "focusing-crystal", "caltrops").face().use("caltrops")
	p.Try("later-caltrops", "", gnoll)
	p.asks("14")
}

func TestAHolyIconHealsSix(t *testing.T) {
	p := later(t, "holy-icon", "heal").face()
	p.attack(play.Attack{Attacker: gnoll, Target: "Mira"}, 18, 2)
	p.health("Mira", 8)
	p.use("heal", "Mira").health("Mira", 14)
}

func TestAHolyIconHealsSixAfterAGameOnPaper(t *testing.T) {
	p := later(t, "holy-icon", "heal")
	p.Do(play.Record{GameChoice: play.GameChoice{Scenario: "the-gatehouse", Anyway: true}, Health: map[string]int{"Mira": 3}})
	p.reaches("unused healing")
	is(t, "offered", p.offers("Mira's Heal on Mira: +6"), true)
}

func TestAHolyIconMakesBurningLightPlusFourAndShieldOfLightMinusFour(t *testing.T) {
	later(t, "holy-icon", "burning-light").face().use("burning-light", zombie, "12 2").health(zombie, 2)
	for item, want := range map[string]int{"holy-icon": 6, "rope": 5} {
		p := later(t, item, "shield-of-light").face("gnoll-archer").use("shield-of-light", "Wil")
		p.attack(play.Attack{Attacker: "Gnoll Archer 1", Target: "Wil", Shot: true}, 16, 2) // +2, against Armour 10
		p.health("Wil", want)
	}
}

func TestAWandAddsOneToSpellShotsOnly(t *testing.T) {
	later(t, "wand", "fireball").face().use("fireball", gnoll, "10 2").health(gnoll, 7)             // +4
	later(t, "wand", "burning-light").face().use("burning-light", zombie, "10 2").health(zombie, 4) // +4
	later(t, "wand", "magic-bolt").face().use("magic-bolt", gnoll, "10 2").health(gnoll, 5)         // +6
	later(t, "wand", "swat").face("giant-fly").use("swat", "1 3").health("Giant Fly 1", 1)          // +9
	p := later(t, "wand", "burning-mark").face().use("burning-mark")
	p.Try("burning-mark", "", gnoll, "10 2") // +6
	p.health(gnoll, 5)
	p.attack(play.Attack{Attacker: "Mira", Target: gnoll2, Shot: true}, 12, 2) // her bow stays +1
	p.health(gnoll2, 8)
}

func (p party) book() string { return strings.Join(p.hero("Mira").Item("spellbook").Spells, ",") }

func TestASpellbookKeepsOneUncastSpellForOneCast(t *testing.T) {
	p := later(t, "spellbook", "glow", "armour").face().use("glow", gnoll)
	p.Do(table.EndGame{})
	p.Answer("End the game?=end")
	p.reaches("Spellbook")
	is(t, "a spell that was cast", p.offers("Glow"), false)
	p.Answer("armour")
	p.Settle()
	p.face().finish() // it stays until it is wanted
	is(t, "kept", p.book(), "armour")
	is(t, "on the sheet", p.View().Bands()[0].Leader.Items[3].Name, "Spellbook (Armour)")

	p.face().use(p.hero("Mira").Item("spellbook").ID+":armour", "Wil").stat("Wil", "armour", 12)
	is(t, "once cast", p.book(), "")
	p.EndTurn()
	p.use("armour", "Mira").stat("Mira", "armour", 12) // her own copy is apart from it
}

func TestASpellbookFillsAndEmptiesOnPaper(t *testing.T) {
	p := later(t, "spellbook", "glow", "armour")
	for _, game := range []struct {
		cast    string
		answers []string
		want    string
	}{{"", []string{"glow"}, "glow"}, {"", nil, "glow"}, {"glow", []string{"armour"}, "armour"}, {"armour", []string{"Nothing"}, ""}} {
		record := play.Record{GameChoice: play.GameChoice{Title: "On paper"}}
		if game.cast != "" {
			record.Spent = map[string]map[string]int{"Mira": {p.hero("Mira").Item("spellbook").ID + ":" + game.cast: 1}}
		}
		p.Do(record)
		p.Answer(game.answers...)
		p.Settle()
		is(t, "the book", p.book(), game.want)
	}
}

func withStaff(t *testing.T) party {
	p := empty(t, "later")
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: "Mira", Spells: []string{"caltrops"}, Items: []string{"wizards-staff"}}})
	return p.face("shadow-knight")
}

func TestAWizardsStaffBuysWillWithHealthAfterTheDie(t *testing.T) {
	p := withStaff(t).use("caltrops")
	p.Try("later-caltrops", "", "Mira", "5", "Wizard") // 9 against 12
	p.health("Mira", 18-2-3)
	p.told("Mira stops, and", false)
}

func TestAWizardsStaffIsAStaffThatOneHealthMakesMagicForATurn(t *testing.T) {
	const knight = "Shadow Knight 1"
	p := withStaff(t).use("wizards-staff")
	p.health("Mira", 17)
	p.attack(play.Attack{Attacker: "Mira", Target: knight, Engaged: true}, 15, 2) // 17 - 1 against 12
	p.health(knight, 10)
	p.EndTurn()
	p.attack(play.Attack{Attacker: "Mira", Target: knight, Engaged: true}, 15, 2) // halved
	p.health(knight, 8)
}

func TestANewRangerFillsFiveSlotsWithOneCasterItemAtMost(t *testing.T) {
	for kit, refusal := range map[string]string{
		"two-handed-weapon bow quiver wand dagger":                 "",
		"hand-weapon shield bow quiver rope throwing-knife":        "",
		"two-handed-weapon bow quiver light-armour rope":           "at most 5 slots",
		"hand-weapon shield bow quiver rope dagger throwing-knife": "at most 5 slots",
		"wand holy-icon":       "has chosen Wand",
		"wizards-staff shield": "cannot carry both",
		"fate-stone":           "basic equipment only",
	} {
		p, create := empty(t, "later"), camp.CreateRanger{Build: catalog.Build{Name: "Mira", Items: strings.Fields(kit)}}
		if refusal != "" {
			p.Refused(create, refusal)
			continue
		}
		p.Do(create)
		is(t, kit, p.View().Bands()[0].Leader.SlotsUsed, 5)
	}
}

func TestRebuildingSwapsTheCasterItem(t *testing.T) {
	p := later(t, "wand")
	build, err := p.Rangers().Camp.Builder.Reopen(p.hero("Mira"))
	is(t, "reopened", err, nil)
	p.Do(camp.RebuildRanger{Build: build.Without(catalog.PartItem, "wand").With(catalog.PartItem, "holy-icon")})
	is(t, "items", len(p.hero("Mira").Items), 4)
	is(t, "the icon", p.hero("Mira").Item("holy-icon") != nil, true)
}

func TestSlotsOfFinds(t *testing.T) {
	for _, c := range []struct {
		hero, item string
		slots      int
	}{{"Mira", "two-handed-weapon-magic", 3 + 2}, {"Mira", "two-handed-weapon-light", 3}, {"Wil", "dagger", 1}} {
		p := later(t)
		p.Do(camp.AddItem{To: c.hero, PaperItem: company.PaperItem{Item: c.item}})
		is(t, c.item, p.Rangers().Roster.Kit(p.hero(c.hero)).SlotsUsed(), c.slots)
	}
}

func TestAMagicBowGivesShoot(t *testing.T) {
	p := later(t)
	p.Do(camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "bow-magic"}})
	p.face().use("bow-magic")
	p.attack(play.Attack{Attacker: "Mira", Target: gnoll, Shot: true, Weapon: "bow-magic"}, 12, 2)
	p.health(gnoll, 7)
}

func TestTheListOfTargetsCountsTheFocusingCrystal(t *testing.T) {
	// A gnoll fighter's Will is +0, so 18 is three faces in twenty, and 16 is five.
	for item, want := range map[string]string{"focusing-crystal": "Will 18+, 15%", "rope": "Will 16+, 25%"} {
		asked := later(t, item, "hold-creature").face().use("hold-creature").prompt()
		is(t, "with a "+item, asked.Text+", "+asked.Options[0].Odds.String(), want)
	}
}
