package scenario

import (
	"fmt"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

// Has reports whether the figure itself is under a status.
func (f *Figure) Has(id string) bool {
	return slices.ContainsFunc(f.Statuses, func(s Status) bool { return s.ID == id })
}

// statusesOf is a figure's list, or the table's when there is no figure.
func (r *Runner) statusesOf(f *Figure) (list *[]Status, whose string) {
	if f == nil {
		return &r.Game.Statuses, "The table"
	}
	return &f.Statuses, f.Name
}

// Impose lays a status on a figure, or on the table if that is what it affects.
func (r *Runner) Impose(f *Figure, id string) error { return r.impose(f, id, 0, 1) }

// impose takes a number of turns to replace the status's own expiry, and how many times it stacks.
func (r *Runner) impose(f *Figure, id string, turns, count int) error {
	def := r.Library.Statuses[id]
	switch {
	case def == nil:
		return fmt.Errorf("there is no condition called %q", id)
	case def.Affects != nil:
		f = nil
	case f == nil:
		return fmt.Errorf("%s needs a figure to fall on", def.Name)
	}
	list, whose := r.statusesOf(f)
	if !def.Stacks {
		*list = slices.DeleteFunc(*list, func(s Status) bool { return s.ID == id })
	}
	*list = append(*list, slices.Repeat([]Status{{ID: id, Ends: r.lastTurn(def, f, turns)}}, count)...)
	if !def.Hidden {
		r.Tellf(sheet.LinePlain, "%s: %s. %s", whose, def.Name, def.Text)
	}
	return nil
}

func (r *Runner) lastTurn(def *script.StatusDef, f *Figure, turns int) int {
	turn := r.Game.Turn
	switch {
	case turns > 0:
		return turn + turns
	case def.Until == script.UntilTurn && !r.betweenTurns():
		return turn
	case def.Until == script.UntilActivation && f != nil && !f.Hero && r.enemiesYetToAct():
		return turn
	case def.Until == script.UntilTurn, def.Until == script.UntilActivation:
		return turn + 1
	}
	return 0
}

func (r *Runner) betweenTurns() bool {
	return r.Game.Turn == 0 || r.Game.Phase == len(r.Host.Phases())-1
}

func (r *Runner) enemiesYetToAct() bool {
	return !r.betweenTurns() && slices.ContainsFunc(r.Host.Phases()[r.Game.Phase:], func(p Phase) bool { return p.EnemiesAct })
}

// Lift ends a status on a figure, or on the table if that is what it affects.
func (r *Runner) Lift(f *Figure, id string) {
	if def := r.Library.Statuses[id]; def != nil && def.Affects != nil {
		f = nil
	}
	r.liftWhere(f, func(s Status) bool { return s.ID == id })
}

func (r *Runner) liftWhere(f *Figure, over func(Status) bool) {
	list, whose := r.statusesOf(f)
	for _, ended := range r.Describe(slices.DeleteFunc(slices.Clone(*list), func(s Status) bool { return !over(s) })) {
		r.Tellf(sheet.LinePlain, "%s: %s ends.", whose, ended.Name)
	}
	*list = slices.DeleteFunc(*list, over)
}

func (r *Runner) expireStatuses() {
	over := func(s Status) bool { return s.Ends != 0 && s.Ends <= r.Game.Turn }
	r.liftWhere(nil, over)
	for _, f := range r.Game.Figures {
		r.liftWhere(f, over)
	}
}

func (r *Runner) doStatus(s Step, _ Answer) error {
	switch {
	case r.Game == nil:
		return nil
	case s.Effect.Clear:
		r.Lift(s.Subject, s.Effect.Status)
		return nil
	}
	return r.impose(s.Subject, s.Effect.Status, s.Effect.Turns, max(s.Effect.Count, 1))
}

// InForce lists the statuses that touch a figure: its own, then the table's.
func (r *Runner) InForce(f *Figure) []*script.StatusDef {
	var defs []*script.StatusDef
	for _, s := range slices.Concat(f.Statuses, r.Game.Statuses) {
		def := r.Library.Statuses[s.ID]
		if def != nil && (def.Affects == nil || r.fits(f, def.Affects, Context{})) {
			defs = append(defs, def)
		}
	}
	return defs
}

// StatusParts lists what statuses do to one of a figure's numbers.
func (r *Runner) StatusParts(f *Figure, to string) []stat.Part {
	var parts []stat.Part
	for _, def := range r.InForce(f) {
		parts = append(parts, stat.Parts(def.Name, to, def.Modifiers)...)
	}
	return parts
}

// Describe lists the statuses that players may see.
func (r *Runner) Describe(statuses []Status) []sheet.Entry {
	var entries []sheet.Entry
	for i, s := range statuses {
		def := r.Library.Statuses[s.ID]
		if def == nil || def.Hidden || slices.Index(statuses, s) < i {
			continue
		}
		entry := sheet.Entry{ID: def.ID, Name: def.Name, Text: def.Text}
		if count := len(statuses) - len(slices.DeleteFunc(slices.Clone(statuses), func(o Status) bool { return o == s })); count > 1 {
			entry.Name += fmt.Sprintf(" ×%d", count)
		}
		if s.Ends != 0 {
			entry.Text += fmt.Sprintf(" Ends with turn %d.", s.Ends)
		}
		entries = append(entries, entry)
	}
	return entries
}
