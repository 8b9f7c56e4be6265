package pdf_test

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/emblem"
	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/pdf"
)

var papers = []pdf.Paper{pdf.A4, pdf.Letter}

func value(name string, signed bool, base float64, changes ...stat.Part) stat.Value {
	return stat.Value{Name: name, Signed: signed, Parts: append([]stat.Part{{Source: "base", By: base, Innate: true}}, changes...)}
}

func statLine(move, fight, shoot, armour, will, health float64) []stat.Value {
	return []stat.Value{
		value("Move", false, move), value("Fight", true, fight), value("Shoot", true, shoot),
		value("Armour", false, armour), value("Will", true, will), value("Health", false, health),
	}
}

func companion(name, kind string) sheet.Figure {
	track := &sheet.Track{Points: 13, Max: 100}
	for i, reward := range []string{
		"+1 Health", "+1 Fight or Shoot", "+4 to a skill", "+2 Will", "An ability",
		"+1 Health", "+4 to a skill", "+2 Will", "+1 Health", "An ability",
	} {
		track.Marks = append(track.Marks, sheet.Mark{At: 10 * (i + 1), Label: reward})
	}
	return sheet.Figure{
		Name: name, Kind: kind, Facts: []sheet.Fact{{Label: "RP", Value: "20"}},
		Stats: statLine(6, 2, 2, 11, 1, 10), Health: 10, MaxHealth: 10, Slots: 2, Track: track,
		Skills: []stat.Value{value("Stealth", true, 3), value("Swim", true, 0)},
		Gear:   []sheet.Entry{{Name: "Bow"}, {Name: "Quiver"}, {Name: "Dagger"}, {Name: "Light Armour"}},
	}
}

func ordinaryBand() sheet.Band {
	ranger := sheet.Figure{
		Name: "Mira Ashdown", Kind: "Ranger", Health: 16, MaxHealth: 19, Slots: 6, SlotsUsed: 4,
		Facts: []sheet.Fact{{Label: "Level", Value: "2"}, {Label: "XP", Value: "64"}, {Label: "Next level", Value: "100"}, {Label: "Recruitment", Value: "130"}},
		Stats: statLine(6, 4, 1, 10, 4, 19),
		Abilities: []sheet.Entry{
			{Name: "Dash", Text: "Add 2 to Move for the rest of this turn.", Page: 11, Uses: 1},
			{Name: "Parry", Text: "Add 10 to a fight roll once both dice are down; a win then does no damage.", Page: 12, Uses: 1, Spent: 1},
			{Name: "Focus", Text: "Add 8 to one skill roll, before or after the die is thrown.", Page: 12, Uses: 1},
		},
		Spells: []sheet.Entry{{Name: "Heal", Text: `One figure within 6" regains up to 5 Health.`, Page: 14, Uses: 2}},
		Items: []sheet.Entry{
			{Name: "Hand Weapon", Text: "No modifiers."},
			{Name: "Bow", Text: `Shoots to 24"; needs a quiver.`},
			{Name: "Light Armour", Text: "+1 Armour."},
			{Name: "Ring of Embers", Text: "Spend a charge to add 2 damage to a hit.", Uses: 5, Spent: 2},
		},
		Injuries: []sheet.Entry{{Name: "Crushed Arm", Text: "-1 Fight."}},
	}
	ranger.Stats[1] = value("Fight", true, 4, stat.Part{Source: "Crushed Arm", By: -1})
	for i, skill := range strings.Split("Acrobatics,Ancient Lore,Armoury,Climb,Leadership,Navigation,Perception,Pick Lock,Read Runes,Stealth,Strength,Survival,Swim,Track,Traps", ",") {
		ranger.Skills = append(ranger.Skills, value(skill, true, float64(i%3)))
	}
	return sheet.Band{
		Title: ranger.Name, Leader: &ranger, Facts: []sheet.Fact{{Label: "Recruitment", Value: "60 of 131"}},
		Followers: []sheet.Figure{companion("Tam", "Archer"), companion("Odo", "Guardsman"), companion("Wren", "Tracker")},
	}
}

