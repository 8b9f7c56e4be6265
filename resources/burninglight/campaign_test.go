package burninglight_test

import (
	"slices"
	"testing"

	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

type health = map[string]int

func TestAWholeCampaignPaysAndHealsAsTheBookSays(t *testing.T) {
	p := newParty(t)
	for _, play := range []func(party){
		playGatehouse, playChapel, playCourtyard, playLibrary, playHerbStore, playHospital, playQuarters, playDormitory, playShowdown,
	} {
		play(p)
	}
}

func playGatehouse(p party) {
	p.begin(gatehouse)
	p.Try("first-guard", "Mira", "Perception=12")
	p.Try("second-guard", "Mira", "Survival=18")
	p.Try("messenger", "Tam", "Perception=8")
	p.Try("side-door", "Mira", "Pick Lock=9")
	p.Try("side-door", "Mira", "Pick Lock=10", "auto")
	p.Put(sheet.Down, "Ogre 1", "Ghoul 1", "Zombie 1")
	p.wound("Mira", 14)
	p.wound("Tam", 2)
	p.wound("Bran", 5)
	p.end("Mira", "Read Runes=12")

	p.wantXP("Mira", 5+3+2+8+3+5+3+5) // 34
	p.wantHealth(health{"Mira": 9, "Tam": 10, "Bran": 10})
	p.wantFinds("Mira", "heron-ring")
	p.wantFinds("Tam", "bloodied-letter")
}

func playChapel(p party) {
	p.begin(chapel)
	p.Try("window", "Mira", "Will=8") // 12 with her Will, which heals 3
	p.Try("rubbish-heap", "Mira", "Ancient Lore=10", "Bran")
	p.draw("red-3", "Tam", "Navigation=12")
	p.Try("little-room", "Tam")
	p.Try("chest", "Bran", "Traps=7")
	p.wound("Bran", 2)
	p.Put(sheet.Down, "Ghoul 1", "Ghoul 2", "Ghoul Fiend 1")
	p.end()

	p.wantXP("Mira", 34+8+8+3+3+4) // 60
	p.wantHealth(health{"Mira": 9 + 3 + 3, "Tam": 10, "Bran": 12 - 3 - 2 + 3})
	p.wantFinds("Bran", "holy-text")
}

func playCourtyard(p party) {
	p.begin(courtyard)
	p.Try("statue", "Tam", "Perception=16")
	p.Try("cart", "Mira", "Strength=12", "Somebody keeps", "Leave")
	p.Try("left-shack", "Mira", "Pick Lock=8")
	p.Try("unchain", "Mira", "Leadership=12")
	p.Try("writing", "Mira", "Read Runes=15")
	p.Put(sheet.Down, "Skeleton 1", "Skeleton 2", "Skeletal Knight 1", "Bran")
	p.end("survive=5", "Fight on", "treated=Bran", "Tam", "Survival=12")

	p.wantXP("Mira", 60+12+3+6+6+1+1+2) // 91
	p.wantHealth(health{"Mira": 18, "Tam": 10, "Bran": 6 + 2 - 5, "Convent Hound": 6})
}

func playLibrary(p party) {
	p.begin(library)
	p.Try("island-bookcase", "Mira", "Navigation=8", "Mira")
	p.Try("scroll", "Mira", "Read Runes=12")
	p.Try("tracts", "Mira", "Ancient Lore=12", "Mira")
	p.Try("tall-bookcase", "Mira", "Traps=12", "10", "smoke, translate", "Mira")
	p.Try("far-room", "Mira", "Pick Lock=6")
	p.Try("near-room", "Mira", "Pick Lock=6")
	p.Try("calm", "Mira", "Leadership=11")
	p.Try("calm", "Mira", "Leadership=12")
	p.end("No more first aid", "Mira's Heal on Bran")

	p.wantXP("Mira", 91+15+5+5) // 116
	p.wantHealth(health{"Mira": 18, "Tam": 10, "Bran": 3 + 3 + 5, "Convent Hound": 6, "The Initiate": 12})
	p.wantFinds("Mira", "heron-ring navigation-manual shadow-lore red-spellbook")
}

func playHerbStore(p party) {
	p.begin(herbStore)
	p.Try("unlocked-cupboard", "Mira", "12", "Tam")
	p.Try("far-cupboard", "Mira", "Pick Lock=10", "Survival=15", "Leave", "Leave")
	p.Try("apothecary-table", "Mira", "Perception=12")
	p.Put(sheet.Down, "Darkroot Vine 1", "Darkroot Body 1")
	p.end()

	p.wantXP("Mira", 116+5+3+6) // 130
	// Tam's fifth Progression Point brings him a point of Health.
	p.wantHealth(health{"Mira": 18, "Tam": 11, "Bran": 12, "Convent Hound": 6, "The Initiate": 12})
	p.wantFinds("Tam", "bloodied-letter saints-bones")
}

func playHospital(p party) {
	p.begin(hospital)
	p.Try("first-cocoon", "Mira", "Strength=8", "Ancient Lore=8")
	p.Try("second-cocoon", "Mira", "Strength=8")
	p.Try("right-closet", "Mira", "Pick Lock=10", "Perception=8")
	p.Put(sheet.Down, "Giant Spider 1")
	p.wound("Tam", 10)
	p.end()

	p.wantXP("Mira", 130+2+5+5+10+2) // 154
	// Half of 11 rounds up. Bran, downed once, has his fifth point a game late.
	p.wantHealth(health{"Mira": 18, "Tam": 6, "Bran": 13, "Convent Hound": 6, "The Initiate": 12})
}

func playQuarters(p party) {
	p.begin(quarters)
	p.Try("fallen-books", "Mira", "Perception=12", "Bran")
	p.wound("Mira", 4)
	p.Try("top-shelf", "Mira", "Climb=11")
	p.Try("top-shelf", "Mira", "Climb=12", "Bran")
	p.Try("unlocked-door", "Tam")
	p.Try("grub", "Tam", "Health=11") // 17 with his present Health
	p.end()

	p.wantXP("Mira", 154+5+10) // 169
	p.wantHealth(health{"Mira": 18 - 4 - 1 + 3, "Tam": 6 + 3 - 3, "Bran": 13, "Convent Hound": 6, "The Initiate": 12})
	p.wantFinds("Bran", "holy-text decanter-diary golden-figurine")
}

func playDormitory(p party) {
	p.begin(dormitory, "20", "20", "20", "20", "20")
	p.Try("first-chest", "Mira", "Pick Lock=7", "Mira", "Ancient Lore=10", "Mira")
	p.Try("second-chest", "Mira", "Mira", "Read Runes=12", "The Initiate")
	p.Try("fourth-chest", "Mira", "Pick Lock=7", "Mira", "Will=5") // 8, for the idol costs her 1 Will
	p.end("No more first aid", "The Initiate's Book of Healing Verses on Tam")

	p.wantXP("Mira", 169+5+10+15+10) // 209
	p.wantHealth(health{"Mira": 18, "Tam": 11, "Bran": 13, "Convent Hound": 6, "The Initiate": 13, "St. Doneera": 12})
	p.Refused(play.Begin{GameChoice: play.GameChoice{Scenario: showdown}}, "final search")
}

func playShowdown(p party) {
	p.Do(play.Search{Room: herbStore})
	p.begin(showdown, "bears the Decanter=Tam")
	p.Put(sheet.Down, "Terror Wing 1", "Tam")
	p.Try("take-decanter", "Mira")
	if !p.Figure("Mira").Has("decanter-bearer") || p.Figure("Tam").Has("decanter-bearer") {
		p.t.Error("Mira alone should be marked as the bearer")
	}
	p.Put(sheet.Exited, "Mira")
	p.Do(table.EndGame{})
	p.Answer("End the game", "survive=9", "Tam=shoot")
	p.Answer("bones=20 XP", "lore=Hand", "15 XP", "idol=Hand", "manual=Hand", "figurine=Hand", "10 XP", "spellbook=Hand", "10 XP")
	p.decline()

	p.wantXP("Mira", 209+100+20+150+112)
	p.wantHealth(health{"Mira": 18, "Tam": 11, "Bran": 13})
	p.wantFinds("Mira", "heron-ring noble-medallion unsent-letter painted-icon")
	p.wantFinds("Tam", "bloodied-letter silver-chalice")
	p.wantFinds("Bran", "decanter-diary")
	for name, points := range map[string]int{"Tam": 8 + 2, "Bran": 8 + 2, "The Initiate": 6 + 2} {
		if got := p.hero(name).Progress; got != points {
			p.t.Errorf("%s has %d Progression Points, want %d", name, got, points)
		}
	}
	if initiate := p.hero("The Initiate"); initiate.Standing != company.Reserve || initiate.Profile != "conjuror" {
		p.t.Errorf("the initiate should be a conjuror in the reserve, and is %+v", initiate)
	}
	if !slices.Contains(p.Rangers().Company.Career.Missions, mission) {
		p.t.Error("the mission is not marked as played")
	}
}
