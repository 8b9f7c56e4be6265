package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// MaxFigures is the most figures that one game can hold, fallen ones included.
const MaxFigures = 300

// FigureByID is the figure with an id, or nil.
func (r *Runner) FigureByID(id string) *Figure {
	if r.Game != nil && id != "" {
		for _, f := range r.Game.Figures {
			if f.ID == id {
				return f
			}
		}
	}
	return nil
}

// Figure finds a figure in the game by its id or its name.
func (r *Runner) Figure(key string) (*Figure, error) {
	if r.Game == nil {
		return nil, errNoGame
	}
	if f := r.FigureByID(strings.ToLower(key)); f != nil {
		return f, nil
	}
	for _, f := range r.Game.Figures {
		if strings.EqualFold(f.Name, key) {
			return f, nil
		}
	}
	return nil, fmt.Errorf("nobody in this game is called %q", key)
}

// Spawn puts numbered enemies on the table.
func (r *Runner) Spawn(profile string, count int, where string) ([]*Figure, error) {
	model, ok := r.Host.Profile(profile)
	if !ok {
		return nil, fmt.Errorf("there is no creature called %q", profile)
	}
	if len(r.Game.Figures)+count > MaxFigures {
		return nil, fmt.Errorf("a game holds %d figures at most", MaxFigures)
	}
	number := len(r.Matching(&script.Filter{Who: script.Enemies, Places: sheet.Places, Tags: []string{profile}}, Context{}))
	var added []*Figure
	var names []string
	var arrivals []Frame
	for len(added) < count {
		number++
		f := model
		f.ID, f.Name = fmt.Sprintf("%s-%d", profile, number), fmt.Sprintf("%s %d", model.Name, number)
		f.Profile, f.Place, f.Health = profile, sheet.OnTable, f.Max
		if r.FigureByID(f.ID) != nil {
			continue
		}
		r.Game.Figures = append(r.Game.Figures, &f)
		added, names = append(added, &f), append(names, f.Name)
		arrivals = append(arrivals, r.Triggered(script.OnFigureIn, Context{Figure: f.ID})...)
	}
	if count > 0 {
		r.Tell(sheet.LinePlain, strings.TrimSpace("Place "+strings.Join(names, ", ")+". "+where))
	}
	r.Push(arrivals...)
	return added, nil
}

func (r *Runner) doSpawn(s Step, _ Answer) error {
	added, err := r.Spawn(s.Effect.Spawn, r.Amount(s, max(s.Effect.Count, 1)), s.Fill(s.Effect.Text))
	for _, f := range slices.Backward(added) {
		r.Perform(s.Effect.Do, Context{Figure: f.ID})
	}
	return err
}

// Hurt takes Health from a figure, temporary Health first, and downs it at 0.
func (r *Runner) Hurt(f *Figure, damage int) {
	if damage <= 0 || f.Health <= 0 {
		return
	}
	absorbed := min(damage, f.Extra)
	f.Extra -= absorbed
	lost := min(damage-absorbed, f.Health)
	f.Health -= lost
	r.Tellf(sheet.LinePlain, "%s takes %d damage: Health %d.", f.Name, damage, f.Health+f.Extra)
	if f.Health == 0 {
		r.Move(f, sheet.Down)
	}
	r.Fire(script.OnFigureHurt, Context{Figure: f.ID, Margin: lost})
}

// Heal gives Health back, up to the figure's maximum.
func (r *Runner) Heal(f *Figure, amount int) {
	gained := min(amount, f.Max-f.Health)
	f.Health += gained
	if gained > 0 {
		r.Tellf(sheet.LinePlain, "%s regains %d: Health %d.", f.Name, gained, f.Health+f.Extra)
	}
	for _, status := range slices.Clone(f.Statuses) {
		if def := r.Library.Statuses[status.ID]; def != nil && def.HealsAway && f.Health == f.Max {
			r.Lift(f, def.ID)
		}
	}
}

func (r *Runner) doHealth(s Step) {
	switch amount := r.Amount(s, s.Effect.Health); {
	case amount < 0:
		r.Hurt(s.Subject, -amount)
	case s.Effect.Temporary:
		s.Subject.Extra = max(s.Subject.Extra, amount)
	case s.Subject.Place != sheet.Down:
		r.Heal(s.Subject, amount)
	}
}

func (r *Runner) doRestore(s Step) {
	if s.Subject.Place != sheet.Down {
		r.Heal(s.Subject, s.Subject.Max)
	}
}

func (r *Runner) doPlace(s Step) { r.Move(s.Subject, s.Effect.Place) }

// Move puts a figure somewhere else. Leaving the table fires OnFigureOut.
func (r *Runner) Move(f *Figure, to sheet.Place) {
	from := f.Place
	if from == to {
		return
	}
	f.Place = to
	switch {
	case to == sheet.Down:
		f.Health, f.Extra = 0, 0
	case to != sheet.Dead && to != sheet.Away:
		f.Health = min(max(f.Health, 1), f.Max)
	}
	if f.Token && (to == sheet.Down || to == sheet.Gone) {
		f.Token = false
		r.Game.Tokens++
		r.Tellf(sheet.LinePlain, "%s drops a treasure token.", f.Name)
	}
	r.Tellf(sheet.LinePlain, "%s %s.", f.Name, f.News())
	if from == sheet.OnTable && to != sheet.Waiting && !r.Game.Over && !r.Game.Paper {
		r.Fire(script.OnFigureOut, Context{Figure: f.ID})
		r.endIfDeserted()
	}
}

// News says where the figure has just gone.
func (f *Figure) News() string {
	if f.Place == sheet.Down && !f.Hero {
		if f.XP == 0 {
			return "is killed"
		}
		return fmt.Sprintf("is killed: +%d XP", f.XP)
	}
	return map[sheet.Place]string{
		sheet.OnTable: "is on the table", sheet.Waiting: "waits to come on", sheet.Exited: "leaves the table", sheet.Down: "is down",
		sheet.Gone: "is taken off the table", sheet.Away: "stays behind", sheet.Dead: "is dead",
	}[f.Place]
}

// CanCarry says why a figure cannot pick up a treasure token.
func (f *Figure) CanCarry() error {
	switch {
	case f.Handless:
		return fmt.Errorf("%s cannot carry treasure", f.Name)
	case f.Token:
		return fmt.Errorf("%s has a token already, and may carry only one", f.Name)
	case f.Place != sheet.OnTable:
		return errors.New(f.Name + " is not on the table")
	}
	return nil
}

func (r *Runner) doTokens(s Step) {
	tokens := s.Effect.Tokens
	if s.Effect.Carried && s.Subject != nil && s.Subject.CanCarry() == nil {
		s.Subject.Token = true
		tokens--
		r.Tellf(sheet.LinePlain, "%s now carries a treasure token.", s.Subject.Name)
	}
	r.Game.Tokens = max(r.Game.Tokens+tokens, 0)
	if tokens > 0 {
		r.Tell(sheet.LinePlain, strings.TrimSpace(
			"Place "+text.Count(tokens, "treasure token")+". "+s.Fill(s.Effect.Text)))
	}
}
