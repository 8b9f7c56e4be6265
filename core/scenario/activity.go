package scenario

import (
	"cmp"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Activity is what is known of the present turn. Players need not report
// anything, so it may be far from all that has happened on the table.
type Activity struct {
	// Acted lists the figures that are ticked.
	Acted []string `json:"acted,omitempty"`
	// Order is the enemies as they stood when their phase began.
	Order []string `json:"order,omitempty"`
	// Won lists the combats whose hero has just won a fight, and may yet break off.
	Won  Combats    `json:"won,omitempty"`
	Open Activation `json:"open,omitzero"`
}

// IsZero keeps an Activity whose lists have been emptied out of the saved state, as a new one is.
func (a Activity) IsZero() bool {
	return len(a.Acted)+len(a.Order)+len(a.Won) == 0 && a.Open.Figure == ""
}

// Activation is one figure's go.
type Activation struct {
	Figure string `json:"figure,omitempty"`
	// Deeds are those that it has done of the kind that an activation allows once.
	Deeds []string `json:"deeds,omitempty"`
	// Abilities and Spells list the heroes who have used one during it.
	Abilities []string `json:"abilities,omitempty"`
	Spells    []string `json:"spells,omitempty"`
}

// Takes reports whether a figure's deed would be part of this activation. One
// that is done a second time shows that another has begun.
func (a Activation) Takes(figure, deed string) bool {
	return a.Figure == figure && !slices.Contains(a.Deeds, deed)
}

// UsedAbility reports whether a hero has had his one ability or spell in it.
func (a Activation) UsedAbility(hero string) bool {
	return slices.Contains(a.Abilities, hero) || slices.Contains(a.Spells, hero)
}

// Activations keeps track of who has acted in this turn, and who is acting.
type Activations struct {
	game *Game
	host Host
	defs map[string]*script.StatusDef
}

// Activations is the part that follows the turn of the game in hand.
func (r *Runner) Activations() Activations { return Activations{r.Game, r.Host, r.Library.Statuses} }

// Acted reports whether a figure is ticked.
func (as Activations) Acted(id string) bool { return slices.Contains(as.game.Activity.Acted, id) }

// During is the activation that a figure's deed would fall in. With no figure, it would be a new one.
func (as Activations) During(f *Figure, deed string) Activation {
	if open := as.game.Activity.Open; f != nil && open.Takes(f.ID, deed) {
		return open
	}
	return Activation{}
}

// Act ticks a figure that does something, and makes it the one acting. The
// deed is empty for what it could do more than once.
func (as Activations) Act(f *Figure, deed string) {
	if as.game.Turn == 0 {
		return
	}
	as.Open(f, deed)
	as.mark(f.ID, true)
}

// Open is Act without the tick. With no figure, it only closes the activation in hand.
func (as Activations) Open(f *Figure, deed string) {
	if f == nil {
		as.Close()
		return
	}
	open := &as.game.Activity.Open
	if !open.Takes(f.ID, deed) {
		as.Close()
		open.Figure = f.ID
	}
	if deed != "" {
		open.Deeds = append(open.Deeds, deed)
	}
}

// Close ends the activation in hand, and with it the chance to break off a combat.
func (as Activations) Close() {
	as.game.Activity.Open, as.game.Activity.Won = Activation{}, nil
}

// Tick marks a figure by hand as having acted, or not. Either way nobody is acting any longer.
func (as Activations) Tick(f *Figure, acted bool) {
	as.Close()
	as.mark(f.ID, acted)
}

func (as Activations) mark(id string, acted bool) {
	as.fixOrder()
	if a := &as.game.Activity; acted {
		a.Acted = slice.AppendNew(a.Acted, id)
	} else {
		a.Acted = slice.Without(a.Acted, id)
	}
}

// NextPhase goes on to a phase that is not the turn's last.
func (as Activations) NextPhase() {
	as.game.Phase++
	as.Close()
	as.fixOrder()
	for _, f := range as.Due() {
		// Its next activation is now known to be in this turn.
		for i, status := range f.Statuses {
			if def := as.defs[status.ID]; def != nil && def.Until == script.UntilActivation && status.Ends == as.game.Turn+1 {
				f.Statuses[i].Ends--
			}
		}
	}
}

// EnemiesAct reports whether this is the enemies' phase.
func (as Activations) EnemiesAct() bool {
	phases, g := as.host.Phases(), as.game
	return g.Playing() == nil && g.Turn > 0 && g.Phase < len(phases) && phases[g.Phase].EnemiesAct
}

func (as Activations) fixOrder() {
	if !as.EnemiesAct() {
		return
	}
	for _, f := range as.Enemies() {
		as.game.Activity.Order = slice.AppendNew(as.game.Activity.Order, f.ID)
	}
}

// Enemies lists those on the table in the order in which they act: healthiest
// first when their phase began, and then any that have come since.
func (as Activations) Enemies() []*Figure {
	order := as.game.Activity.Order
	rank := func(f *Figure) int {
		if i := slices.Index(order, f.ID); i >= 0 {
			return i
		}
		return len(order)
	}
	enemies := slice.Filter(as.game.Figures, func(f *Figure) bool { return !f.Hero && f.Place == sheet.OnTable })
	slices.SortStableFunc(enemies, func(a, b *Figure) int { return cmp.Or(rank(a)-rank(b), b.Health-a.Health) })
	return enemies
}

// Due lists the enemies that have yet to act. Outside their phase none is due.
func (as Activations) Due() []*Figure {
	if !as.EnemiesAct() {
		return nil
	}
	return slices.DeleteFunc(as.Enemies(), func(f *Figure) bool { return as.Acted(f.ID) })
}
