// Package playbook puts any scenario's cards, tables and things to try into
// words, for playing it from paper. It names no game.
package playbook

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Setting is a scenario, and the campaign as it would find it.
type Setting struct {
	Library *script.Library
	Def     *script.Def
	// Cards are the deck of this playing.
	Cards []script.Card
	// Known are the creatures that players know of beforehand.
	Known []string
	// Tags, Statuses and Items are those of the heroes who set out.
	Tags, Statuses, Items []string

	// Nouns are what the bearers of some tags are called. Any other is "a flying figure".
	Nouns map[string]string

	Counter func(name string) int
	Read    func(note int) bool
	// Look finds a creature, companion, item, lesson or stat. Its name is empty if there is none.
	Look func(kind script.Ref, id string) Subject
}

// Subject is something that an effect names.
type Subject struct {
	sheet.Entry
	// Tags and Card are for a creature or a companion.
	Tags []string
	Card func() sheet.Figure
}

// Write words a scenario, with its Secrets. The game adds the heroes, the awards and its usual conduct.
func Write(s Setting) sheet.Playbook {
	w := newWriter(s)
	// What one passage brings onto the table can make another apply.
	const mostPasses = 40
	for pass, known := 0, -1; pass < mostPasses && known != w.reach.size(); pass++ {
		known = w.reach.size()
		w.writeAll()
	}
	w.addForces()
	return w.book
}

// A writer goes through a scenario again and again, until it comes on nothing new.
type writer struct {
	Setting
	mission *script.Mission
	hooks   script.Hooks
	reach   reach
	// readable are the notes that this game can lead to.
	readable map[int]bool
	// recorded is what the app sees to when the game is entered from paper.
	recorded recorded

	book sheet.Playbook
	// scripts are those that have been worded in this pass, or are being.
	scripts map[scriptKey]*wordedScript
	// tables have been worded, and inTable are being.
	tables, inTable set
	notes           map[int]bool
}

type recorded struct{ scripts, tables, items, xp set }

func newWriter(s Setting) *writer {
	w := &writer{Setting: s, mission: s.Library.Mission(s.Def.Mission), hooks: s.Library.HooksFor(s.Def), reach: newReach()}
	w.reach.heroTags.add(s.Tags...)
	w.reach.statuses.add(s.Statuses...)
	w.reach.items.add(s.Items...)
	for _, id := range s.Known {
		w.reach.enemyTags.add(s.Look(script.RefCreature, id).Tags...)
	}
	w.readable = map[int]bool{}
	dealt := w.hooks
	dealt.Cards = s.Cards
	s.Library.Tour(w.mission, func(e script.Effect) {
		if read, ok := e.(*script.ReadNote); ok {
			w.readable[read.Number] = true
		}
	}).Hooks(dealt)
	w.recorded = recorded{items: set{}, xp: set{}}
	tour := s.Library.Tour(w.mission, func(e script.Effect) {
		w.recorded.items.add(script.Refs(e, script.RefItem)...)
		if xp, ok := e.(*script.XP); ok {
			w.recorded.xp.add(xp.Text)
		}
	})
	onPaper := slice.Filter(w.hooks.Triggers, func(t script.Trigger) bool { return t.On == script.OnPaper })
	tour.Hooks(script.Hooks{Awards: w.hooks.Awards, Triggers: onPaper})
	w.recorded.scripts, w.recorded.tables = tour.Scripts, tour.Tables
	return w
}

func (w *writer) writeAll() {
	secrets := &sheet.Secrets{}
	w.book = sheet.Playbook{Secrets: secrets, HasNotes: w.mission != nil && len(w.mission.Notes) > 0}
	w.scripts, w.tables, w.inTable, w.notes = map[scriptKey]*wordedScript{}, set{}, set{}, map[int]bool{}
	w.writeTriggers()
	for _, card := range w.Cards {
		w.writeCard(card)
	}
	for _, action := range w.hooks.Actions {
		w.writeAction(action)
	}
	for i, conduct := range w.hooks.Conducts {
		w.writeConduct(conduct, i >= len(w.hooks.Conducts)-len(w.Library.Common.Conducts))
	}
	// The lettered ones lead, in the order of the diagram.
	slices.SortStableFunc(w.book.Things, func(a, b sheet.Passage) int { return cmp.Compare(cmp.Or(a.Mark, "~"), cmp.Or(b.Mark, "~")) })
	slices.SortStableFunc(secrets.Notes, func(a, b sheet.Passage) int {
		return cmp.Or(cmp.Compare(len(a.Title), len(b.Title)), cmp.Compare(a.Title, b.Title))
	})
	for _, name := range slices.Sorted(maps.Keys(w.reach.consulted)) {
		secrets.Counters = append(secrets.Counters, sheet.Counter{Name: text.Label(name), Flag: !w.reach.counted[name], Start: w.Counter(name)})
	}
	for _, name := range slices.Sorted(maps.Keys(w.reach.timers)) {
		secrets.Counters = append(secrets.Counters, sheet.Counter{Name: name, Countdown: true})
	}
	for _, id := range slices.Sorted(maps.Keys(w.reach.found)) {
		find := w.Look(script.RefItem, id).Entry
		if !slices.ContainsFunc(secrets.Finds, func(e sheet.Entry) bool { return e.Name == find.Name }) {
			secrets.Finds = append(secrets.Finds, find)
		}
	}
}

func (w *writer) writeCard(card script.Card) {
	steps := w.effects(card.Do, voice{subject: aHero})
	if card.NotInSetup {
		steps = slices.Insert(steps, 0, plain("Before turn 1, shuffle it back and draw another."))
	}
	if len(steps) == 0 && card.Text == "" {
		steps = []step{plain("Nothing happens.")}
	}
	w.book.Secrets.Events = append(w.book.Secrets.Events, sheet.Passage{Mark: card.Name(), Title: card.Title, Story: fill(card.Text, aHero), Steps: flatten(steps)})
}

