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
	Creatures What = "creatures"
	Events    What = "events"
	Rules     What = "rules"
	Mission   What = "mission"
	Chronicle What = "chronicle"
)

// Whats lists every kind, in the order in which they are offered.
var Whats = []What{Sheet, Blank, Cards, Rules, Scenario, Creatures, Events, Mission, Chronicle}

// OfAScenario lists the kinds that are printed for one scenario: the next, unless For chooses it.
var OfAScenario = []What{Scenario, Creatures, Events}

// withTables ends the name of an aid that has its page of cards and tables.
const withTables = "+tables"

var descriptions = map[What]struct{ title, summary string }{
	Sheet:     {"Sheets", "Each band as it stands, with its stats, skills and gear."},
	Blank:     {"Blank sheet", "A ranger and four companions, to fill in by pencil."},
	Cards:     {"Cards", "Your figures and their abilities, spells and finds, to cut out."},
	Rules:     {"Rules summary", "The turn, moving, fighting and creatures, on one page."},
	Scenario:  {"Scenario aid", "Set-up, things to try, enemies and experience."},
	Creatures: {"Creature cards", "A card for each kind of enemy in the scenario."},
	Events:    {"Event cards", "The scenario's deck, to cut out and shuffle unread."},
	Mission:   {"Mission log", "The latest mission: your route, its games and its clues."},
	Chronicle: {"Chronicle", "To show a friend: the company, each game, their deeds and the fallen."},
}

// AidFor is the aid for a chosen scenario, where Scenario is the aid for the next.
func AidFor(scenarioID string) What { return Scenario.For(scenarioID) }

// For chooses the scenario of a kind that is printed for one. No id means the next.
func (w What) For(scenarioID string) What {
	if scenarioID == "" || !slices.Contains(OfAScenario, w) {
		return w
	}
	return w + "/" + What(scenarioID)
}

// ScenarioID is the scenario that was chosen, if any.
func (w What) ScenarioID() string {
	if kind, chosen := w.split(); kind != Mission {
		return chosen
	}
	return ""
}

// WithTables adds to an aid the separate page with its cards and tables, and to creature cards those that only that page names.
func (w What) WithTables() What {
	if w.hasTables() || !slices.Contains(OfAScenario, w.Kind()) {
		return w
	}
	return w + withTables
}

func (w What) hasTables() bool { return strings.HasSuffix(string(w), withTables) }

// LogOf is the log of a chosen mission, by its number, where Mission is that of the latest.
func LogOf(number int) What { return Mission + "/" + What(strconv.Itoa(number)) }

func (w What) split() (kind What, chosen string) {
	name, chosen, _ := strings.Cut(strings.TrimSuffix(string(w), withTables), "/")
	if kind = What(name); slices.Contains(OfAScenario, kind) || kind == Mission && !w.hasTables() {
		return kind, chosen
	}
	return w, ""
}

// Kind is the printout without its choices.
func (w What) Kind() What {
	kind, _ := w.split()
	return kind
}

// Title names the printout for a player.
func (w What) Title() string { return descriptions[w.Kind()].title }

// Summary says what is in it.
func (w What) Summary() string { return descriptions[w.Kind()].summary }

// ParseWhat reads a printout's name in any letter case.
func ParseWhat(name string) (What, error) {
	what := What(strings.ToLower(strings.TrimSpace(name)))
	if !slices.Contains(Whats, what.Kind()) {
		return "", unknown(name)
	}
	return what, nil
}

func unknown(name string) error {
	return fmt.Errorf("there is no printout called %q; choose sheet, blank, cards, rules, scenario, creatures, events, mission or chronicle", name)
}
