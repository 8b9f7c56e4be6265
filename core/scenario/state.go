package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/dice"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// State is everything that the runner saves.
type State struct {
	Dice dice.Generator `json:"dice"`
	Stack
	// Recent is what has been told since the present turn or procedure began.
	Recent   []sheet.Line `json:"recent,omitempty"`
	Counters Counters     `json:"counters,omitempty"`
	// Earned waits here until the Host pays it out.
	Earned  []Earned  `json:"earned,omitempty"`
	Game    *Game     `json:"game,omitempty"`
	Mission *Progress `json:"mission,omitempty"`
	// OwnStatuses are the conditions that the players have made up, oldest first.
	OwnStatuses []OwnStatus `json:"own_statuses,omitempty"`
	Photos      Photos      `json:"photos,omitzero"`
}

// Photos names those that belong to no one hero.
type Photos struct {
	Kinds map[string]sheet.Photo `json:"kinds,omitempty"` // by profile
	Games map[int][]sheet.Photo  `json:"games,omitempty"` // of the table, by the game's number
}

// IsZero keeps a campaign with no photos from saying so.
func (p Photos) IsZero() bool { return len(p.Kinds)+len(p.Games) == 0 }

// SetKind gives a profile a photo, or none.
func (p *Photos) SetKind(profile string, photo sheet.Photo) {
	set(&p.Kinds, profile, photo, photo != "")
}

// SetGame replaces a game's photos.
func (p *Photos) SetGame(number int, photos []sheet.Photo) {
	set(&p.Games, number, photos, len(photos) > 0)
}

func set[K comparable, V any](in *map[K]V, key K, value V, wanted bool) {
	if *in == nil {
		*in = map[K]V{}
	}
	if (*in)[key] = value; !wanted {
		delete(*in, key)
	}
}

// CloseGame clears the table once the Host has paid for the game.
func (s *State) CloseGame() {
	s.Game, s.Earned, s.Recent = nil, nil, nil
	s.Counters.closeGame()
}

// CloseMission forgets the mission and all that lasts only as long.
func (s *State) CloseMission() {
	s.Mission, s.Recent = nil, nil
	maps.DeleteFunc(s.Counters, func(_ string, c Counter) bool { return c.Until != script.UntilCampaign })
}

// Counters are the numbers that content remembers, by name.
type Counters map[string]Counter

// Counter is one such number. One with a label is shown.
type Counter struct {
	Value int           `json:"value"`
	Until script.Expiry `json:"until,omitempty"`
	Label string        `json:"label,omitempty"`
}

// Set stores a counter, keeping its label and expiry unless new ones are given.
func (c *Counters) Set(name string, counter Counter) {
	if *c == nil {
		*c = Counters{}
	}
	old := (*c)[name]
	(*c)[name] = Counter{counter.Value, cmp.Or(counter.Until, old.Until), cmp.Or(counter.Label, old.Label)}
}

func (c Counters) closeGame() {
	for name, counter := range c {
		switch {
		case !counter.Until.Outlasts():
			delete(c, name)
		case counter.Until == script.UntilNextScenario:
			counter.Until = script.UntilScenario
			c[name] = counter
		}
	}
}

func (c Counters) inView() []sheet.Entry {
	var entries []sheet.Entry
	for _, name := range slices.Sorted(maps.Keys(c)) {
		if counter := c[name]; counter.Label != "" {
			entries = append(entries, sheet.Entry{Name: strings.ReplaceAll(counter.Label, "{value}", strconv.Itoa(counter.Value))})
		}
	}
	return entries
}

// maxHeld is the most bytes of addresses, names and tags that a command may leave in steps and figures.
const maxHeld = 2 << 20

// checkSize measures the texts that the state shares with its content. They
// cost nothing in memory, but are written out once for each step or figure.
func (s *State) checkSize() error {
	held := 0
	for _, f := range s.Pending {
		held += len(f.At) + len(f.Action) + len(f.Figure) + len(f.Actor)
	}
	for _, f := range cmp.Or(s.Game, &Game{}).Figures {
		held += len(f.ID) + len(f.Name) + len(f.Tags)
		for _, tag := range f.Tags {
			held += len(tag)
		}
	}
	if held > maxHeld {
		return fmt.Errorf("this scenario's figures and steps would fill more than %d MB", maxHeld>>20)
	}
	return nil
}
