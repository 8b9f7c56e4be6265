// Package play begins a game, and serves what figures do in it: checks, attacks, powers and feats.
package play

import (
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
)

// The kinds of pending step that this package adds to the runner's.
const (
	taskSecondChance = "second-chance"
	taskAttackDice   = "exchange"
	taskReaction     = "reaction"
	taskJoinAny      = "join-any"
	taskRegain       = "regain"
	taskPickSpells   = "pick-spells"
	taskInitiative   = "initiative"
	taskEarlyItems   = "early-items"
)

// Play is the rules of a game on the table.
type Play struct {
	Setup   *Setup
	Checks  *Checks
	Attacks *Attacks
	Actions *Actions
	// Tasks serve the pending steps, by kind.
	Tasks map[string]scenario.Task

	run *scenario.Runner
}

// New binds the rules of play to a company.
func New(c *company.Company, cat *catalog.Catalog, run *scenario.Runner) *Play {
	roster := company.NewRoster(c, cat, run)
	current, figures := &c.Career.Current, roster.Figures
	checks, actions := &Checks{run, cat, roster, figures}, &Actions{run, current, roster, figures}
	attacks := &Attacks{run, cat, current, roster, figures, &combatants{run, cat, current, roster, figures}}
	prepare, guests := &preparation{run, cat, c, current, roster, figures, actions}, &guests{run, cat, c, roster, figures}
	tasks := map[string]scenario.Task{
		"test":           {Ask: checks.askCheck, Do: checks.doCheck},
		taskSecondChance: {Ask: checks.askSecondChance, Do: checks.doSecondChance},
		"attack":         {Do: attacks.doAttackEffect},
		taskAttackDice:   {Ask: attacks.askDice, Do: attacks.doDice},
		taskReaction:     {Ask: attacks.askReaction, Do: attacks.doReaction},
		"join":           {Ask: guests.askJoin, Do: guests.doJoin},
		taskJoinAny:      {Do: guests.doJoin},
		taskRegain:       task.ForHero(c, actions.askRegain, actions.doRegain),
		taskPickSpells:   task.ForHero(c, prepare.askPickSpells, prepare.doPickSpells),
		taskInitiative:   {Ask: prepare.askInitiative, Do: prepare.doInitiative},
		taskEarlyItems:   {Ask: prepare.askEarlyItems, Do: prepare.doEarlyItems},
	}
	return &Play{&Setup{run, cat, c, current, roster, figures}, checks, attacks, actions, tasks, run}
}

// BetweenGames lists the tasks that can run with no game in hand.
var BetweenGames = []string{"join", taskJoinAny}

// Commands lists an empty value of each command.
var Commands = []task.Command{&Begin{}, &Record{}, &Remedy{}, &Use{}, &Attack{}, &Feat{}}

// Skipped keeps what a step would lose, where no correction could bring it back.
func (p *Play) Skipped(st scenario.Step) {
	switch st.Kind {
	case "test":
		if game := p.run.Game; game != nil && (!game.Paper || game.Over) {
			p.run.Push(task.Then(st, scenario.TaskVerdict))
		}
	case "join":
		p.run.Push(task.Then(st, taskJoinAny))
	case taskSecondChance:
		p.run.Push(task.Then(st, scenario.TaskVerdict))
	case taskAttackDice, taskReaction:
		p.Attacks.current.Attack = nil
	}
}
