package scenario_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/pack/decode"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// plainHost is the least that a game must be.
type plainHost struct{ scenario.NoExtras }

func (plainHost) Profile(id string) (scenario.Figure, bool) {
	return scenario.Figure{Name: "Rat", Max: 3, XP: 2}, id == "rat"
}

func (plainHost) Phases() []scenario.Phase {
	return []scenario.Phase{{Name: "Ours"}, {Name: "Theirs", EnemiesAct: true}, {Name: "Late"}, {Name: "Event"}}
}

func (plainHost) Stat(f *scenario.Figure, _ string) float64  { return float64(f.Max) }
func (plainHost) Holds(*scenario.Figure, string) bool        { return false }
func (plainHost) Chance(scenario.ScriptStep) scenario.Chance { return scenario.Chance{} }

func (plainHost) Task(string) (scenario.Task, bool) { return scenario.Task{}, false }

type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

type game struct {
	*scenario.Runner
	t fataler
}

func load(t fataler, content string) *script.Library {
	t.Helper()
	var section script.Section
	if faults := decode.File("[scenario]\nid = 'test'\ntitle = 'Test'\n"+content, &section); faults != nil {
		t.Fatalf("%v", faults)
	}
	library, err := script.NewLibrary(section)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return library
}

func begin(t fataler, content string) game {
	t.Helper()
	g := game{scenario.NewRunner(&scenario.State{}, load(t, content)), t}
	g.Host = plainHost{}
	hero := func(name string, health int) *scenario.Figure {
		return &scenario.Figure{ID: strings.ToLower(name), Name: name, Hero: true, Place: sheet.OnTable, Health: health, Max: health}
	}
	g.must(g.Begin(&scenario.Game{Scenario: "test", Figures: []*scenario.Figure{hero("Ada", 9), hero("Bo", 5), hero("{figure}", 5)}}))
	g.must(g.Settle())
	return g
}

func (g game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatalf("%v", err)
	}
}

func (g game) do(commands ...table.Command) {
	g.t.Helper()
	for _, command := range commands {
		_, err := command.Apply(g.Runner)
		g.must(err)
		g.must(g.Settle())
	}
}

func (g game) refused(command table.Command, reason string) {
	g.t.Helper()
	if _, err := command.Apply(g.Runner); err == nil || !strings.Contains(err.Error(), reason) {
		g.t.Fatalf("got %v, want a refusal with %q", err, reason)
	}
}

func (g game) want(holds bool, what string) {
	g.t.Helper()
	if !holds {
		g.t.Fatalf("not so: %s\n%v", what, g.Journal.Lines)
	}
}

func (g game) enemies() []*scenario.Figure {
	return g.Query().Matching(&script.Filter{Who: script.Enemies}, scenario.Context{})
}

func (g game) reply(a table.Answer) table.Answer {
	a.Frame = g.Prompt().Frame
	return a
}

const deck = `
turns = 4
card_turns = [1, 3]
[[card]]
id = "red-ace"
[[card]]
id = "red-2"
[[card]]
id = "red-3"
`

func TestCardsFallDueOnTheirTurnsAndAreNotDrawnTwice(t *testing.T) {
	g := begin(t, deck)
	g.do(table.EndTurn{})
	g.refused(table.EndTurn{}, "Draw a card")
	g.do(g.reply(table.Answer{Choice: "Red-2"}), table.EndTurn{})
	g.want(g.Prompt() == nil && g.Game.Turn == 3, "turn 2 passes in one step")
	g.do(table.EndTurn{})
	g.refused(g.reply(table.Answer{Choice: "red-2"}), "drawn already")
}

func TestTheSameStateDrawsTheSameCard(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		first, second := begin(r, deck), begin(r, deck)
		first.Dice.Seed = rapid.Uint32().Draw(r, "seed")
		first.do(table.EndTurn{})
		saved, err := json.Marshal(first.State)
		first.must(err)
		second.must(json.Unmarshal(saved, second.State))
		for _, g := range []game{first, second} {
			g.do(g.reply(table.Answer{Auto: true}))
		}
		first.want(slices.Equal(first.Game.Drawn, second.Game.Drawn), "the same card")
	})
}

func TestTheLastTurnAsksToEndAndIsNotPlayedTwice(t *testing.T) {
	g := begin(t, "turns = 1\n[[trigger]]\non = 'turn-end'\ndo = [{ set = 'ends', add = 1 }]")
	g.do(table.EndTurn{})
	g.do(g.reply(table.Answer{Choice: "stay"}), table.EndTurn{})
	g.want(g.Prompt().Title == "End the game?" && g.Counters["ends"].Value == 1, "asked again, with no second event phase")
}

