package patrol_test

import (
	"fmt"
	"slices"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/patrol"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
)

// winning is how to play a goal by its special rules, and what shows that it was won.
type winning struct {
	goal, award string
	tries       []string // in each turn, while they are open
	leaves      bool     // everybody walks off, in turn 3
}

var ways = []winning{
	{"trail", "success", []string{"sign-1", "sign-2", "sign-3", "sign-4"}, false},
	{"gauntlet", "success", nil, true},
	{"sleepers", "success", []string{"satchel"}, true},
	{"column", "success", nil, false},
	{"watchfire", "success", []string{"gather", "feed"}, false},
	{"hunt", "leader", []string{"search"}, false},
	{"rescue", "success", []string{"free", "free", "free"}, true},
	{"stones", "success", []string{"hush-1", "hush-2", "hush-3"}, false},
	{"lairs", "success", []string{"wreck", "wreck"}, false},
	{"door", "success", nil, false},
	{"escort", "success", nil, true},
	{"salvage", "success", []string{"lift", "load"}, false},
}

// opening finds a patrol that begins with a goal, and sets Mira out on it.
func opening(t *testing.T, goal string) (*campaigntest.Player, patrol.Patrol, play.GameChoice) {
	r := patrol.Request{Rangers: 1}
	for _, legs := generator().Choices(r); legs[0][1] != goal || legs[0][2] != "shrine"; _, legs = generator().Choices(r) {
		r.Seed++
	}
	made := generate(t, r)
	p := campaigntest.Start(t, pack.Rangers, 1, made.Files)
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: "Mira"}})
	return p, made, play.GameChoice{Scenario: made.Mission + "-1"}
}

func playing(p *campaigntest.Player) bool { return p.Runner().Game != nil && !p.Runner().Game.Over }

// luckily passes every test, and answers all else plainly, until the game is over.
func luckily(p *campaigntest.Player) {
	for q := p.View().Prompt(); q != nil && playing(p); q = p.View().Prompt() {
		answer := bot.Plainest(q)
		if q.Kind == sheet.RollDice && p.Runner().Pending[len(p.Runner().Pending)-1].Kind == script.NameOf[*script.Test]() {
			answer = bot.Reply(q, "20")
		}
		p.Do(answer)
	}
}

func (w winning) playTurn(p *campaigntest.Player) {
	each := func(who script.Who, to sheet.Place) {
		for _, f := range slices.Backward(p.Runner().Query().Matching(&script.Filter{Who: who}, scenario.Context{})) {
			if playing(p) {
				p.Put(to, f.ID)
				luckily(p)
			}
		}
	}
	for _, id := range w.tries {
		if next, step, err := p.Apply(table.Attempt{Action: id, Figure: "Mira"}); err == nil {
			p.Record(next, step)
			luckily(p)
		}
	}
	each(script.Enemies, sheet.Down)
	if w.leaves && playing(p) && p.Runner().Game.Turn == 3 {
		each(script.Heroes, sheet.Exited)
	}
}

func TestEachGoalIsWonByItsRulesAndLostByIdling(t *testing.T) {
	for _, w := range ways {
		t.Run(w.goal, func(t *testing.T) {
			for _, tries := range []bool{true, false} {
				p, _, first := opening(t, w.goal)
				p.Do(play.Begin{GameChoice: first})
				awards := p.Runner().Def().Awards
				label := awards[slices.IndexFunc(awards, func(a script.Award) bool { return a.ID == w.award })].Label
				for luckily(p); playing(p); luckily(p) {
					if tries {
						w.playTurn(p)
					} else if w.goal == "column" || w.goal == "door" { // here standing still wins, and leaving the field does not
						p.Put(sheet.Exited, "Mira")
						continue
					}
					if playing(p) {
						p.Do(table.EndTurn{})
					}
				}
				if won := p.Told(label); won != tries {
					t.Errorf("trying is %v, and winning %v: %v", tries, won, p.Lines)
				}
			}
		})
	}
}

func TestASuccessOnPaperHelpsInTheNextScenario(t *testing.T) {
	for succeeded := range 2 {
		p, made, first := opening(t, "trail")
		p.Do(play.Record{GameChoice: first, Objectives: map[string]int{"success": succeeded}})
		p.Settle()
		p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: made.Mission + "-2"}})
		p.Settle()
		if helped := p.Told(`Three heroes may each move 6"`); helped != (succeeded == 1) {
			t.Errorf("after %d successes, helped is %v", succeeded, helped)
		}
	}
}

// A ghoul fiend has Fight +3 and Health 14.
func TestTheLeaderHasItsOwnNameAndNumbersOnTheTableAndInPrint(t *testing.T) {
	made := generate(t, patrol.Request{Seed: 383599, Level: 2, Rangers: 1})
	p := campaigntest.Start(t, pack.Rangers, 1, made.Files)
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: "Mira"}})
	book := shelftest.Must(p.View().Playbook(shelftest.Must(p.View().Brief(made.Mission + "-1"))))
	leader := book.Enemies[len(book.Enemies)-1]
	shelftest.Same(t, "the leader in print", fmt.Sprint(leader.Name, " ", leader.MaxHealth), "The Carver 22")
	shelftest.Same(t, "enemies kept back", len(book.Secrets.Enemies), 0)
	shelftest.Same(t, "allies kept back", book.Secrets.Allies[0].Name, "Civilian")
	moments := slice.Map(book.Secrets.Moments, func(p sheet.Passage) string { return p.Title })
	shelftest.Same(t, "his fall is a moment", slices.Contains(moments, "When The Carver falls"), true)

	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: made.Mission + "-1"}})
	for luckily(p); p.Runner().Game.Turn < 5; luckily(p) {
		p.Do(table.EndTurn{})
	}
	figure := p.Runner().Game.FigureByID(made.Mission + "-leader-1")
	shelftest.Same(t, "the leader on the table", fmt.Sprint(figure.Name, " ", figure.Health, " ", p.Runner().Host.Stat(figure, catalog.Fight)), "The Carver 22 5")
}

func TestAThingToTryTakesFiguresOffTheTableWhereThatWins(t *testing.T) {
	for goal, tries := range map[string][][2]string{
		"escort": {{"through", "The healer"}}, "gauntlet": {{"out", "Mira"}}, "sleepers": {{"satchel", "Mira"}, {"away", "Mira"}},
	} {
		p, _, first := opening(t, goal)
		p.Do(play.Begin{GameChoice: first})
		awards := p.Runner().Def().Awards
		for _, try := range tries {
			luckily(p)
			p.Do(table.Attempt{Action: try[0], Figure: try[1]})
		}
		if luckily(p); !p.Told(awards[slices.IndexFunc(awards, func(a script.Award) bool { return a.ID == "success" })].Label) {
			t.Errorf("the %s is not won: %v", goal, p.Lines)
		}
	}
}
