// Package play begins a game, and serves what figures do in it: checks, attacks, powers and feats.
package play

import (
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// The kinds of pending step that this package adds to the runner's.
const (
	taskCloseIn      = "close-in"
	taskWoundedBy    = "wounded-by"
	taskCasting      = "casting"
	taskSecondChance = "second-chance"
	taskAttackDice   = "exchange"
	taskReaction     = "reaction"
	taskJoinAny      = "join-any"
	taskRegain       = "regain"
	taskTrade        = "trade"
	taskUnlocked     = "unlocked"
	taskPickSpells   = "pick-spells"
	taskInitiative   = "initiative"
	taskEarlyItems   = "early-items"
)

// Play is the rules of a game on the table.
type Play struct {
	Setup    *Setup
	Checks   *Checks
	Attacks  *Attacks
	Actions  *Actions
	Wounds   *Wounds
	Treasure *Treasure
	Search   *FinalSearch
	prepare  *preparation
	guests   *guests
}

// New binds the rules of play to a company.
func New(c *company.Company, cat *catalog.Catalog, run *scenario.Runner) *Play {
	roster := company.NewRoster(c, cat, run)
	current, figures := &c.Career.Current, roster.Figures
	wounds := &Wounds{run, cat, figures}
	attacks := &Attacks{run, cat, current, roster, figures, &combatants{run, cat, current, roster, figures}, wounds}
	actions := &Actions{cat, run, current, roster, figures, attacks}
	return &Play{
		&Setup{run, cat, c, current, roster, figures}, &Checks{run, cat, roster, figures},
		attacks, actions, wounds,
		&Treasure{run}, &FinalSearch{run, c},
		&preparation{run, cat, c, current, roster, figures, actions}, &guests{run, cat, c, roster, figures},
	}
}

// Tasks serve the pending steps of a company's game, by kind.
func (p *Play) Tasks(c *company.Company) map[string]scenario.Task {
	return map[string]scenario.Task{
		script.NameOf[*script.Test]():   {Ask: p.Checks.askCheck, Do: p.Checks.doCheck},
		taskSecondChance:                {Ask: p.Checks.askSecondChance, Do: p.Checks.doSecondChance},
		taskCloseIn:                     {Do: p.Attacks.doCloseIn},
		taskWoundedBy:                   {Ask: p.Wounds.askWoundedBy, Do: p.Wounds.doWoundedBy},
		taskCasting:                     task.ForHero(c, p.Actions.askCasting, p.Actions.doCasting),
		script.NameOf[*script.Weapon](): {Ask: p.Attacks.askWeapon, Do: p.Attacks.doWeapon},
		script.NameOf[*script.Attack](): {Do: p.Attacks.doAttackEffect},
		taskAttackDice:                  {Ask: p.Attacks.askDice, Do: p.Attacks.doDice},
		taskReaction:                    {Ask: p.Attacks.askReaction, Do: p.Attacks.doReaction},
		script.NameOf[*script.Join]():   {Ask: p.guests.askJoin, Do: p.guests.doJoin},
		script.NameOf[*script.Tokens](): {Do: p.Treasure.doTokens},
		taskJoinAny:                     {Do: p.guests.doJoin},
		taskRegain:                      task.ForHero(c, p.Actions.askRegain, p.Actions.doRegain),
		taskTrade:                       task.ForHero(c, p.Actions.askTrade, p.Actions.doTrade),
		taskUnlocked:                    task.ForHero(c, nil, p.Actions.doUnlocked),
		taskPickSpells:                  task.ForHero(c, p.prepare.askPickSpells, p.prepare.doPickSpells),
		taskInitiative:                  {Ask: p.prepare.askInitiative, Do: p.prepare.doInitiative},
		taskEarlyItems:                  {Ask: p.prepare.askEarlyItems, Do: p.prepare.doEarlyItems},
	}
}

// BetweenGames lists the tasks that can run with no game in hand.
var BetweenGames = []string{script.NameOf[*script.Test](), taskSecondChance, script.NameOf[*script.Join](), taskJoinAny}

// Commands lists an empty value of each command.
var Commands = []sheet.Command{&Begin{}, &Record{}, &Remedy{}, &Use{}, &Trade{}, &Unlock{}, &Attack{}, &Feat{}, &CarryToken{}, &Search{}, &EnterRoom{}}

// Skipped keeps what a step would lose, where no correction could bring it back.
func (p *Play) Skipped(st scenario.ScriptStep) {
	switch run := p.Checks.run; st.Kind {
	case script.NameOf[*script.Test]():
		if game := run.Game; game != nil && (!game.Paper || game.Over) {
			run.Push(task.Then(st, scenario.TaskVerdict))
		}
	case script.NameOf[*script.Join]():
		run.Push(task.Then(st, taskJoinAny))
	case taskSecondChance:
		run.Push(task.Then(st, scenario.TaskVerdict))
	case taskAttackDice, taskReaction:
		p.Attacks.current.Attack = nil
	}
}
