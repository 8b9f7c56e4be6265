package playbook

import (
	"cmp"
	"maps"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// A muster counts the figures of each kind that some effects can bring on, at most.
type muster map[string]int

const (
	// draws is a muster's count of the cards that are drawn out of turn.
	draws = ""
	// often stands for a number of times that only play can tell.
	often = 3
	// mostOfAKind keeps a pack's loop from overflowing a count.
	mostOfAKind = 999
)

func (m muster) add(more muster, times int) muster {
	for id, count := range more {
		m[id] = min(m[id]+count*min(times, mostOfAKind), mostOfAKind)
	}
	return m
}

// orElse keeps the greater of each count.
func (m muster) orElse(other muster) muster {
	for id, count := range other {
		m[id] = max(m[id], count)
	}
	return m
}

// A census works out musters. What can happen only once in a game is set apart, however often it is led to.
type census struct {
	*writer
	known  map[string]muster // of scripts and tables
	tables muster
	notes  muster
	read   map[int]bool
}

func (c *census) effects(effects []script.Effect) muster {
	total := muster{}
	for _, e := range effects {
		total.add(c.effect(e), 1)
	}
	return total
}

func (c *census) repeats(count int, counter string) int {
	switch {
	case counter == "":
		return max(count, 1)
	case c.fixed(counter):
		return max(count, 1) * min(max(c.Counter(counter), 0), mostOfAKind)
	}
	return max(count, 1) * often
}

func (c *census) effect(e script.Effect) muster {
	switch e := e.(type) {
	case *script.Spawn:
		return muster{}.add(c.effects(e.Do).add(muster{e.Creature: 1}, 1), c.repeats(e.Count, e.Times))
	case *script.Join:
		return muster{e.Companion: max(e.Count, 1)}
	case *script.Draw:
		return muster{draws: e.Cards}
	case *script.Run:
		return muster{}.add(c.script(e.Script), c.repeats(e.Count, e.Times))
	case *script.Schedule:
		if !e.Clear {
			return c.script(e.Script)
		}
	case *script.Roll:
		return c.table(e.Table)
	case *script.ReadNote:
		c.note(e.Number)
	case *script.With:
		return muster{}.add(c.effects(e.Do), c.chosen(e)).orElse(c.effects(e.Else))
	case *script.If:
		return c.either(e)
	}
	most := muster{}
	for _, branch := range script.Inner(e, "") {
		most.orElse(c.effects(branch.Effects))
	}
	return most
}

func (c *census) chosen(e *script.With) int {
	if e.Selection == script.WithAll || e.Selection == script.WithSome {
		return often
	}
	return max(e.Count, 1)
}

func (c *census) either(e *script.If) muster {
	most, holds := muster{}, c.condition(e.Condition, inPlay)
	if !holds.never {
		most.orElse(c.effects(e.Then))
	}
	if holds.never || holds.words != "" {
		most.orElse(c.effects(e.Else))
	}
	return most
}

func (c *census) script(id string) muster {
	key := "script/" + id
	if def := c.Library.Scripts[id]; def != nil && c.known[key] == nil {
		c.known[key] = muster{}
		c.known[key] = c.effects(def.Do)
	}
	return c.known[key]
}

func (c *census) table(id string) muster {
	key := "table/" + id
	if t := c.Library.Tables[id]; t != nil && c.known[key] == nil {
		c.known[key] = muster{}
		most := muster{}
		for _, row := range t.Rows {
			if t.Once {
				c.tables.add(c.effects(row.Do), 1)
			} else {
				most.orElse(c.effects(row.Do))
			}
		}
		c.known[key] = most
	}
	return c.known[key]
}

func (c *census) note(number int) {
	if c.mission == nil || c.read[number] || c.Read(number) {
		return
	}
	c.read[number] = true
	c.notes.add(c.effects(cmp.Or(c.mission.Note(number), &script.Note{}).Do), 1)
}

// deck is what the worst cards would bring, kind by kind.
func (c *census) deck(drawn int) muster {
	counts := map[string][]int{}
	for _, card := range c.Cards {
		for id, count := range c.effects(card.Do) {
			counts[id] = append(counts[id], count)
		}
	}
	if len(counts[draws]) > 0 {
		drawn = len(c.Cards)
	}
	total := muster{}
	for id, each := range counts {
		slices.Sort(each)
		for _, count := range each[max(len(each)-drawn, 0):] {
			total[id] += count
		}
	}
	return total
}

func (c *census) triggers() (setUp, later muster) {
	setUp, later = muster{}, muster{}
	for _, t := range c.hooks.Triggers {
		switch _, _, happens := c.moment(t); {
		case !happens || c.gate(t.If).never:
		case t.On == script.OnSetup:
			setUp.add(c.effects(t.Do), 1)
		case t.On == script.OnTurnStart || t.On == script.OnTurnEnd:
			later.add(c.effects(t.Do), cmp.Or(len(t.Turns), c.Def.Turns, often))
		default:
			later.add(c.effects(t.Do), 1)
		}
	}
	return setUp, later
}

func (c *census) things() muster {
	total := muster{}
	for _, a := range c.hooks.Actions {
		if a.Power != "" || c.condition(a.If, inPlay).never {
			continue
		}
		if a.Repeat {
			a.Uses = often
		}
		total.add(c.effects(a.Do), max(a.Uses, 1))
	}
	return total
}

// addForces lists who can come on. One that only an unprinted note brings is left out, unless players know of it.
func (w *writer) addForces() {
	c := &census{writer: w, known: map[string]muster{}, tables: muster{}, notes: muster{}, read: map[int]bool{}}
	setUp, timed := c.triggers()
	things := c.things()
	cards := c.deck(len(w.Def.CardTurns) + setUp[draws] + timed[draws] + things[draws])
	sources := []struct {
		name string
		muster
	}{{"event cards", cards}, {"things that you try", things.add(c.tables, 1)}, {"notes", c.notes}, {"the course of play", timed}}
	for _, id := range slice.AppendNew(slices.Clone(w.Known), slices.Sorted(maps.Keys(w.reach.figures))...) {
		force := sheet.Force{AtStart: setUp[id]}
		for _, source := range sources {
			if count := source.muster[id]; count > 0 {
				force.Later, force.From = force.Later+count, append(force.From, source.name)
			}
		}
		if force.Unique = slices.Contains(w.Look(script.RefCreature, id).Tags, script.Named); force.Unique {
			force.Later = min(force.Later, max(1-force.AtStart, 0))
		}
		w.enlist(id, force)
	}
	w.book.Unnamed = len(w.book.Secrets.Enemies)
}

func (w *writer) enlist(id string, force sheet.Force) {
	enemies, allies := &w.book.Enemies, &w.book.Allies
	known := slices.Contains(w.Known, id)
	if force.AtStart == 0 && !known {
		enemies, allies = &w.book.Secrets.Enemies, &w.book.Secrets.Allies
	}
	if creature := w.Look(script.RefCreature, id); creature.Card != nil && (known || w.reach.foes[id]) {
		force.Figure = creature.Card()
		*enemies = append(*enemies, force)
	} else if guest := w.Look(script.RefCompanion, id); guest.Card != nil {
		force.Figure = guest.Card()
		*allies = append(*allies, force)
	}
}