// longName is 200 characters of wide letters, with or without a place to break.
func longName(n int) string {
	return string([]rune(fmt.Sprint(n) + strings.Repeat([]string{"Wolfram Æþelmær ", "WMЖΩ"}[n%2], 50))[:200])
}

func veteranBand() sheet.Band {
	band := ordinaryBand()
	ranger := band.Leader
	ranger.Name, ranger.Facts[0].Value, ranger.MaxHealth = longName(0), "60", 24
	ranger.Notes = strings.Repeat("She has walked the border for thirty years. ", 80)
	ranger.Abilities, ranger.Spells, band.Followers = nil, nil, nil
	for n := range 10 {
		text := strings.Repeat("A rule that goes on at some length. ", 1+n%4)
		ranger.Abilities = append(ranger.Abilities, sheet.Entry{Name: longName(10 + n), Text: text, Uses: 1})
		ranger.Spells = append(ranger.Spells, sheet.Entry{Name: longName(20 + n), Text: text, Uses: 1 + n})
	}
	for n := range 7 {
		follower := companion(longName(30+n), "Knight")
		follower.Items, follower.SlotsUsed = slices.Clone(ranger.Items[2:]), 2
		follower.Notes = fmt.Sprintf("Sworn in year %d.", n)
		band.Followers = append(band.Followers, follower)
	}
	return band
}

func warband() sheet.Band {
	model := func(name, kind string, points int, rules ...sheet.Entry) sheet.Figure {
		return sheet.Figure{Name: name, Kind: kind, Traits: rules, Stats: []stat.Value{value("Combat", false, 3)}, Facts: []sheet.Fact{
			{Label: "Quality", Value: "3+"}, {Label: "Points", Value: fmt.Sprint(points)}, {Label: "Oath", Value: "Never to rest under a roof"},
		}}
	}
	sly := sheet.Entry{Name: "Sly", Text: "Slips away from the first blow of a battle."}
	return sheet.Band{
		Title: "The Thornwood Host", Facts: []sheet.Fact{{Label: "Points", Value: "118 of 300"}},
		Followers: []sheet.Figure{model("Bramble", "Fox captain", 76, sly, sheet.Entry{Name: "Leader"}), model("Sorrel", "Hare archer", 42, sly)},
	}
}

func brief() *sheet.Brief {
	return &sheet.Brief{
		Title: "The Drowned Mill", Mission: "Low Water", Page: 40, Turns: 10, CardTurns: []int{1, 3, 5, 7, 9},
		Briefing:   "The wheel still turns, though the miller has been gone a week. Something is keeping it company.",
		Miniatures: []string{"6 bog rats", "1 mill troll"}, Terrain: []string{"A mill", "A stream"},
		Setup: []string{"Run the stream across the table.", "Put the heroes by the south edge."},
		Rules: []sheet.Entry{{Name: "The wheel", Text: "A figure touching it is dragged into the stream."}},
		Cards: []string{"Red ace to red 5"}, Afterwards: "Everyone heals fully.",
		Awards: []sheet.Fact{{Label: "Each bog rat killed", Value: "+1"}, {Label: "The wheel is stopped", Value: "+10"}},
		Enemies: []sheet.Figure{
			{Name: "Bog Rat", Stats: statLine(6, 0, 0, 6, 0, 1), MaxHealth: 1, Traits: []sheet.Entry{{Name: "Swimmer", Text: "Water never slows it."}}},
			{Name: "Mill Troll", Stats: statLine(4, 4, 0, 14, 2, 16), MaxHealth: 16},
		},
		Diagram: &geom.Diagram{Width: 36, Height: 24, Shapes: []geom.Shape{
			{Kind: geom.ShapeWater, X: 18, Y: 12, W: 36, H: 4, Label: "Stream"},
			{Kind: geom.ShapeBuilding, X: 9, Y: 6, W: 6, H: 6, Mark: "M", Label: "Mill"},
			{Kind: geom.ShapeTree, X: 30, Y: 5, W: 4, H: 4, Label: "Willow"},
			{Kind: geom.ShapeRough, X: 22, Y: 5, W: 8, H: 5, Round: true, Label: "Reeds"},
			{Kind: geom.ShapeDeploy, X: 18, Y: 22, W: 36, H: 4, Label: "Heroes"},
			{Kind: geom.ShapeMarker, X: 4, Y: 17, Mark: "A", Label: "Clue"},
			{Kind: geom.ShapeMarker, X: 30, Y: 17, Mark: "B", Label: "Clue"},
			{Kind: geom.ShapeEnemy, X: 15, Y: 7, Mark: "T", Label: "Troll"},
		}},
	}
}