// writeAction puts a thing to try on the aid if it is open from the start, and
// among the secrets if there is more to it than players may know.
func (w *writer) writeAction(a script.Action) {
	by, may := w.figures(a.By, "a")
	needs := w.gate(a.If)
	if a.Power != "" || !may || needs.never {
		return
	}
	thing := sheet.Passage{Mark: a.Mark, Title: a.Label, Story: fill(a.Text, theHero)}
	if !a.Repeat {
		thing.Uses = max(a.Uses, 1)
	}
	v := voice{subject: theHero}
	if a.By != nil && a.By.Who != "" && a.By.Who != script.Heroes {
		v.subject = theFigure
	}
	whole, knowing := thing, v
	knowing.given = needs.words
	whole.Steps = flatten(w.effects(a.Do, knowing))
	needs.consult(w)
	whole.Story = text.Spaced(limits(a, by, needs.words), whole.Story)
	if w.openAtFirst(a) {
		v.discreet = true
		thing.Steps = flatten(w.effects(a.Do, v))
		if w.book.Things = append(w.book.Things, thing); slices.Equal(thing.Steps, whole.Steps) {
			return
		}
		whole.Uses = 0
	}
	w.book.Secrets.Things = append(w.book.Secrets.Things, whole)
}

// limits says who may try a thing, and when. That he must be on the table goes without saying.
func limits(a script.Action, by, when string) (words string) {
	if a.By != nil && (len(a.By.Tags) > 0 || a.By.Status != "" || a.By.Item != "") {
		words = "Only for " + by + "."
		if present := by + " is on the table"; when == present {
			when = ""
		} else {
			when = strings.TrimSuffix(when, " and "+present)
		}
	}
	if when == "" {
		return words
	}
	return text.Spaced(words, "Only while "+when+".")
}

func (w *writer) writeTriggers() {
	for _, event := range script.Events {
		for _, t := range byTurn(slice.Filter(w.hooks.Triggers, func(t script.Trigger) bool { return t.On == event })) {
			w.writeTrigger(t)
		}
	}
}

// byTurn puts early turns first, but keeps two that can fire in one turn in the order in which the game runs them.
func byTurn(triggers []script.Trigger) (sorted []script.Trigger) {
	for _, t := range triggers {
		at := len(sorted)
		for at > 0 && !shareATurn(sorted[at-1].Turns, t.Turns) && slices.Compare(sorted[at-1].Turns, t.Turns) > 0 {
			at--
		}
		sorted = slices.Insert(sorted, at, t)
	}
	return sorted
}

// shareATurn takes no turns to mean every turn, as a trigger does.
func shareATurn(a, b []int) bool {
	return len(a) == 0 || len(b) == 0 || slices.ContainsFunc(a, func(turn int) bool { return slices.Contains(b, turn) })
}

func (w *writer) writeTrigger(t script.Trigger) {
	when, v, happens := w.moment(t)
	needs := w.gate(t.If)
	if !happens || needs.never {
		return
	}
	v.given = needs.words
	steps := w.effects(t.Do, v)
	if len(steps) == 0 {
		return
	}
	if needs.consult(w); needs.words != "" {
		steps = under("If "+needs.words+":", steps)
	}
	moments := &w.book.Secrets.Moments
	i := slices.IndexFunc(*moments, func(p sheet.Passage) bool { return p.Title == when })
	// Joining an earlier passage of the turn would have it done before those in between.
	if timed := t.On == script.OnTurnStart || t.On == script.OnTurnEnd; i >= 0 && (!timed || i == len(*moments)-1) {
		(*moments)[i].Steps = append((*moments)[i].Steps, flatten(steps)...)
		return
	}
	*moments = append(*moments, sheet.Passage{Title: when, Steps: flatten(steps)})
}

var conductLeads = map[script.ConductPart]string{
	script.WhileFighting: "In combat:", script.Closing: "With a hero in sight:", script.Wandering: "Hero in sight?",
}

// writeConduct leaves out what the rules say of any creature under a condition, since the condition says it too.
func (w *writer) writeConduct(c script.Conduct, common bool) {
	among := cmp.Or(c.Among, &script.Filter{Who: script.Enemies})
	who, may := w.figures(among, "any")
	needs := w.gate(c.If)
	if !may || needs.never || common && len(among.Tags) == 0 {
		return
	}
	words := text.Spaced(conductLeads[c.Part], strings.TrimSpace(c.Text))
	if known := w.knownAmong(among); needs.words == "" && among.Status == "" && known != "" {
		w.book.Conduct = append(w.book.Conduct, sheet.Entry{Name: text.UpperFirst(known), Text: words})
		return
	}
	if needs.consult(w); needs.words != "" {
		words = "While " + needs.words + ": " + words
	}
	w.book.Secrets.Moments = append(w.book.Secrets.Moments, sheet.Passage{Title: "When " + who + " acts", Steps: flatten([]step{plain(words)})})
}

// knownAmong names the creatures that players know of and that a filter takes in.
func (w *writer) knownAmong(f *script.Filter) string {
	if len(f.Tags) == 0 && len(f.NotTags) == 0 {
		return "every enemy"
	}
	var names []string
	for _, id := range w.Known {
		creature := w.Look(script.RefCreature, id)
		has := func(tag string) bool { return slices.Contains(creature.Tags, tag) }
		if (len(f.Tags) == 0 || slices.ContainsFunc(f.Tags, has)) && !slices.ContainsFunc(f.NotTags, has) {
			names = append(names, creature.Name)
		}
	}
	return text.List(names, "and")
}
