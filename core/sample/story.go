package sample

import (
	"rangerbook/core/campaign"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

func note(text string) move { return do(campaign.Note{Text: text}) }

func begin(id string, replies ...string) move {
	return do(play.Begin{GameChoice: play.GameChoice{Scenario: id}}, replies...)
}

func try(action, hero string, replies ...string) move {
	return do(table.Attempt{Action: action, Figure: hero}, replies...)
}

func fight(attacker, target, dice string, replies ...string) move {
	return do(play.Attack{Attacker: attacker, Target: target}, append(replies, "fights="+dice)...)
}

func shoot(attacker, target, dice string) move {
	return do(play.Attack{Attacker: attacker, Target: target, Shot: true}, "shoots="+dice)
}

func put(figure string, to sheet.Place, replies ...string) move {
	return do(table.MoveFigure{Figure: figure, To: to}, replies...)
}

func endTurn(replies ...string) move { return do(table.EndTurn{}, replies...) }

var muster = []move{
	do(camp.CreateRanger{Build: catalog.Build{
		Name: "Mira", Stats: []string{"fight", "health"},
		Abilities: []string{"dash", "frenzied-attack", "steady-aim"}, Spells: []string{"heal"},
		Points: catalog.Points{Skills: 2, Recruitment: 2},
		Skills: map[string]int{
			"track": 2, "stealth": 2, "perception": 2, "survival": 2, "navigation": 2, "leadership": 2, "armoury": 2, "climb": 2,
		},
		Items: []string{"hand-weapon", "bow", "quiver", "light-armour"},
	}}),
	do(camp.Recruit{Type: "knight", Name: "Osric", Skill: "armoury"}),
	do(camp.Recruit{Type: "archer", Name: "Tam", Option: "bow", Skill: "stealth"}),
	do(camp.Recruit{Type: "rogue", Name: "Wren", Skill: "perception"}),
	do(camp.Recruit{Type: "guardsman", Name: "Hedda", Skill: "survival"}),
	do(camp.Recruit{Type: "arcanist", Name: "Old Fenn", Skill: "navigation"}),
	do(camp.Recruit{Type: "bloodhound", Name: "Biscuit", Skill: "track"}),
	do(camp.SetNotes{Hero: "Mira", Text: "Aventine taught her to track. She has not said a word since she heard he was missing."}),
}

var desertedVillage = []move{
	begin("the-deserted-village", "casts about=Wren", "Perception=11"),
	shoot("Tam", "giant-rat-1", "14 6"),
	shoot("Mira", "zombie-1", "18 4"),
	endTurn("card=red-2"),
	try("door", "Wren", "Pick Lock=9"),
	fight("Osric", "zombie-2", "15 7"),
	fight("giant-rat-2", "Biscuit", "5 13"),
	endTurn("card=red-8", "Will=6"),
	try("clue", "Wren", "Clue marker=17"),
	do(play.CarryToken{Figure: "Wren"}),
	try("clue", "Mira", "Clue marker=2", "Armoury=12"),
	note("Mira found Aventine herself, behind the well. Of all the markers to pick."),
	fight("zombie-3", "Hedda", "16 8"),
	endTurn("card=red-5"),
	fight("Hedda", "zombie-3", "14 3"),
	try("clue", "Old Fenn", "Clue marker=5"),
	fight("Mira", "zombie-4", "15 9"),
	endTurn("card=red-7"),
	try("clue", "Tam", "Clue marker=8", "Track=13"),
	fight("Osric", "zombie-5", "17 11"),
	endTurn("card=red-4"),
	try("door", "Osric", "Strength=7"),
	fight("giant-rat-3", "Wren", "4 10"),
	endTurn("card=red-3"),
	try("clue", "Osric", "Clue marker=14"),
	fight("Mira", "zombie-6", "19 12"),
	endTurn("card=red-6"),
	shoot("Tam", "giant-rat-4", "12 2"),
	endTurn("card=red-ace", "Herbs and Potions=4", "Fury Leaves=Hedda", "Aventine's Sword=Mira",
		"Treasure=8", "Herbs and Potions=11", "Potion of Healing=Wren"),
}

var infectedTrees = []move{
	do(play.Record{
		GameChoice: play.GameChoice{Scenario: "the-infected-trees"},
		Kills:      map[string]int{"giant-spider": 7, "zombie": 2},
		Objectives: map[string]int{"cocoon": 5, "nest": 5, "no-nests": 1, "survivor": 2},
		Downed:     []string{"Tam", "Biscuit"},
		Tokens:     map[string]int{"Mira": 1},
	}, "Tam survive=3", "injur=2", "Biscuit survive=16", "level 1:=track, track, stealth, stealth, perception",
		"Treasure=19", "Magic Items=6", "carries=Mira"),
	note("Played the wood on the kitchen table with no laptop. Tam held off three spiders alone while we burnt the last nest, and will limp for it."),
	do(camp.SetNotes{Hero: "Tam", Text: "Tells the spider story differently every time."}),
}

var bridgeGuards = []move{
	begin("the-bridge-guards", "finds a way=Old Fenn", "Navigation=14", "lures=Wren", "Stealth=10"),
	shoot("Mira", "gnoll-archer-1", "17 5"),
	endTurn("card=red-2", "lures=Wren", "Stealth=2"),
	fight("Hedda", "gnoll-archer-2", "13 6"),
	fight("Osric", "gnoll-archer-3", "11 8", "see=Yes"),
	endTurn(),
	shoot("gnoll-archer-4", "Old Fenn", "15 4"),
	do(play.Use{Hero: "Mira", What: "heal"}, "=Old Fenn"),
	fight("Osric", "gnoll-archer-3", "12 7"),
	endTurn("card=red-ace"),
	fight("gnoll-sergeant-1", "Osric", "16 9"),
	fight("Mira", "gnoll-fighter-3", "19 8"),
	fight("Soldier of Tor Varden", "gnoll-fighter-1", "18 10"),
	endTurn(),
	fight("Osric", "gnoll-sergeant-1", "20 14"),
	fight("Hedda", "gnoll-fighter-4", "16 5"),
	endTurn("card=red-3"),
	try("clue", "Wren", "Clue marker=10"),
	do(play.CarryToken{Figure: "Hedda"}),
	fight("Mira", "gnoll-fighter-2", "18 3"),
	put("Wren", sheet.Exited, "leave the table=By the far edge"),
	put("Hedda", sheet.Exited),
	do(table.EndGame{}, "over the keys=Osric", "Armoury=9", "level 2:=fight", "Treasure=14", "Weapons and Armour=1", "carries=Mira"),
	note("We have the keys. Next time: Tor Varden. Paint the gnoll shaman, and find something to use for doors."),
}
