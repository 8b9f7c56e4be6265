package battle

import (
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/warband/command"
)

// answerWhile settles a command's steps, and answers their questions for as long as it knows how.
func (b *Battle) answerWhile(reply func(top scenario.Frame) (scenario.Answer, bool)) error {
	for {
		if err := b.run.Settle(); err != nil || !b.run.Waits() {
			return err
		}
		top := b.run.Top()
		answer, known := reply(top)
		if !known {
			return nil
		}
		answer.Frame = top.ID
		if _, err := b.run.Answer(answer); err != nil {
			return err
		}
	}
}

// asCredit is the effect, if it asks which of certain figures earns something for a kill.
func asCredit(e script.Effect) *script.With {
	with, is := e.(*script.With)
	earns := func(inner script.Effect) bool { _, is := inner.(*script.GiveAward); return is }
	if is && with.Selection == script.WithChosen && with.Optional && with.Among != nil && slices.ContainsFunc(with.Do, earns) {
		return with
	}
	return nil
}

// Killers lists the figures that could earn something by putting one out of action.
func (b *Battle) Killers(victim *scenario.Figure) []*scenario.Figure {
	query, about := b.run.Query(), scenario.Context{Figure: victim.ID}
	for _, trigger := range b.run.Hooks().Triggers {
		if trigger.On != script.OnFigureOut || trigger.Among == nil || !slices.Contains(trigger.Among.Places, sheet.Down) {
			continue
		}
		standing := *trigger.Among
		standing.Places = nil
		for _, e := range trigger.Do {
			if credit := asCredit(e); credit != nil && query.Holds(&script.Condition{Subject: &standing}, about) {
				rivals := *credit.Among
				rivals.NoStatus = "" // a script marks another victim's side while it asks about him
				return slices.DeleteFunc(query.Matching(&rivals, about), func(f *scenario.Figure) bool { return f.Side == victim.Side })
			}
		}
	}
	return nil
}

// TakeOut puts a figure out of action, and says at once who did it.
func (b *Battle) TakeOut(c command.TakeOut) (string, error) {
	f, err := b.run.Game.FigureOnTable(c.Figure)
	if err != nil {
		return "", err
	}
	var credited []string
	if c.By != "" {
		killer, err := b.run.Game.Figure(c.By)
		if err != nil {
			return "", err
		}
		if !slices.Contains(b.Killers(f), killer) {
			return "", fmt.Errorf("%s earns nothing by that", killer.Name)
		}
		credited = []string{killer.ID}
	}
	earlier, present := b.run.LastFrame, len(b.run.Game.Figures)
	if f.Hero || f.Health == 0 {
		b.run.Figures().Move(f, sheet.Down)
	} else {
		b.run.Figures().HurtByHand(f, f.TotalHealth()) // each wound can earn experience
	}
	err = b.answerWhile(func(top scenario.Frame) (scenario.Answer, bool) {
		return scenario.Answer{Picks: credited}, top.ID > earlier && asCredit(b.run.Library.Effect(top.At, top.Fingerprint)) != nil
	})
	b.scatterNewcomers(b.run.Game.Figures[present:])
	return b.run.Figures().News(f), err
}

// taskRolled lies under the steps whose dice are left to the app.
const taskRolled = "rolled"

// EndTurnAndRoll ends the turn with the app's dice.
func (b *Battle) EndTurnAndRoll(command.EndTurnAndRoll) (string, error) {
	if err := b.run.Ready(); err != nil {
		return "", err
	}
	label := fmt.Sprintf("End turn %d", b.run.Game.Turn)
	b.run.Push(scenario.Frame{Kind: taskRolled, AppRolls: true})
	b.run.EndTurn()
	return label, nil
}

// SetCreature gives a kind of creature its stats. Those of it in the game keep their wounds.
func (b *Battle) SetCreature(c command.SetCreature) (string, error) {
	profile, label, err := b.rosters.SetCreature(c)
	if err != nil {
		return "", err
	}
	for _, f := range b.run.Query().Matching(&script.Filter{Who: script.Enemies, Places: sheet.Places, Tags: []string{profile}}, scenario.Context{}) {
		most, _ := b.Model(f).Base(b.catalog.Health)
		if f.Place != sheet.Down {
			f.Health = min(max(most-(f.Max-f.Health), 1), most)
		}
		f.Max = most
	}
	return label, nil
}