func plan() *sheet.Plan {
	room := func(letter, name string, x float64, state sheet.RoomState) sheet.Room {
		outline, _ := sheet.Feature{Rect: [4]float64{x, 10, 30, 30}}.Path()
		return sheet.Room{ID: letter, Letter: letter, Name: name, Outline: outline, Label: geom.Point{x + 15, 25}, State: state, Order: 1, Reason: "reached from the hall"}
	}
	return &sheet.Plan{Route: []string{"A"}, Levels: []sheet.Level{{
		Name: "Ground floor", Width: 110, Height: 60, Compass: &geom.Point{100, 52},
		Features: []sheet.Feature{
			{Role: sheet.RoleWall, Rect: [4]float64{10, 10, 90, 30}, Stroke: 1},
			{Role: sheet.RoleStairs, Rect: [4]float64{12, 42, 12, 5}, Steps: 6},
			{Role: sheet.RoleWater, At: geom.Point{50, 50}, Radius: 5},
		},
		Rooms: []sheet.Room{room("A", "Gate", 10, sheet.RoomExplored), room("B", "Hall", 40, sheet.RoomOpen), room("C", "Crypt", 70, sheet.RoomOutOfReach)},
	}}}
}

func chronicle(games, rangers int) *sheet.Annals {
	face := func(name string) sheet.Portrait { return sheet.Portrait{Emblem: emblem.New(emblem.Arms(name), name)} }
	story := sheet.Annals{Game: "Rangers", Totals: []sheet.Fact{{Label: "games", Value: fmt.Sprint(games)}}}
	for r := 1; r <= rangers; r++ {
		name := fmt.Sprintf("Ranger %d", r)
		life := sheet.Life{Name: name, Leader: true, Portrait: face(name), Record: "Many games.", Deeds: []sheet.Fact{{Label: "Game 2", Value: "Brought down a Troll."}}}
		story.Company, story.Careers = append(story.Company, sheet.Troop{Name: name, Members: []sheet.Life{life}}), append(story.Careers, sheet.Career{Name: name})
	}
	for n := 1; n <= games; n++ {
		story.Episodes = append(story.Episodes, sheet.Episode{
			Number: n, Title: fmt.Sprintf("Skirmish %d", n), Headline: "The ford was held", Lead: "Nine foes lie slain.", Score: "45 XP", Face: face("Odo"),
			Tale:  []sheet.Fact{{Label: "Turn 2", Value: strings.Repeat("Reeds stir on the far bank, and more come wading out of the mist with their spears held high. ", 8)}},
			Notes: []string{fmt.Sprintf("Night %d: bring more rope.", n)}, Aftermath: []string{"Odo went down: Badly Wounded."}, Finds: []string{fmt.Sprintf("Relic %d", n)},
		})
		for r := range story.Careers {
			story.Careers[r].Milestones = append(story.Careers[r].Milestones, sheet.Milestone{Game: n, Level: n / 2, XP: 45*n + n*n})
		}
		if name := fmt.Sprintf("Recruit %d", n); n%5 == 0 {
			story.Fallen = append(story.Fallen, sheet.Life{Name: name, Kind: "Archer", Portrait: face(name), Fate: fmt.Sprintf("Killed, game %d.", n)})
		}
	}
	return &story
}
