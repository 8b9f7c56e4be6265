package ui

// Each of these is at the start of its second turn, or in the thick of its battle.
var (
	foggy = setting{game: "lost-in-the-fog"}.and(`{"do":"found-band","name":"Castaways"}`,
		`{"do":"paste-models","band":"castaways","text":"Erenthal 8 8 6 10\nPip 4 6 8 4\nMoss 6 6 6 6\nTansy 6 4 8 6\nBruin 10 10 4 6\nSedge 6 6 6 4"}`,
		`{"do":"begin-battle"}`, "answer",
		`{"do":"set-modifier","figure":"erenthal","modifier":2}`, `{"do":"set-modifier","figure":"pip","modifier":2}`, `{"do":"end-turn"}`, "answer")
	brawl = setting{game: "terrors-in-the-mists"}.and(`{"do":"found-band","name":"Reds"}`, `{"do":"found-band","name":"Blues"}`,
		`{"do":"paste-models","band":"reds","text":"Otto 4 4 4 3 3 1 4 1 8\nPia 4 4 3 3 3 1 3 1 7\nKurt 4 4 3 3 3 1 3 1 7\nHans 4 2 2 3 3 1 3 1 6\n3 Lads 4 3 3 3 3 1 3 1 7\n2 Bowmen 4 3 3 3 3 1 3 1 7"}`,
		`{"do":"paste-models","band":"blues","text":"Ulla 4 4 4 3 3 1 4 1 8\nBerta 4 4 3 3 3 1 3 1 7\nCora 4 3 3 3 3 1 3 1 7\nDagna 4 2 2 3 3 1 3 1 6\n3 Novices 4 2 2 3 3 1 3 1 6\n2 Sisters 4 3 3 3 3 1 3 1 7"}`,
		`{"do":"begin-battle"}`, "answer", `{"do":"add-enemy","type":"troll"}`, `{"do":"end-turn"}`, "answer")
	garden = setting{game: "lost-colossus"}.and(`{"do":"found-band","name":"Gulls"}`, `{"do":"found-band","name":"Eels"}`,
		`{"do":"paste-models","band":"gulls","text":"Ada 6 3 1 11 3 16\nWren 6 1 0 10 4 12"}`,
		`{"do":"paste-models","band":"eels","text":"Bo 6 3 1 11 3 16\nYew 6 1 0 10 4 12"}`, `{"do":"begin-battle","scenario":"deaths-garden"}`,
		`{"do":"answer","frame":FRAME}`, `{"do":"answer","frame":FRAME,"dice":[12]}`, `{"do":"answer","frame":FRAME,"dice":[7]}`,
		`{"do":"set-creature","type":"mantrap","stats":{"move":0,"fight":2,"armour":10,"health":10}}`,
		`{"do":"end-turn"}`, `{"do":"answer","frame":FRAME,"dice":[12]}`, `{"do":"answer","frame":FRAME,"dice":[7]}`)
	melee = planning.and(`{"do":"size-up","side":"kobolds","dice":[1]}`, `{"do":"give-orders","side":"kobolds","mission":"ambush"}`,
		`{"do":"size-up","side":"moonglade","dice":[1]}`, `{"do":"give-orders","side":"moonglade"}`,
		`{"do":"reveal","side":"kobolds"}`, `{"do":"reveal","side":"moonglade"}`)
)

// The goals are half of what the same turns took in 1.0.0.
var otherGamesJobs = []job{
	{
		name: "a turn of Lost in the Fog", goal: 15, in: foggy, before: "Table", sees: []string{"Turn 3", "Lost and Alone"},
		do: clicking("Erenthal Success", "Pip Success", "Moss Inside a ruin", "Moss Perfect roll", "Tansy Fail",
			"Bruin An enemy", "Bruin Success", "Sedge Disastrous roll", "End turn and roll"),
	},
	{
		name: "a turn of Terrors in the Mists", goal: 5, in: brawl, before: "Table", sees: []string{"Turn 3", "Lads × 2", "8 of 9"},
		do:     clicking("Lads × 3 Out", "Cora by a Hero", "Pia", "Troll 1 -1", "End turn and roll"),
		leaves: func(s *sitting) { s.Sees("Hero puts an enemy out of action +1") },
	},
	{
		name: "a turn of The Lost Colossus", goal: 5, in: garden, before: "Table", sees: []string{"Turn 3", "killed by the crew +5"},
		do: clicking("Mantrap 2 by Ada", "Bo -4", "Wren -2", "End turn and roll"),
	},
	{
		name: "a turn of Song of the Splintered Lands", goal: 3, in: melee, before: "Table", sees: []string{"5 of 7", "5 of 6"},
		do: clicking("Kobold Spearman 2 Killed", "Kobold Spearman 5 Fled", "Werewolf 3 Killed"),
	},
}
