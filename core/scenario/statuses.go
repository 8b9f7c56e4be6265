package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

// Status is a StatusDef in force. Ends, if set, is the turn whose end lifts it.
type Status struct {
	ID   string `json:"id"`
	Ends int    `json:"ends,omitempty"`
}

// maxStatuses is the most that one figure or the table can be under, each of a stack counted.
const maxStatuses = 200

// Statuses lays and lifts conditions, on figures and on the table.
type Statuses struct {
	game    *Game
	defs    map[string]*script.StatusDef
	host    Host
	query   Query
	journal *Journal
}

// Statuses is the part that keeps the conditions of the game in hand.
func (r *Runner) Statuses() Statuses {
	return Statuses{r.Game, r.Library.Statuses, r.Host, r.Query(), &r.Journal}
}

// listOf is a figure's list, or the table's when there is no figure.
func (ss Statuses) listOf(f *Figure) (list *[]Status, whose string) {
	if f == nil {
		return &ss.game.Statuses, "The table"
	}
	return &f.Statuses, f.Name
}

// Impose lays a status on a figure, or on the table if that is what it affects.
func (ss Statuses) Impose(f *Figure, id string) error { return ss.impose(f, &script.Status{ID: id}) }

// ImposeUntil is Impose with the turn whose end lifts it, if that is not 0.
func (ss Statuses) ImposeUntil(f *Figure, id string, last int) error {
	err := ss.Impose(f, id)
	if list, _ := ss.listOf(f); err == nil && last != 0 {
		(*list)[len(*list)-1].Ends = last
	}
	return err
}

func (ss Statuses) impose(f *Figure, e *script.Status) error {
	def := ss.defs[e.ID]
	switch {
	case def == nil:
		return fmt.Errorf("there is no condition called %q", e.ID)
	case def.Affects != nil:
		f = nil
	case f == nil:
		return fmt.Errorf("%s needs a figure to fall on", def.Name)
	}
	list, whose := ss.listOf(f)
	if !def.Stacks {
		*list = slices.DeleteFunc(*list, func(s Status) bool { return s.ID == def.ID })
	}
	count := max(e.Count, 1)
	if len(*list)+count > maxStatuses {
		return fmt.Errorf("%s can be under %d conditions at most", whose, maxStatuses)
	}
	*list = append(*list, slices.Repeat([]Status{{ID: def.ID, Ends: ss.lastTurn(def, f, e.Turns)}}, count)...)
	ss.journal.budget.keep(strings.Repeat(def.ID, count))
	if !def.Hidden {
		ss.journal.Tellf(sheet.LinePlain, "%s: %s. %s", whose, def.Name, def.Text)
	}
	return nil
}

// lastTurn takes a number of turns to replace the status's own expiry.
func (ss Statuses) lastTurn(def *script.StatusDef, f *Figure, turns int) int {
	turn, phases := ss.game.Turn, ss.host.Phases()
	midTurn := turn > 0 && ss.game.Phase != len(phases)-1
	enemiesToAct := midTurn && slices.ContainsFunc(phases[ss.game.Phase:], func(p Phase) bool { return p.EnemiesAct })
	switch {
	case turns > 0:
		return turn + turns
	case def.Until == script.UntilTurn && midTurn, def.Until == script.UntilActivation && f != nil && !f.Hero && enemiesToAct:
		return turn
	case def.Until == script.UntilTurn, def.Until == script.UntilActivation:
		return turn + 1
	}
	return 0
}

// Lift ends a status on a figure, or on the table if that is what it affects.
func (ss Statuses) Lift(f *Figure, id string) {
	if def := ss.defs[id]; def != nil && def.Affects != nil {
		f = nil
	}
	ss.liftWhere(f, func(s Status) bool { return s.ID == id })
}

func (ss Statuses) liftWhere(f *Figure, over func(Status) bool) {
	list, whose := ss.listOf(f)
	for _, ended := range ss.Describe(slices.DeleteFunc(slices.Clone(*list), func(s Status) bool { return !over(s) })) {
		ss.journal.Tellf(sheet.LinePlain, "%s: %s ends.", whose, ended.Name)
	}
	*list = slices.DeleteFunc(*list, over)
}

func (ss Statuses) healAway(f *Figure) {
	for _, status := range slices.Clone(f.Statuses) {
		if def := ss.defs[status.ID]; def != nil && def.HealsAway {
			ss.Lift(f, def.ID)
		}
	}
}

func (ss Statuses) expire() {
	over := func(s Status) bool { return s.Ends != 0 && s.Ends <= ss.game.Turn }
	ss.liftWhere(nil, over)
	for _, f := range ss.game.Figures {
		ss.liftWhere(f, over)
	}
}

func (ss Statuses) status(s ScriptStep, e *script.Status) error {
	switch {
	case ss.game == nil:
		return nil
	case e.Clear:
		ss.Lift(s.Subject, e.ID)
		return nil
	}
	return ss.impose(s.Subject, e)
}

// InForce lists the statuses that touch a figure: its own, then the table's.
func (ss Statuses) InForce(f *Figure) []*script.StatusDef {
	var defs []*script.StatusDef
	for _, s := range slices.Concat(f.Statuses, cmp.Or(ss.game, &Game{}).Statuses) {
		def := ss.defs[s.ID]
		if def != nil && (def.Affects == nil || ss.query.fits(f, def.Affects, Context{})) {
			defs = append(defs, def)
		}
	}
	return defs
}

// Parts lists what statuses do to one of a figure's numbers.
func (ss Statuses) Parts(f *Figure, to string) []stat.Part {
	var parts []stat.Part
	for _, def := range ss.InForce(f) {
		parts = append(parts, stat.Parts(def.Name, to, def.Modifiers)...)
	}
	return parts
}

// Describe lists the statuses that players may see.
func (ss Statuses) Describe(statuses []Status) []sheet.Entry {
	var entries []sheet.Entry
	for i, s := range statuses {
		def := ss.defs[s.ID]
		if def == nil || def.Hidden || slices.Index(statuses, s) < i {
			continue
		}
		entry := sheet.Entry{ID: def.ID, Name: def.Name, Text: def.Text, Ailment: def.Ailment}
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
