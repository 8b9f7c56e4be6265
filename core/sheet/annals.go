package sheet

// Annals is a Chronicle as it is told to a friend, with none of the bookkeeping.
type Annals struct {
	Game string
	// Totals each add up what the Episodes say.
	Totals []Fact
	// Prologue is the player's notes from before the first game.
	Prologue []string
	Company  []Troop
	Episodes []Episode
	// Careers are those that have a line to draw.
	Careers []Career
	// Leavers played, and then left the company alive.
	Leavers []Life
	Fallen  []Life
}

// Troop is a ranger's band or a roster.
type Troop struct {
	Name    string
	Members []Life
}

// Life is a hero, a model or some that are alike, with what they have done.
type Life struct {
	Name, Kind string
	Portrait   Portrait
	Leader     bool
	Notes      string
	// Record counts its games and feats in a sentence or two. It is empty before its first game.
	Record string
	// Deeds are labelled with their games.
	Deeds []Fact
	// Fate is how it fell, if it has.
	Fate string
}

// Episode is one game.
type Episode struct {
	Number int
	Title  string
	// Mission and its briefing are set on the first game of each.
	Mission, MissionBriefing string
	// Headline is the most telling thing that happened, and Lead the next. Face is whom the headline names, if anybody.
	Headline, Lead string
	Face           Portrait
	// Score is its experience and the foes slain.
	Score string
	// Briefing is given only the first time that a scenario is played.
	Briefing string
	// Tale is what was read aloud, in paragraphs that are labelled with when and who. Notes are the player's own words.
	Tale      []Fact
	Notes     []string
	Aftermath []string
	Finds     []string
	Photos    []Photo
	// Log is set on the last game of a mission that has a map.
	Log *MissionLog
}