func TestAOnceOnlyTableGivesEachRowOnce(t *testing.T) {
	const content = `
[[action]]
id = "look"
party = true
repeat = true
do = [{ roll = "finds" }]
[[table]]
id = "finds"
dice = "d20"
once = true
rows = [{ from = 1, to = 18, title = "Dust" }, { from = 19, to = 19, title = "Coin" }, { from = 20, to = 20, title = "Gem" }]
`
	rapid.Check(t, func(r *rapid.T) {
		g := begin(r, content)
		g.Dice.Seed = rapid.Uint32().Draw(r, "seed")
		g.do(table.Attempt{Action: "look"})
		g.refused(g.reply(table.Answer{Dice: []int{21}}), "1 to 20")
		g.do(g.reply(table.Answer{Dice: []int{5}}), table.Attempt{Action: "look"})
		g.refused(g.reply(table.Answer{Dice: []int{18}}), "only once")
		g.do(g.reply(table.Answer{Auto: true}), table.Attempt{Action: "look"})
		g.do(g.reply(table.Answer{Auto: true}), table.Attempt{Action: "look"})
		g.want(g.Prompt() == nil && slices.Equal(slices.Sorted(slices.Values(g.Game.Rolled["finds"])), []int{1, 19, 20}), "three rows, then nothing")
	})
}

func TestATimerRunsAtTheEndOfItsTurn(t *testing.T) {
	g := begin(t, `
[[trigger]]
on = "setup"
do = [{ schedule = "swarm", turns = 2, text = "Scratching" }]
[[script]]
id = "swarm"
do = [{ spawn = "rat", count = 2 }]`)
	g.do(table.EndTurn{})
	g.want(len(g.enemies()) == 0 && g.Lasting()[0].Name == "Scratching", "in view and not yet due")
	g.do(table.EndTurn{})
	g.want(len(g.enemies()) == 2 && len(g.Lasting()) == 0, "run and gone")
}

func TestALostActivationLastsUntilTheFigureHasMissedOne(t *testing.T) {
	g := begin(t, "[[status]]\nid = 'dazed'\nuntil = 'activation'")
	g.do(table.AddEnemies{Profile: "rat", Count: 2}, table.SetStatus{Figure: "rat-1", Status: "dazed"},
		table.NextPhase{}, table.NextPhase{}, table.SetStatus{Figure: "rat-2", Status: "dazed"}, table.EndTurn{})
	g.want(!g.Game.FigureByID("rat-1").Has("dazed") && g.Game.FigureByID("rat-2").Has("dazed"), "only the rat that had acted is still dazed")
	g.do(table.EndTurn{})
	g.want(!g.Game.FigureByID("rat-2").Has("dazed"), "and now it is not")
}

func TestAKillPaysOnlyWhileItStands(t *testing.T) {
	g := begin(t, "")
	g.do(table.AddEnemies{Profile: "rat", Count: 2}, table.ChangeHealth{Figure: "Rat 1", By: -3}, table.MoveFigure{Figure: "rat-2", To: sheet.Gone})
	g.want(scenario.Total(g.Tally().Lines(), "") == 2, "one kill and one removal")
	g.do(table.ChangeHealth{Figure: "rat-1", By: 1})
	g.want(scenario.Total(g.Tally().Lines(), "") == 0, "a kill taken back")
}

func TestLowestTakesAllWhoTieAndNamesStayText(t *testing.T) {
	g := begin(t, "[[trigger]]\non = 'setup'\ndo = [{ with = 'lowest', stat = 'will', do = [{ health = -1 }, { say = '{figure} quails.' }] }]")
	g.want(g.Game.FigureByID("ada").Health == 9 && g.Game.FigureByID("bo").Health == 4, "Bo is hurt and Ada is not")
	g.want(g.Journal.Lines[len(g.Journal.Lines)-2].Text == "{figure} quails.", "an odd name is left alone")
}

func TestAStepWhoseContentHasChangedFallsBackToTheBook(t *testing.T) {
	g := begin(t, "[[trigger]]\non = 'setup'\ndo = [{ say = 'Wait.', pause = true }]")
	g.Library = load(t, "[[trigger]]\non = 'setup'\ndo = [{ spawn = 'rat' }]")
	g.want(strings.Contains(g.Prompt().Title, "by hand"), "offered for resolving by hand")
	g.do(g.reply(table.Answer{}))
	g.want(g.Game.Turn == 1 && len(g.enemies()) == 0, "play goes on without it")
}

func TestContentThatRunsForEverIsStopped(t *testing.T) {
	g := begin(t, "[[action]]\nid = 'go'\nparty = true\ndo = [{ run = 'loop' }]\n[[script]]\nid = 'loop'\ndo = [{ run = 'loop', count = 2 }]")
	_, err := table.Attempt{Action: "go"}.Apply(g.Runner)
	g.want(err == nil && g.Settle() != nil, "an error, not a hang")
}
