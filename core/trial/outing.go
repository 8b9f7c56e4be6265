package trial

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/core/text"
)

// Past any of these, play is taken to be going round in a circle.
const (
	mostQuestions = 400 // in a row
	mostReplays   = 12  // of one scenario in a mission
	mostMoves     = 20_000
)

// sighting is something of a pack that play has come to, in a scenario or else anywhere.
type sighting struct{ scenario, kind, name string }

func cardName(c script.Card) string { return c.ID + "/" + c.Title + "/" + c.Text }

func rowName(t *script.Table, row script.Row) string { return fmt.Sprint(t.ID, "/", row.From) }

// outing is one company's way through one mission. The bot plays, but cards
// and tables are steered towards what has not come up, so that luck hides little.
type outing struct {
	*Trial
	bot     *bot.Bot
	mission *script.Mission
	now     *campaign.Campaign

	questions int // since the last move that was no answer
	begun     map[string]int
}

func (o *outing) play() {
	// A trial runs off the window's thread, where nothing else would catch this.
	defer func() {
		if fault := recover(); fault != nil {
			o.stuck(fmt.Sprintf("Rangerbook itself failed here (%v).", fault))
		}
	}()
	o.begun = map[string]int{}
	for range mostMoves {
		o.moves++
		move, err := o.move()
		if err != nil {
			o.stuck(o.refusal(err))
			return
		}
		o.watch(move)
		if o.now = move.Next; len(move.Step.Missions) > 0 {
			return
		}
		if circle := o.circle(); circle != "" {
			o.stuck(circle)
			return
		}
	}
	o.stuck("The mission was still going on after thousands of moves.")
}

func (o *outing) move() (bot.Move, error) {
	prompt := o.now.Runner().Prompt()
	if prompt == nil {
		o.questions = 0
		if promoted, ok := o.promote(); ok {
			return promoted, nil
		}
		return o.bot.Next(o.now)
	}
	o.questions++
	answer := o.answer(prompt)
	next, step, err := o.now.Apply(answer)
	if err != nil {
		// A player would try something else before he gave up.
		if other, refused := o.bot.Next(o.now); refused == nil {
			return other, nil
		}
	}
	return bot.Move{Command: answer, Next: next, Step: step}, err
}

// levels are those of the companies in turn, for a pack may keep things back for veterans.
var levels = []int{0, 0, 10, 0, 0, 30}

// promote brings a new ranger up to the round's level.
func (o *outing) promote() (bot.Move, bool) {
	level := levels[(o.rounds-1)%len(levels)]
	for _, ranger := range o.now.State.Rangers.Rangers() {
		if ranger.Level < level && len(o.begun) == 0 {
			command := camp.SetCounts{Hero: ranger.ID, Level: &level}
			next, step, err := o.now.Apply(command)
			return bot.Move{Command: command, Next: next, Step: step}, err == nil
		}
	}
	return bot.Move{}, false
}

func (o *outing) answer(prompt *sheet.Prompt) table.Answer {
	r, answer := o.now.Runner(), o.bot.Answer(prompt)
	answer.Rest = false // so that no table is rolled on out of sight
	if prompt.Kind == sheet.DrawCard {
		answer.Choice = o.draw(prompt, answer.Choice)
	}
	top := r.Pending[len(r.Pending)-1]
	if roll, ok := r.Library.Effect(top.At, top.Fingerprint).(*script.Roll); ok && prompt.Kind == sheet.RollDice {
		if faces := o.roll(prompt, r.Missions().Table(roll.Table, top.At), top.Context); faces != nil {
			return table.Answer{Frame: prompt.Frame, Dice: faces}
		}
	}
	return answer
}

func (o *outing) draw(prompt *sheet.Prompt, byChance string) string {
	r := o.now.Runner()
	open := slice.Filter(r.Missions().Cards(r.Def()), func(c script.Card) bool { return sheet.OpenAmong(prompt.Options)(c.ID) })
	pick := slices.IndexFunc(open, func(c script.Card) bool { return !o.seen[sighting{r.Def().ID, "card", cardName(c)}] })
	if pick < 0 {
		return byChance
	}
	o.see("card", cardName(open[pick]))
	return open[pick].ID
}

// roll throws for a table again and again, in the hope of a row that is new.
func (o *outing) roll(prompt *sheet.Prompt, t *script.Table, context scenario.Context) (faces []int) {
	const throws = 200
	row := ""
	for range throws {
		thrown := make([]int, t.Dice.Count)
		for i := range thrown {
			thrown[i] = o.bot.Dice.Roll(t.Dice.Sides)
		}
		if prompt.Refuse(thrown) != "" {
			continue
		}
		faces, row = thrown, rowName(t, t.Row(t.Dice.Total(thrown)+o.now.Runner().Query().Count(t.Add, context)))
		if !o.seen[sighting{"", "row", row}] {
			break
		}
	}
	o.see("row", row)
	return faces
}

func (o *outing) see(kind, name string) {
	o.seen[sighting{o.now.Runner().Def().ID, kind, name}], o.seen[sighting{"", kind, name}] = true, true
}

func (o *outing) watch(move bot.Move) {
	before, after := o.now.Runner(), move.Next.Runner()
	if id := after.Def().ID; before.Game == nil && after.Game != nil {
		if o.begun[id]++; o.tallies[id] == nil {
			o.tallies[id] = &tally{}
		}
		o.tallies[id].games++
	}
	if played := o.tallies[before.Def().ID]; played != nil {
		played.longest = max(played.longest, before.Game.Turn)
		if _, impatient := move.Command.(table.EndGame); impatient {
			played.calledOff++
		}
	}
	if attempt, ok := move.Command.(table.Attempt); ok {
		id, _, _ := strings.Cut(attempt.Action, "/")
		o.see("action", id)
	}
	progress := after.Mission
	if len(move.Step.Missions) > 0 {
		progress = &move.Step.Missions[0].Progress
	}
	if progress != nil {
		for _, reading := range progress.Readings {
			o.see("note", fmt.Sprint(progress.ID, "/", reading.Note))
		}
	}
}

// circle says how play is going round and round, if it is.
func (o *outing) circle() string {
	switch r := o.now.Runner(); {
	case o.questions > mostQuestions && r.Prompt() != nil:
		return fmt.Sprintf("The questions never stop: whatever the bot answered, play came back to “%s”.", r.Prompt().Title)
	case o.begun[r.Def().ID] > mostReplays:
		return "The mission keeps coming back to this scenario, and never ends."
	}
	return ""
}

// refusal words a dead end by the last thing that was tried in it.
func (o *outing) refusal(err error) string {
	if stuck, ok := errors.AsType[*bot.DeadEnd](err); ok {
		if len(stuck.Refusals) == 0 {
			return "There is no scenario to play next, and the mission does not end."
		}
		err = errors.Unwrap(stuck.Refusals[len(stuck.Refusals)-1])
	}
	switch r := o.now.Runner(); {
	case r.Prompt() != nil:
		return fmt.Sprintf("Play cannot get past “%s”. %s", r.Prompt().Title, text.Sentence(err))
	case r.Game != nil:
		return "The turn cannot be ended. " + text.Sentence(err)
	}
	return "The next game cannot begin. " + text.Sentence(err)
}

func (o *outing) stuck(how string) {
	r, found := o.now.Runner(), Finding{Where: o.mission.Title, What: how, Certain: true}
	if r.Game != nil {
		found.Where = r.Def().Title
	}
	o.deadEnds = slice.AppendNew(o.deadEnds, found)
}
