package scenario

import (
	"slices"

	"rangerbook/core/sheet"
)

// The runner's own kinds of frame, beside the verbs.
const (
	taskCard       = "card"
	taskTrigger    = "trigger"
	taskNextTurn   = "next-turn"
	taskConfirmEnd = "confirm-end"
	taskGameOver   = "game-over"
)

var (
	// tableVerbs only matter while miniatures are out, so a game on paper skips them.
	tableVerbs = []string{"draw", "schedule", "end", "spawn", "health", "restore", "tokens", "attack"}
	// subjectVerbs ask who is meant if no figure is in hand.
	subjectVerbs = []string{"test", "place", "health", "restore", "attack", "progress", "cure"}
)

func (r *Runner) taskFor(step Step) Task {
	if step.Kind == step.Verb {
		if task, ok := r.detour(step); ok {
			return task
		}
	}
	if task, ok := r.ownTasks()[step.Kind]; ok {
		if !r.canRun(step) {
			return r.lostTask()
		}
		return task
	}
	if task, ok := r.Host.Task(step.Kind); ok {
		return task
	}
	return r.lostTask()
}

// canRun checks that one of the runner's own steps has what it takes for
// granted, which a file edited by hand may have lost.
func (r *Runner) canRun(step Step) bool {
	if slices.Contains([]string{taskCard, taskTrigger, taskNextTurn, taskConfirmEnd, taskGameOver}, step.Kind) {
		return r.Game != nil
	}
	return step.Effect != nil || step.Kind == "note"
}

// detour finds the cases in which an effect cannot run as written.
func (r *Runner) detour(step Step) (Task, bool) {
	paper := r.onPaper()
	switch {
	case r.Game == nil && slices.Contains(tableVerbs, step.Verb), paper && r.skippedOnPaper(step.Effect):
		return instant(func(Step) {}), true
	case paper && step.Verb == "test":
		return Task{r.askPaperTest, r.doPaperTest}, true
	case step.Subject == nil && r.needsSubject(step):
		return Task{r.askSubject, r.doSubject}, true
	}
	return Task{}, false
}

func (r *Runner) needsSubject(step Step) bool {
	if def := r.Library.Statuses[step.Effect.Status]; def != nil {
		return def.Affects == nil
	}
	return slices.Contains(subjectVerbs, step.Verb)
}

func (r *Runner) ownTasks() map[string]Task {
	if r.tasks != nil {
		return r.tasks
	}
	r.tasks = map[string]Task{
		"say":      {r.askSay, r.doSay},
		"ask":      {r.askBranch, r.doBranch},
		"with":     {r.askWith, r.doWith},
		"roll":     {r.askRoll, r.doRoll},
		"dice":     {r.askDice, r.doDice},
		"number":   {r.askNumber, r.doNumber},
		"draw":     instant(r.doDraw),
		"if":       instant(r.doIf),
		"run":      {Do: r.doRun},
		"note":     {Do: r.doNote},
		"schedule": instant(r.doSchedule),
		"end":      instant(r.doEnd),
		"next":     instant(r.doNext),
		"finish":   instant(r.doFinish),
		"set":      instant(r.doSet),
		"spawn":    {Do: r.doSpawn},
		"place":    instant(r.doPlace),
		"health":   instant(r.doHealth),
		"restore":  instant(r.doRestore),
		"status":   {Do: r.doStatus},
		"tokens":   instant(r.doTokens),
		"award":    {Do: r.doAward},
		"xp":       instant(r.doXP),

		TaskVerdict:    {r.askPaperTest, r.doPaperTest},
		taskCard:       {r.askCard, r.doCard},
		taskTrigger:    instant(r.doTrigger),
		taskNextTurn:   instant(r.doNextTurn),
		taskConfirmEnd: {r.askEnd, r.doConfirmEnd},
		taskGameOver:   instant(r.doGameOver),
	}
	return r.tasks
}

// instant is a task that asks nothing and cannot fail.
func instant(do func(Step)) Task {
	return Task{Do: func(step Step, _ Answer) error {
		do(step)
		return nil
	}}
}

// lostTask stands in for a step whose content has changed since it was saved.
func (r *Runner) lostTask() Task {
	return Task{
		Ask: func(Step) *sheet.Prompt {
			return &sheet.Prompt{
				Kind:  sheet.Acknowledge,
				Title: "Resolve this step by hand",
				Text:  "The rules for this step have changed since it began. Finish it from the book, and correct any numbers yourself.",
			}
		},
		Do: func(Step, Answer) error {
			r.Tell(sheet.LineByHand, "A step whose rules had changed was resolved by hand.")
			return nil
		},
	}
}
