// Package ruleset holds the numbers and tables of the rules. They are read from
// TOML, and an edition, a supplement or a house rule is an overlay on them.
package ruleset

// Ruleset is the rules as one campaign plays them. It is never changed once built.
type Ruleset struct {
	Ranger      Ranger      `toml:"ranger"`
	Build       Build       `toml:"build"`
	Levels      Levels      `toml:"levels"`
	Progression Progression `toml:"progression"`
	Survival    Survival    `toml:"survival"`
	Recruitment Recruitment `toml:"recruitment"`
	Slots       Slots       `toml:"slots"`
	FirstAid    FirstAid    `toml:"first_aid"`
	Statuses    Statuses    `toml:"statuses"`
	Scripts     Scripts     `toml:"scripts"`
	// Immunities lists, for a status or a kind of harm, the tags that are proof against it.
	Immunities map[string][]string `toml:"immunities"`

	MagicBowsShoot        bool `toml:"magic_bows_shoot"`
	MissionOutlivesRanger bool `toml:"mission_outlives_ranger"`
}

// Ranger is the stat line that every ranger starts from.
type Ranger struct {
	Page  int                `toml:"page"`
	Stats map[string]float64 `toml:"stats"`
}

// Build is what a new ranger has to spend, and on what.
type Build struct {
	Points              int      `toml:"points"`
	Raises              []string `toml:"raises"` // the stats that a point can raise
	RanksPerPoint       int      `toml:"ranks_per_point"`
	RecruitmentPerPoint int      `toml:"recruitment_per_point"`
	Items               int      `toml:"items"`
	// ItemsInSlots counts the starting items by the slots that they fill.
	ItemsInSlots bool `toml:"items_in_slots"`
	// OneOf lists items that are not basic, of which a new ranger may take one.
	OneOf []string `toml:"one_of"`
	// Most is how many of the points can go to each use.
	Most struct {
		Stats       int `toml:"stats"`
		Powers      int `toml:"powers"`
		Skills      int `toml:"skills"`
		Recruitment int `toml:"recruitment"`
		Traits      int `toml:"traits"`
		Limitations int `toml:"limitations"` // the points that they can pay back
	} `toml:"most"`
}

// MaxRangers is the largest party that the recruitment table has a line for.
const MaxRangers = 4

// Recruitment is what rangers may hire, by how many of them play.
type Recruitment struct {
	SkillBonus int `toml:"skill_bonus"` // a recruit's, in one skill
	// JoinWithin is how near a ranger, in inches, a companion must be to act in his phase; 0 for anywhere.
	JoinWithin int   `toml:"join_within"`
	Percent    int   `toml:"percent"` // of the usual total
	One        Share `toml:"one"`
	Two        Share `toml:"two"`
	Three      Share `toml:"three"`
	Four       Share `toml:"four"`
}

// Share is one ranger's recruitment: so many tenths of his base, less a fixed number.
type Share struct {
	Tenths     int `toml:"tenths"`
	Less       int `toml:"less"`
	Companions int `toml:"companions"`
	Joining    int `toml:"joining"` // companions who may act in his phase
}

// Shares lists the shares for one ranger, then two, and so on.
func (r Recruitment) Shares() [MaxRangers]Share { return [...]Share{r.One, r.Two, r.Three, r.Four} }

// Slots is how much a hero can carry.
type Slots struct {
	Ranger     int `toml:"ranger"`
	Companion  int `toml:"companion"`
	TwoHanded  int `toml:"two_handed"`  // taken by such a weapon
	FreeKnives int `toml:"free_knives"` // that take none
	// RangersKnivesOnly denies companions the free knives.
	RangersKnivesOnly bool `toml:"rangers_knives_only"`
}

// FirstAid is the treatment that some missions allow between games.
type FirstAid struct {
	Heals int `toml:"heals"`
	// Passed is the counter that its script sets if the helper succeeds.
	Passed string `toml:"passed"`
}

// Statuses names the statuses that the rules themselves lay on figures.
type Statuses struct {
	Poison    string `toml:"poison"`
	Sickening string `toml:"sickening"` // becomes Disease in the next game
	Disease   string `toml:"disease"`
	Hunger    string `toml:"hunger"`
	BadWound  string `toml:"bad_wound"`
	Declared  string `toml:"declared"` // holds a power that waits for its roll
}

// All lists the statuses' ids.
func (s Statuses) All() []string {
	return []string{s.Poison, s.Sickening, s.Disease, s.Hunger, s.BadWound, s.Declared}
}

// Scripts names the scripts that the rules themselves run.
type Scripts struct {
	Swim     string `toml:"swim"`
	Jump     string `toml:"jump"`
	Nerve    string `toml:"nerve"`
	Disease  string `toml:"disease"`
	Treasure string `toml:"treasure"`
	FirstAid string `toml:"first_aid"`
}

// All lists the scripts' ids.
func (s Scripts) All() []string {
	return []string{s.Swim, s.Jump, s.Nerve, s.Disease, s.Treasure, s.FirstAid}
}
