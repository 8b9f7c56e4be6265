package rangers

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// The kinds of pending step that these rules add to the runner's.
const (
	taskSecondChance = "second-chance"
	taskExchange     = "exchange"
	taskReaction     = "reaction"
	taskJoinAny      = "join-any"
	taskRegain       = "regain"
	taskInscribe     = "inscribe"
	taskStow         = "stow"
	taskMakeRoom     = "make-room"
	taskPickSpells   = "pick-spells"
	taskInitiative   = "initiative"
	taskEarlyItems   = "early-items"
	taskSurvival     = "survival"
	taskNameFate     = "name-fate"
	taskFate         = "fate"
	taskInjury       = "injury"
	taskInjured      = "injured"
	taskLastHope     = "last-hope"
	taskRetire       = "retire"
	taskWrapUp       = "wrap-up"
	taskMissionFate  = "mission-fate"
	taskRecover      = "recover"
	taskSitOut       = "sit-out"
	taskPatient      = "patient"
	taskHelper       = "helper"
	taskTreated      = "treated"
	taskSpareHealing = "spare-healing"
	taskExperience   = "experience"
	taskLevel        = "level"
	taskLevelBonus   = "level-bonus"
	taskReward       = "reward"
	taskTreasure     = "treasure"
	taskReorganise   = "reorganise"
	taskClose        = "close"
)

type (
	step   = scenario.Step
	answer = scenario.Answer
	prompt = sheet.Prompt
	option = sheet.Option
	frame  = scenario.Frame
)

func (h host) Task(kind string) (scenario.Task, bool) {
	if h.tasks == nil {
		h.tasks = h.allTasks()
	}
	task, ok := h.tasks[kind]
	return task, ok && (h.game() != nil || slices.Contains(tasksBetweenGames, kind))
}

// tasksBetweenGames are those that can run with no game in hand.
var tasksBetweenGames = []string{"item", "join", taskJoinAny, taskInscribe, taskStow, taskMakeRoom}

func (s *Session) allTasks() map[string]scenario.Task {
	return map[string]scenario.Task{
		"test":     {Ask: s.askCheck, Do: s.doCheck},
		"attack":   {Do: s.doAttackEffect},
		"item":     {Do: s.doItem},
		"join":     {Ask: s.askJoin, Do: s.doJoin},
		"progress": s.heroTask(nil, s.doProgress),
		"cure":     s.heroTask(nil, s.doCure),

		taskSecondChance: {Ask: s.askSecondChance, Do: s.doSecondChance},
		taskExchange:     {Ask: s.askExchange, Do: s.doExchange},
		taskReaction:     {Ask: s.askReaction, Do: s.doReaction},
		taskJoinAny:      {Do: s.doJoin},
		taskRegain:       s.heroTask(s.askRegain, s.doRegain),
		taskInscribe:     {Ask: s.askInscribe, Do: s.doInscribe},
		taskStow:         {Ask: s.askStow, Do: s.doStow},
		taskMakeRoom:     {Ask: s.askMakeRoom, Do: s.doMakeRoom},
		taskPickSpells:   s.heroTask(s.askPickSpells, s.doPickSpells),
		taskInitiative:   {Ask: s.askInitiative, Do: s.doInitiative},
		taskEarlyItems:   {Ask: s.askEarlyItems, Do: s.doEarlyItems},

		scenario.TaskAftermath: {Do: s.doAftermath},
		taskSurvival:           s.heroTask(s.askSurvival, s.doSurvival),
		taskNameFate:           s.heroTask(askNameFate, s.doNameFate),
		taskFate:               s.heroTask(s.askFate, s.doFate),
		taskInjury:             s.heroTask(s.askInjury, s.doInjury),
		taskInjured:            s.heroTask(s.askInjured, s.doInjured),
		taskLastHope:           s.heroTask(s.askLastHope, s.doLastHope),
		taskRetire:             s.heroTask(nil, s.doRetire),
		taskWrapUp:             {Do: s.doWrapUp},
		taskMissionFate:        {Ask: s.askMissionFate, Do: s.doMissionFate},
		taskRecover:            {Do: s.doRecover},
		taskSitOut:             s.heroTask(s.askSitOut, s.doSitOut),
		taskPatient:            {Ask: s.askPatient, Do: s.doPatient},
		taskHelper:             {Ask: s.askHelper, Do: s.doHelper},
		taskTreated:            {Do: s.doTreated},
		taskSpareHealing:       {Ask: s.askSpareHealing, Do: s.doSpareHealing},
		taskExperience:         {Do: s.doExperience},
		taskLevel:              s.heroTask(s.askLevel, s.doLevel),
		taskLevelBonus:         s.heroTask(s.askLevelBonus, s.doLevelBonus),
		taskReward:             s.heroTask(s.askReward, s.doReward),
		taskTreasure:           {Do: s.doTreasure},
		taskReorganise:         {Do: s.doReorganise},
		taskClose:              {Do: s.doClose},
	}
}

// heroTask serves a step about one hero, and lets it lapse if the hero has gone.
func (s *Session) heroTask(ask func(*Hero, step) *prompt, do func(*Hero, step, answer) error) scenario.Task {
	return scenario.Task{
		Ask: func(st step) *prompt {
			if h := s.Company.Hero(st.Figure); h != nil && !h.Gone() && ask != nil {
				return ask(h, st)
			}
			return nil
		},
		Do: func(st step, a answer) error {
			if h := s.Company.Hero(st.Figure); h != nil && !h.Gone() {
				return do(h, st, a)
			}
			return nil
		},
	}
}

// about is a step of one kind for one hero.
func about(kind, hero string) frame {
	return frame{Kind: kind, Context: scenario.Context{Figure: hero}}
}

// then is the same step, carried on as another kind.
func then(st step, kind string) frame {
	st.Kind = kind
	return st.Frame
}

func optionsOf(choices []Choice) []option {
	options := make([]option, len(choices))
	for i, c := range choices {
		options[i] = option{ID: c.ID, Label: c.Name, Detail: c.Detail, Blocked: c.Why}
	}
	return options
}
