package printout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// What is a kind of printout, by the name that the command line uses.
type What string

// The kinds of printout.
const (
	Sheet     What = "sheet"
	Blank     What = "blank"
	Cards     What = "cards"
	Scenario  What = "scenario"
	Mission   What = "mission"
	Chronicle What = "chronicle"
)

// Whats lists every kind, in the order in which they are offered.
var Whats = []What{Sheet, Blank, Cards, Scenario, Mission, Chronicle}

var descriptions = map[What]struct{ title, summary string }{
	Sheet:     {"Sheets", "Each ranger with his companions, or each warband's roster."},
	Blank:     {"Blank sheet", "A ranger and four companions, to fill in by pencil."},
	Cards:     {"Cards", "Companions, abilities, spells and items, to cut out at playing-card size."},
	Scenario:  {"Scenario aid", "The next game: set-up, special rules, turn track, enemies and experience."},
	Mission:   {"Mission log", "The latest mission: your route, its games, and the clues with your remarks."},
	Chronicle: {"Chronicle", "To show a friend: the company, each game with your notes and photos, their deeds, and the fallen."},
}

// AidFor is the aid for a chosen scenario, where Scenario is the aid for the next.
func AidFor(scenarioID string) What { return Scenario + "/" + What(scenarioID) }

// LogOf is the log of a chosen mission, by its number, where Mission is that of the latest.
func LogOf(number int) What { return Mission + "/" + What(strconv.Itoa(number)) }

func (w What) split() (kind What, chosen string) {
	if kind, chosen, _ := strings.Cut(string(w), "/"); What(kind) == Scenario || What(kind) == Mission {
		return What(kind), chosen
	}
	return w, ""
}

func (w What) kind() What {
	kind, _ := w.split()
	return kind
}

// Title names the printout for a player.
func (w What) Title() string { return descriptions[w.kind()].title }

// Summary says what is in it.
func (w What) Summary() string { return descriptions[w.kind()].summary }

// ParseWhat reads a printout's name in any letter case.
func ParseWhat(name string) (What, error) {
	what := What(strings.ToLower(strings.TrimSpace(name)))
	if !slices.Contains(Whats, what.kind()) {
		return "", unknown(name)
	}
	return what, nil
}

func unknown(name string) error {
	return fmt.Errorf("there is no printout called %q; choose sheet, blank, cards, scenario, mission or chronicle", name)
}
