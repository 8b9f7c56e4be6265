// Package aftermath serves the steps after a game: survival, recovery, experience, treasure and the report.
package aftermath

import (
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// The kinds of pending step that this package adds to the runner's.
const (
	taskInscribe       = "inscribe"
	taskStow           = "stow"
	taskMakeRoom       = "make-room"
	taskSurvival       = "survival"
	taskNameResult     = "name-fate"
	taskSurvivalResult = "fate"
	taskInjury         = "injury"
	taskInjured        = "injured"
	taskLastHope       = "last-hope"
	taskRetire         = "retire"
	taskWrapUp         = "wrap-up"
	taskMissionGoesOn  = "mission-fate"
	taskRecover        = "recover"
	taskSitOut         = "sit-out"
	taskPatient        = "patient"
	taskHelper         = "helper"
	taskTreated        = "treated"
	taskSpareHealing   = "spare-healing"
	taskExperience     = "experience"
	taskLevel          = task.Level
	taskLevelBonus     = "level-bonus"
	taskReward         = "reward"
	taskTreasure       = "treasure"
	taskKeep           = "keep-spell"
	taskReorganise     = "reorganise"
	taskClose          = "close"
)

// Aftermath is the rules of what follows a game.
type Aftermath struct {
	Steps    *Steps
	Mission  *Mission
	survival *survival
	injuries *injuries
	recovery *recovery
	aid      *firstAid
	keeping  *keeping
	xp       *experience
	loot     *loot
}

// game is the data that every step works on.
type game struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	rules   *ruleset.Ruleset
	company *company.Company
	current *company.GameState
	roster  *company.Roster
	figures *company.Figures
}

// New binds the steps after a game to a company.
func New(c *company.Company, cat *catalog.Catalog, run *scenario.Runner) *Aftermath {
	roster := company.NewRoster(c, cat, run)
	g := &game{run, cat, cat.Rules, c, &c.Career.Current, roster, roster.Figures}
	a := &Aftermath{survival: &survival{g}, recovery: &recovery{g}, keeping: &keeping{g}, xp: &experience{g}, loot: &loot{g}}
	a.injuries, a.aid, a.Mission = &injuries{g, a.loot, a.survival}, &firstAid{g, a.recovery}, &Mission{g, a.loot}
	a.Steps = &Steps{g, a.xp, a.Mission, a.survival, a.keeping}
	return a
}

// Tasks serve the pending steps after a company's game, by kind.
func (a *Aftermath) Tasks(c *company.Company) map[string]scenario.Task {
	return map[string]scenario.Task{
		scenario.TaskAftermath:            {Do: a.Steps.doAftermath},
		taskWrapUp:                        {Do: a.Steps.doWrapUp},
		taskTreasure:                      {Do: a.Steps.doTreasure},
		taskKeep:                          task.ForHero(c, a.keeping.askKeep, a.keeping.doKeep),
		taskReorganise:                    {Do: a.Steps.doReorganise},
		taskClose:                         {Do: a.Steps.doClose},
		taskMissionGoesOn:                 {Ask: a.Mission.askGoesOn, Do: a.Mission.doGoesOn},
		taskSurvival:                      task.ForHero(c, a.survival.askSurvival, a.survival.doSurvival),
		taskNameResult:                    task.ForHero(c, a.survival.askNameResult, a.survival.doNameResult),
		taskSurvivalResult:                task.ForHero(c, a.survival.askResult, a.survival.doResult),
		taskInjury:                        task.ForHero(c, a.injuries.askInjury, a.injuries.doInjury),
		taskInjured:                       task.ForHero(c, a.injuries.askInjured, a.injuries.doInjured),
		taskLastHope:                      task.ForHero(c, a.injuries.askLastHope, a.injuries.doLastHope),
		taskRetire:                        task.ForHero(c, nil, a.injuries.doRetire),
		script.NameOf[*script.Cure]():     task.ForHero(c, nil, a.injuries.doCure),
		taskRecover:                       {Do: a.recovery.doRecover},
		taskSitOut:                        task.ForHero(c, a.recovery.askSitOut, a.recovery.doSitOut),
		taskPatient:                       {Ask: a.aid.askPatient, Do: a.aid.doPatient},
		taskHelper:                        {Ask: a.aid.askHelper, Do: a.aid.doHelper},
		taskTreated:                       {Do: a.aid.doTreated},
		taskSpareHealing:                  {Ask: a.aid.askSpareHealing, Do: a.aid.doSpareHealing},
		taskExperience:                    {Do: a.xp.doExperience},
		taskLevel:                         task.ForHero(c, a.xp.askLevel, a.xp.doLevel),
		taskLevelBonus:                    task.ForHero(c, a.xp.askLevelBonus, a.xp.doLevelBonus),
		taskReward:                        task.ForHero(c, a.xp.askReward, a.xp.doReward),
		script.NameOf[*script.Progress](): task.ForHero(c, nil, a.xp.doProgress),
		script.NameOf[*script.Teach]():    task.ForHero(c, nil, a.xp.doTeach),
		script.NameOf[*script.Item]():     {Do: a.loot.doItem},
		taskInscribe:                      {Ask: a.loot.askInscribe, Do: a.loot.doInscribe},
		taskStow:                          {Ask: a.loot.askStow, Do: a.loot.doStow},
		taskMakeRoom:                      {Ask: a.loot.askMakeRoom, Do: a.loot.doMakeRoom},
	}
}

// BetweenGames lists the tasks that can run with no game in hand.
var BetweenGames = []string{
	script.NameOf[*script.Item](), taskInscribe, taskStow, taskMakeRoom, taskLevel, taskLevelBonus, script.NameOf[*script.Progress](), taskReward,
}

// Commands lists an empty value of each command.
var Commands = []sheet.Command{&AbandonMission{}}

// Skipped keeps what a step would lose, where no correction could bring it back.
func (a *Aftermath) Skipped(st scenario.ScriptStep) {
	switch st.Kind {
	case taskStow:
		a.loot.keepLoose(st.Ref)
	case taskSurvival, taskSurvivalResult:
		a.Steps.run.Push(task.About(taskNameResult, st.Figure))
	case taskLevelBonus:
		a.xp.refundLevel(st.Figure)
	}
}
