package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Figures brings figures on, wounds, heals and moves them, and fires the triggers that follow.
type Figures struct {
	game     *Game
	host     Host
	query    Query
	statuses Statuses
	journal  *Journal
	queue    queue
}

// Figures is the part that acts on the figures of the game in hand.
func (r *Runner) Figures() Figures {
	return Figures{r.Game, r.Host, r.Query(), r.Statuses(), &r.Journal, r}
}

// Spawn puts enemies on the table. Their ids count on, while their names take the lowest numbers free.
func (fs Figures) Spawn(profile string, count int, where string) ([]*Figure, error) {
	model, ok := fs.host.Profile(profile)
	if !ok {
		return nil, fmt.Errorf("there is no creature called %q", profile)
	}
	number := len(fs.query.Matching(&script.Filter{Who: script.Enemies, Places: sheet.Places, Tags: []string{profile}}, Context{}))
	var added []*Figure

	var arrivals []Frame
	for len(added) < count {
		number++
		f := model
		f.ID, f.Name = fmt.Sprintf("%s-%d", profile, number), ""
		f.Profile, f.Place, f.Health = profile, sheet.OnTable, f.Max
		if fs.game.FigureByID(f.ID) != nil {
			continue
		}
		fs.game.admit(&f, model.Name)
		if err := fs.game.Add(&f); err != nil {
			return nil, err
		}
		added = append(added, &f)
		arrivals = append(arrivals, fs.queue.Triggered(script.OnFigureIn, Context{Figure: f.ID})...)
	}
	if count > 0 {
		fs.journal.Tell(sheet.LinePlain, strings.TrimSpace("Place "+together(model.Name, Names(added))+". "+text.UpperFirst(where)))
	}
	fs.queue.Push(arrivals...)
	return added, nil
}

// together names figures of one kind: "Zombies 1, 2 and 5".
func together(kind string, names []string) string {
	numbers := slice.Map(names, func(name string) string { return strings.TrimPrefix(name, kind+" ") })
	if len(names) == 1 || slices.ContainsFunc(numbers, func(n string) bool { return strings.Trim(n, "0123456789") != "" }) {
		return text.List(names, "and")
	}
	return text.Plural(kind) + " " + text.List(numbers, "and")
}

// HurtByHand is Hurt for a wound that the player enters.
func (fs Figures) HurtByHand(f *Figure, damage int) {
	fs.Hurt(f, damage)
	fs.host.HurtByHand(f)
}

// Hurt is the one way to harm a figure. Unless it is immune to one of the kinds
// of harm, it loses Health, temporary Health first, and is downed at 0.
func (fs Figures) Hurt(f *Figure, damage int, kinds ...string) {
	if damage <= 0 || f.Health <= 0 {
		return
	}
	if fs.query.Immune(f, kinds...) {
		fs.journal.Tellf(sheet.LinePlain, "%s is unhurt.", f.Name)
		return
	}
	absorbed := min(damage, f.Extra)
	f.Extra -= absorbed
	lost := min(damage-absorbed, f.Health)
	f.Health -= lost
	fs.journal.Tellf(sheet.LinePlain, "%s takes %d damage: Health %d.", f.Name, damage, f.TotalHealth())
	if f.Health == 0 {
		fs.Move(f, sheet.Down)
	}
	fs.queue.Push(fs.queue.Triggered(script.OnFigureHurt, Context{Figure: f.ID, Margin: lost})...)
}

// Heal gives Health back, up to the figure's maximum.
func (fs Figures) Heal(f *Figure, amount int) {
	gained := min(amount, f.Max-f.Health)
	f.Health += gained
	if gained > 0 {
		fs.journal.Tellf(sheet.LinePlain, "%s regains %d: Health %d.", f.Name, gained, f.TotalHealth())
	}
	if f.Health == f.Max {
		fs.statuses.healAway(f)
	}
}

// News says where a figure has just gone.
func (fs Figures) News(f *Figure) string { return f.Name + " " + cmp.Or(fs.host.News(f), f.news()) }

// Move puts a figure somewhere else. Leaving the table fires OnFigureOut.
func (fs Figures) Move(f *Figure, to sheet.Place) {
	from := f.Place
	if from == to {
		return
	}
	if model, known := fs.host.Profile(f.Profile); known && !f.Hero && !f.inPlay() && (to == sheet.OnTable || to == sheet.Waiting) {
		fs.game.admit(f, model.Name)
	}
	f.Place = to
	fs.game.Disengage(f.ID)
	switch {
	case to == sheet.Down:
		f.Health, f.Extra = 0, 0
	case to != sheet.Dead && to != sheet.Away:
		f.Health, f.FelledBy = min(max(f.Health, 1), f.Max), ""
	}
	fs.host.Moved(f)
	fs.journal.Tell(sheet.LinePlain, fs.News(f)+".")
	if from == sheet.OnTable && to != sheet.Waiting && fs.game.Playing() == nil {
		fs.queue.Push(fs.queue.Triggered(script.OnFigureOut, Context{Figure: f.ID})...)
		if len(fs.query.HeroesAt(sheet.OnTable, sheet.Waiting))+fs.host.Counter(Unseen) == 0 {
			fs.queue.AskToEnd("No hero is left on the table.")
		}
	}
}

func (fs Figures) spawn(s ScriptStep, e *script.Spawn) error {
	added, err := fs.Spawn(e.Creature, fs.query.Amount(max(e.Count, 1), e.Times, s.Context), s.Fill(e.Text))
	for _, f := range slices.Backward(added) {
		if e.InCombat && s.Subject != nil {
			fs.game.Engage(Between(f, s.Subject))
		}
		fs.queue.Perform(e.Do, Context{Figure: f.ID})
	}
	return err
}

func (fs Figures) health(s ScriptStep, e *script.Health) error {
	switch amount := fs.query.Amount(e.By, e.Times, s.Context); {
	case amount < 0:
		fs.Hurt(s.Subject, -amount, e.Kind)
	case e.Temporary:
		s.Subject.Extra = max(s.Subject.Extra, amount)
	case s.Subject.Place != sheet.Down:
		if s.Power != "" && s.Subject.Health == s.Subject.Max {
			fs.journal.Tellf(sheet.LinePlain, "%s has lost no Health that the app knows of, so the healing is yours to apply.", s.Subject.Name)
		}
		fs.Heal(s.Subject, amount+fs.host.Healing(s))
	}
	return nil
}

func (fs Figures) restore(s ScriptStep, _ *script.Restore) error {
	if s.Subject.Place != sheet.Down {
		fs.Heal(s.Subject, s.Subject.Max)
	}
	return nil
}

func (fs Figures) place(s ScriptStep, e *script.Place) error {
	fs.Move(s.Subject, e.To)
	return nil
}
