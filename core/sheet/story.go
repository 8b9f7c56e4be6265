package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/slice"
)

// LineKind says how a journal line is shown.
type LineKind string

// The kinds of journal line.
const (
	LinePlain   LineKind = ""        // bookkeeping
	LineHeading LineKind = "heading" // a card, a note's number, a turn
	LineStory   LineKind = "story"   // text to read aloud
	LineRoll    LineKind = "roll"
	LineAnswer  LineKind = "answer" // a roll that the player called for, whose result is all there is to tell
	LineReward  LineKind = "reward"
	LineByHand  LineKind = "by-hand" // a correction, or a prompt resolved by hand
	LineNote    LineKind = "note"    // the player's own words
	LineChapter LineKind = "chapter" // a game begins
)

// Line is one line of the journal.
type Line struct {
	Kind LineKind `json:"kind,omitempty"`
	Text string   `json:"text"`
}

// Report sums up one finished game. It is kept beside the journal, not in the state.
type Report struct {
	Number   int      `json:"number"`
	Scenario string   `json:"scenario,omitempty"`
	Title    string   `json:"title"`
	Mission  string   `json:"mission,omitempty"`
	Outcome  string   `json:"outcome,omitempty"`
	XP       int      `json:"xp,omitempty"` // what every ranger earned; see Total
	Awards   []Fact   `json:"awards,omitempty"`
	Events   []string `json:"events,omitempty"` // injuries, levels, rewards
	Finds    []string `json:"finds,omitempty"`
	Growth   []Growth `json:"growth,omitempty"`
	Fallen   []Fallen `json:"fallen,omitempty"`
	// Cast is the heroes who played, and Slain how many enemies fell on the table. A report from 1.0.0 has neither.
	Cast  []Part `json:"cast,omitempty"`
	Slain int    `json:"slain,omitempty"`
	// Named are the enemies whose names take no article.
	Named []string `json:"named,omitempty"`
	// Revised marks a stored report that replaces the earlier one of its Number.
	Revised bool `json:"revised,omitempty"`
	// From is the id of a game that was played in another campaign.
	From string `json:"from,omitempty"`
}

// Part is what one hero did in a game.
type Part struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Slew has the kind of each enemy that he felled, and By that of the one that felled him, where the dice were rolled in the app.
	Slew []string `json:"slew,omitempty"`
	Down bool     `json:"down,omitempty"`
	By   string   `json:"by,omitempty"`
	// XP is what he earned apart from what all share.
	XP int `json:"xp,omitempty"`
}

// Total is what the Awards add up to: the XP that all share, and what any one ranger earned alone.
func (r Report) Total() int {
	total := 0
	for _, award := range r.Awards {
		points, err := strconv.Atoi(award.Value)
		if err != nil || len(r.Growth) == 0 {
			return r.XP // the other games' awards are not experience
		}
		total += points
	}
	if len(r.Awards) == 0 {
		return r.XP
	}
	return total
}

// Worth heads the Awards. Where rangers earned differently, it says how much of it each had.
func (r Report) Worth() string {
	if total := r.Total(); total != r.XP && len(r.Growth) > 1 {
		return fmt.Sprintf("%d XP, of which all share %d", total, r.XP)
	}
	return fmt.Sprintf("%d XP", r.Total())
}

// Forecast is what a game will pay, by the answers to the questions that follow it.
type Forecast struct{ Least, Most Report }

// Worth is the total, or its range.
func (f Forecast) Worth() string {
	if least, most := f.Least.Total(), f.Most.Total(); least < most {
		return fmt.Sprintf("%d to %d XP", least, most)
	}
	return f.Least.Worth()
}

// Sum shows how the least total comes about.
func (f Forecast) Sum() string {
	parts := slice.Map(f.Least.Awards, func(award Fact) string { return award.Label + " " + award.Value })
	if f.Least.Total() < f.Most.Total() {
		parts = append(parts, "the rest hangs on the questions that follow")
	}
	return strings.Join(parts, " · ")
}

// Growth is where one ranger stood after a game.
type Growth struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Level int    `json:"level"`
	XP    int    `json:"xp"` // lifetime
}

// Fallen is one name on the roll of the dead and retired.
type Fallen struct {
	Name string `json:"name"`
	Kind string `json:"kind,omitempty"`
	Fate string `json:"fate"`
}

// Clue is a note that has been read, with what the player made of it.
type Clue struct {
	Note     int    `json:"note"`
	Scenario string `json:"scenario"`
	Remark   string `json:"remark,omitempty"`
	Pinned   bool   `json:"pinned,omitempty"`
	Where    string `json:"where"`
	Text     string `json:"text"`
}

// Advancers reads a report's line of progression as its parts, such as "Tam to 3".
func Advancers(event string) (parts []string, found bool) {
	list, found := strings.CutPrefix(event, "Progression: ")
	return strings.Split(strings.TrimSuffix(list, "."), ", "), found
}

// ProgressionLine is the reverse of Advancers.
func ProgressionLine(parts ...string) string {
	return "Progression: " + strings.Join(parts, ", ") + "."
}

// Advance notes a companion's points. All of a game's progression is on one line, with each companion once.
func (r *Report) Advance(name string, points int) {
	own := name + " to "
	part := own + strconv.Itoa(points)
	for i, event := range r.Events {
		if parts, found := Advancers(event); found {
			others := slices.DeleteFunc(parts, func(other string) bool { return strings.TrimRight(other, "0123456789") == own })
			r.Events[i] = ProgressionLine(append(others, part)...)
			return
		}
	}
	r.Events = append(r.Events, ProgressionLine(part))
}
