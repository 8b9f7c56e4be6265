package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
)

// Status is a StatusDef in force. Ends, if set, is the turn whose end lifts it.
type Status struct {
	ID   string `json:"id"`
	Ends int    `json:"ends,omitempty"`
	// Item is the weapon that it rests on, or what a declared Power is used from. Name replaces its own.
	Item  string `json:"item,omitempty"`
	Power string `json:"power,omitempty"`
	Name  string `json:"name,omitempty"`
	// Eased is one that no longer lowers anything.
	Eased bool `json:"eased,omitempty"`
}

// Carried is the statuses that a figure brings into a game, from their ids.
func Carried(ids []string) []Status {
	return slice.Map(ids, func(id string) Status { return Status{ID: id} })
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
func (ss Statuses) Impose(f *Figure, id string) error {
	return ss.impose(f, &script.Status{ID: id}, Context{})
}

// ImposeUntil is Impose with the turn whose end lifts it, if that is not 0.
func (ss Statuses) ImposeUntil(f *Figure, id string, last int) error {
	err := ss.Impose(f, id)
	list, _ := ss.listOf(f)
	if i := slices.IndexFunc(*list, func(s Status) bool { return s.ID == id }); i >= 0 && last != 0 {
		(*list)[i].Ends = last
	}
	return err
}

func (ss Statuses) impose(f *Figure, e *script.Status, c Context) error {
	def := ss.defs[e.ID]
	switch {
	case def == nil:
		return fmt.Errorf("there is no condition called %q", e.ID)
	case def.Affects != nil:
		f = nil
	case f == nil:
		return fmt.Errorf("%s needs a figure to fall on", def.Name)
	case ss.query.Immune(f, def.ID):
		ss.journal.Tellf(sheet.LinePlain, "%s is immune: %s.", f.Name, def.Name)
		return nil
	}
	list, whose := ss.listOf(f)
	if !def.Stacks {
		*list = slices.DeleteFunc(*list, func(s Status) bool { return s.ID == def.ID && s.Item == c.Item })
	}
	count := max(e.Count, 1)
	if len(*list)+count > maxStatuses {
		return fmt.Errorf("%s can be under %d conditions at most", whose, maxStatuses)
	}
	*list = append(*list, slices.Repeat([]Status{{ID: def.ID, Ends: ss.lastTurn(def, f, e.Turns, c), Item: c.Item}}, count)...)
	ss.journal.budget.Keep(strings.Repeat(def.ID, count))
	if !def.Hidden {
		ss.journal.Tellf(sheet.LinePlain, "%s: %s. %s", whose, def.Name, def.Text)
	}
	return nil
}

// lastTurn takes a number of turns to replace the status's own expiry.
func (ss Statuses) lastTurn(def *script.StatusDef, f *Figure, turns int, c Context) int {
	turn, phases := ss.game.Turn, ss.host.Phases()
	midTurn := turn > 0 && ss.game.Phase != len(phases)-1
	enemiesToAct := midTurn && slices.ContainsFunc(phases[ss.game.Phase:], func(p Phase) bool { return p.EnemiesAct })
	// Players who only end turns stay in the first phase, when a follower may in truth be acting after the enemies.
	if actor := ss.game.FigureByID(c.Actor); actor != nil && actor.ID != actor.Side && c.Power != "" && ss.game.Phase == 0 {
		enemiesToAct = false
	}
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

// WearOff takes one level from the first of a figure's statuses that is worn.
func (ss Statuses) WearOff(f *Figure, worn func(*script.StatusDef) bool) {
	if i := slices.IndexFunc(f.Statuses, func(s Status) bool { return ss.defs[s.ID] != nil && worn(ss.defs[s.ID]) }); i >= 0 {
		f.Statuses = slices.Delete(f.Statuses, i, i+1)
	}
}

// Ease leaves a figure what a status gives, and lifts what it takes.
func (ss Statuses) Ease(f *Figure, def *script.StatusDef) {
	for i := range f.Statuses {
		f.Statuses[i].Eased = f.Statuses[i].Eased || f.Statuses[i].ID == def.ID
	}
	ss.journal.Tellf(sheet.LinePlain, "%s: the penalty of %s ends.", f.Name, def.Name)
}

func (ss Statuses) liftWhere(f *Figure, over func(Status) bool) {
	list, whose := ss.listOf(f)
	for _, ended := range ss.Describe(slice.Filter(*list, func(s Status) bool { return over(s) })) {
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
	return ss.impose(s.Subject, e, s.Context)
}

// inForce yields the statuses that touch a figure: its own, then the table's.
func (ss Statuses) inForce(f *Figure, yield func(Status, *script.StatusDef)) {
	all := f.Statuses
	if ss.game != nil && len(ss.game.Statuses) > 0 {
		all = slices.Concat(all, ss.game.Statuses)
	}
	for i, s := range all {
		def := ss.defs[s.ID]
		if def == nil || !def.Stacks && slices.ContainsFunc(all[:i], func(o Status) bool { return o.ID == s.ID }) {
			continue // the same source counts once, though it rests on two weapons
		}
		if def.Affects == nil || ss.query.fits(f, def.Affects, Context{}) {
			yield(s, def)
		}
	}
}

// InForce lists the statuses that touch a figure: its own, then the table's.
func (ss Statuses) InForce(f *Figure) (defs []*script.StatusDef) {
	ss.inForce(f, func(_ Status, def *script.StatusDef) { defs = append(defs, def) })
	return defs
}

// Parts lists what statuses do to one of a figure's numbers.
func (ss Statuses) Parts(f *Figure, to string) (parts []stat.Part) {
	ss.inForce(f, func(s Status, def *script.StatusDef) {
		for _, part := range stat.Parts(def.Name, to, def.Modifiers) {
			if !s.Eased || part.By > 0 {
				parts = append(parts, part)
			}
		}
	})
	return parts
}

// OnEverything is Parts for what is no figure. Only what lies on the whole table, such as rain, touches it.
func (ss Statuses) OnEverything(to string) []stat.Part {
	onHeroes := ss.Parts(&Figure{Hero: true}, to)
	return slice.Filter(ss.Parts(&Figure{}, to), func(p stat.Part) bool { return slices.Contains(onHeroes, p) })
}

// Describe lists the statuses that players may see.
func (ss Statuses) Describe(statuses []Status) []sheet.Entry {
	var entries []sheet.Entry
	for i, s := range statuses {
		def := ss.defs[s.ID]
		if def == nil || def.Hidden || slices.Index(statuses, s) < i {
			continue
		}
		entry := sheet.Entry{ID: def.ID, Name: cmp.Or(s.Name, def.Name), Text: def.Text, Ailment: def.Ailment}
		if s.Eased {
			entry.Text += " Its penalty has been lifted."
		}
		if count := slice.Count(statuses, s); count > 1 {
			entry.Name += fmt.Sprintf(" ×%d", count)
		}
		if s.Ends != 0 {
			entry.Text += fmt.Sprintf(" Ends with turn %d.", s.Ends)
		}
		entries = append(entries, entry)
	}
	return entries
}
