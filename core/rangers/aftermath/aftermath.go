// Package aftermath serves the steps after a game: survival, recovery, experience, treasure and the report.
package aftermath

import (
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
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
	taskLevel          = "level"
	taskLevelBonus     = "level-bonus"
	taskReward         = "reward"
	taskTreasure       = "treasure"
	taskReorganise     = "reorganise"
	taskClose          = "close"
)

// Aftermath is the rules of what follows a game.
type Aftermath struct {
	Steps   *Steps
	Mission *Mission
	// Tasks serve the pending steps, by kind.
	Tasks map[string]scenario.Task
}

// New binds the steps after a game to a company.
func New(c *company.Company, cat *catalog.Catalog, run *scenario.Runner) *Aftermath {
	roster := company.NewRoster(c, cat, run)
	current, figures := &c.Career.Current, roster.Figures
	loot, xp := &loot{run, cat, c, current, roster, figures}, &experience{run, cat, c, current, roster, figures}
	survival, recovery := &survival{run, c, current, roster, figures}, &recovery{run, c, current, roster, figures}
	injuries, aid := &injuries{run, cat, roster, figures, loot, survival}, &firstAid{run, c, current, roster, figures, recovery}
	mission := &Mission{run, cat, c, current, roster, figures, loot}
	steps := &Steps{run, c, current, figures, xp, mission, survival}
	return &Aftermath{steps, mission, map[string]scenario.Task{
		scenario.TaskAftermath: {Do: steps.doAftermath},
		taskWrapUp:             {Do: steps.doWrapUp},
		taskTreasure:           {Do: steps.doTreasure},
		taskReorganise:         {Do: steps.doReorganise},
		taskClose:              {Do: steps.doClose},
		taskMissionGoesOn:      {Ask: mission.askGoesOn, Do: mission.doGoesOn},
		taskSurvival:           task.ForHero(c, survival.askSurvival, survival.doSurvival),
		taskNameResult:         task.ForHero(c, askNameResult, survival.doNameResult),
		taskSurvivalResult:     task.ForHero(c, survival.askResult, survival.doResult),
		taskInjury:             task.ForHero(c, injuries.askInjury, injuries.doInjury),
		taskInjured:            task.ForHero(c, injuries.askInjured, injuries.doInjured),
		taskLastHope:           task.ForHero(c, injuries.askLastHope, injuries.doLastHope),
		taskRetire:             task.ForHero(c, nil, injuries.doRetire),
		"cure":                 task.ForHero(c, nil, injuries.doCure),
		taskRecover:            {Do: recovery.doRecover},
		taskSitOut:             task.ForHero(c, recovery.askSitOut, recovery.doSitOut),
		taskPatient:            {Ask: aid.askPatient, Do: aid.doPatient},
		taskHelper:             {Ask: aid.askHelper, Do: aid.doHelper},
		taskTreated:            {Do: aid.doTreated},
		taskSpareHealing:       {Ask: aid.askSpareHealing, Do: aid.doSpareHealing},
		taskExperience:         {Do: xp.doExperience},
		taskLevel:              task.ForHero(c, xp.askLevel, xp.doLevel),
		taskLevelBonus:         task.ForHero(c, xp.askLevelBonus, xp.doLevelBonus),
		taskReward:             task.ForHero(c, xp.askReward, xp.doReward),
		"progress":             task.ForHero(c, nil, xp.doProgress),
		"item":                 {Do: loot.doItem},
		taskInscribe:           {Ask: loot.askInscribe, Do: loot.doInscribe},
		taskStow:               {Ask: loot.askStow, Do: loot.doStow},
		taskMakeRoom:           {Ask: loot.askMakeRoom, Do: loot.doMakeRoom},
	}}
}

// BetweenGames lists the tasks that can run with no game in hand.
var BetweenGames = []string{"item", taskInscribe, taskStow, taskMakeRoom}

// Commands lists an empty value of each command.
var Commands = []task.Command{&AbandonMission{}}

// Skipped keeps what a step would lose, where no correction could bring it back.
func (a *Aftermath) Skipped(st scenario.Step) {
	switch st.Kind {
	case taskStow:
		a.Mission.loot.keepLoose(st.Ref)
	case taskSurvival, taskSurvivalResult:
		a.Steps.run.Push(task.About(taskNameResult, st.Figure))
	case taskLevelBonus:
		a.Steps.experience.refundLevel(st.Figure)
	}
}
