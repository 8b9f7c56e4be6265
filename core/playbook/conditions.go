package playbook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/geom"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

type set map[string]bool

func (s set) add(members ...string) {
	for _, member := range members {
		s[member] = true
	}
}

// reach is all that the passages so far can bring about. What is beyond it is left unsaid,
// so that a rule about something in an unread note does not give the note away.
type reach struct {
	heroTags, enemyTags, statuses, items set
	// found are the items that can be gained, figures those that can come on, and foes those of them that are enemies.
	found, figures, foes set
	// named are the names of creatures that are somebody in particular.
	named set
	// changed counters are set in the game, prepared ones in its set-up, and counted ones to more than a tick.
	changed, prepared, counted set
	// consulted counters and marks (hidden statuses) are those that some passage asks about.
	consulted, marks set
	// timers are the countdowns that something can stop, and which so need a name.
	timers set
}

func newReach() reach {
	return reach{set{}, set{}, set{}, set{}, set{}, set{}, set{}, set{}, set{}, set{}, set{}, set{}, set{}, set{}}
}

func (r reach) size() (members int) {
	for _, s := range []set{r.heroTags, r.enemyTags, r.statuses, r.items, r.found, r.figures, r.foes, r.named, r.changed, r.prepared, r.counted, r.consulted, r.marks, r.timers} {
		members += len(s)
	}
	return members
}

// A clause is what is left of a condition, given what is known before the game.
// With no words it always holds, unless it never does.
type clause struct {
	never           bool
	words, opposite string
	// compound marks one that needs brackets inside another.
	compound bool
	counters []string
}

func certain(holds bool) clause { return clause{never: !holds} }

func (c clause) negated() clause {
	if c.words == "" {
		return certain(c.never)
	}
	c.words, c.opposite = c.opposite, c.words
	return c
}

// consult notes that the clause is printed, so that its counters must be kept.
func (c clause) consult(w *writer) { w.reach.consulted.add(c.counters...) }

func allOf(clauses ...clause) clause {
	if slices.ContainsFunc(clauses, func(c clause) bool { return c.never }) {
		return certain(false)
	}
	clauses = slices.DeleteFunc(clauses, func(c clause) bool { return c.words == "" })
	if len(clauses) == 1 {
		return clauses[0]
	}
	all := clause{compound: true}
	var words, opposites []string
	for _, c := range clauses {
		if c.compound {
			c.words, c.opposite = "("+c.words+")", "("+c.opposite+")"
		}
		words, opposites, all.counters = append(words, c.words), append(opposites, c.opposite), append(all.counters, c.counters...)
	}
	all.words, all.opposite = strings.Join(words, " and "), strings.Join(opposites, " or ")
	return all
}

// gate words the condition of a hook. One that waits on a note which is not printed never holds.
func (w *writer) gate(c *script.Condition) clause { return w.condition(c, asGate) }

// asked is when a condition comes up.
type asked int

const (
	inPlay asked = iota
	inSetUp
	asGate
)

func (w *writer) condition(c *script.Condition, when asked) clause {
	if c == nil {
		return clause{}
	}
	need := max(c.AtLeast, 1)
	parts := []clause{w.counterClause(c.Counter, need, when), w.someClause(c.Some, need), w.awardClause(c.Awarded, need)}
	parts = append(parts, w.isClause("that figure", c.Subject), w.isClause("whoever tried it", c.Actor), w.noteClause(c.Read, when))
	if exactly, ok := w.exactClause(c, parts[0], when); ok {
		parts[0] = exactly
	} else if c.Not != nil {
		parts = append(parts, w.condition(c.Not, when).negated())
	}
	for i := range c.All {
		parts = append(parts, w.condition(&c.All[i], when))
	}
	if len(c.Any) > 0 {
		var none []clause
		for i := range c.Any {
			none = append(none, w.condition(&c.Any[i], when).negated())
		}
		parts = append(parts, allOf(none...).negated())
	}
	return allOf(parts...)
}

// fixed reports whether a counter stays all game as it is now.
func (w *writer) fixed(counter string) bool {
	return counter != "turn" && counter != script.Margin && !w.reach.changed[counter]
}

func (w *writer) counterClause(name string, need int, when asked) clause {
	either := func(yes, no string) clause {
		return clause{words: quoted(name) + " is " + yes, opposite: quoted(name) + " is " + no, counters: []string{name}}
	}
	switch {
	case name == "":
		return clause{}
	case w.fixed(name), when == inSetUp && name != script.Margin && !w.reach.prepared[name]:
		return certain(w.Counter(name) >= need)
	case name == "turn":
		return clause{words: fmt.Sprintf("it is turn %d or later", need), opposite: fmt.Sprintf("it is not yet turn %d", need)}
	case name == script.Margin:
		return clause{words: fmt.Sprintf("the miss or the wound was %d or more", need), opposite: fmt.Sprintf("the miss or the wound was under %d", need)}
	case need > 1:
		return either(fmt.Sprintf("%d or more", need), fmt.Sprintf("under %d", need))
	case w.reach.counted[name]:
		return either("above 0", "0")
	}
	return either("ticked", "not ticked")
}

// exactClause says "is 2" for "is 2 or more, and not 3 or more", which is how a pack asks for one number.
func (w *writer) exactClause(c *script.Condition, least clause, when asked) (clause, bool) {
	need := max(c.AtLeast, 1)
	if c.Not == nil || len(least.counters) == 0 || w.condition(c.Not, when).words != w.counterClause(c.Counter, need+1, when).words {
		return clause{}, false
	}
	least.words, least.opposite = fmt.Sprintf("%s is %d", quoted(c.Counter), need), fmt.Sprintf("%s is not %d", quoted(c.Counter), need)
	return least, true
}

func (w *writer) awardClause(id string, need int) clause {
	if id == "" {
		return clause{}
	}
	label, times := "“"+w.award(id).Label+"”", ""
	if need > 1 {
		times = fmt.Sprintf(" %d times", need)
	}
	return clause{words: label + " has been scored" + times, opposite: label + " has not been scored" + times}
}

func (w *writer) noteClause(number int, when asked) clause {
	switch {
	case number == 0 || w.Read(number):
		return clause{}
	case !w.readable[number], when == asGate && !w.printsNotes():
		return certain(false)
	}
	return clause{words: fmt.Sprintf("you have read note %d", number), opposite: fmt.Sprintf("you have not read note %d", number)}
}

// printsNotes reports whether the notes are the player's own, and so in no book.
func (w *writer) printsNotes() bool { return w.mission != nil && w.mission.Own }

func (w *writer) someClause(f *script.Filter, need int) clause {
	if f == nil {
		return clause{}
	}
	anywhere := *f
	anywhere.Places = nil
	who, may := w.figures(&anywhere, "")
	if !may {
		return certain(false)
	}
	where := cmp.Or(placesInWords(f.Places), "on the table")
	if need > 1 {
		return clause{words: "at least " + counted(need, who) + " are " + where, opposite: "fewer than " + counted(need, who) + " are " + where}
	}
	return clause{words: w.one(who) + " is " + where, opposite: "no " + who + " is " + where}
}

func (w *writer) isClause(subject string, f *script.Filter) clause {
	if f == nil {
		return clause{}
	}
	who, may := w.figures(f, "a")
	if !may {
		return certain(false)
	}
	if len(f.Places) > 0 && len(f.Tags)+len(f.NotTags)+len(f.Status+f.NoStatus+f.Item) == 0 {
		who = placesInWords(f.Places)
	}
	return clause{words: subject + " is " + who, opposite: subject + " is not " + who}
}

var placeWords = map[sheet.Place]string{
	sheet.OnTable: "on the table", sheet.Waiting: "yet to arrive", sheet.Exited: "safely off the table", sheet.Down: "down",
	sheet.Gone: "removed", sheet.Away: "sitting out", sheet.Dead: "dead",
}

func placesInWords(places []sheet.Place) string {
	if slices.Contains(places, sheet.OnTable) && slices.Contains(places, sheet.Down) {
		return "in the game"
	}
	return text.List(slice.Map(places, func(place sheet.Place) string { return placeWords[place] }), "or")
}

// figures words a filter as a noun after an article, which may be "a", "each" or
// none. It reports whether any figure in this game could match.
func (w *writer) figures(f *script.Filter, article string) (words string, may bool) {
	f = cmp.Or(f, &script.Filter{})
	noun, may := w.kinds(f)
	if f.Others {
		noun = "other " + noun
	}
	if article == "a" || article != "" && w.reach.named[noun] {
		noun, article = w.one(noun), ""
	}
	parts := []string{article, noun, w.exceptions(f)}
	if f.Own {
		parts = append(parts, "of that band")
	}
	if f.Hands {
		parts = append(parts, "(no animal)")
	}
	if f.Status != "" {
		parts, may = append(parts, w.statusPhrase(f.Status, "")), may && w.canHave(f.Status)
	}
	if f.NoStatus != "" && w.reach.statuses[f.NoStatus] {
		parts = append(parts, w.statusPhrase(f.NoStatus, "not "))
	}
	if f.Item != "" {
		parts, may = append(parts, "with "+w.Look(script.RefItem, f.Item).Name), may && w.reach.items[f.Item]
	}
	if where := placesInWords(f.Places); !slices.Contains([]string{"", "in the game", "on the table"}, where) {
		parts = append(parts, "who is "+where)
	}
	return text.Spaced(parts...), may
}

// one writes "a Zombie", or the name of somebody in particular.
func (w *writer) one(noun string) string {
	if w.reach.named[noun] {
		return noun
	}
	return text.WithArticle(noun)
}

func (w *writer) canHave(status string) bool {
	def := w.Library.Statuses[status]
	return w.reach.statuses[status] || def != nil && def.Common
}

func (w *writer) statusPhrase(id, not string) string {
	def := cmp.Or(w.Library.Statuses[id], &script.StatusDef{Name: text.Label(id)})
	if def.Hidden {
		w.reach.marks.add(id)
	}
	return not + "marked “" + def.Name + "”"
}

// kinds names the figures of a filter by those of its tags that any could have.
func (w *writer) kinds(f *script.Filter) (noun string, may bool) {
	if len(f.Tags) == 0 {
		return cmp.Or(map[script.Who]string{script.Enemies: "enemy", script.Everyone: "figure"}[f.Who], "hero"), true
	}
	names := w.tagNames(f.Who, f.Tags)
	return text.List(names, "or"), len(names) > 0
}

func (w *writer) exceptions(f *script.Filter) string {
	names := w.tagNames(f.Who, f.NotTags)
	switch {
	case len(names) == 0:
		return ""
	case slices.ContainsFunc(names, func(name string) bool { return w.reach.named[name] }):
		return "(but not " + text.List(slice.Map(names, w.one), "or") + ")"
	}
	return "(but no " + text.List(names, "or") + ")"
}

func (w *writer) tagNames(who script.Who, tags []string) (names []string) {
	for _, tag := range tags {
		ofHero, ofEnemy := who != script.Enemies && w.reach.heroTags[tag], (who == script.Enemies || who == script.Everyone) && w.reach.enemyTags[tag]
		if ofHero || ofEnemy {
			names = append(names, cmp.Or(w.Look(script.RefCreature, tag).Name, w.Look(script.RefCompanion, tag).Name, w.Nouns[tag], tagInWords(tag)))
		}
	}
	return names
}

// tagInWords turns "flying" into "flying figure", and "gnolls" into "gnoll figure".
func tagInWords(tag string) string {
	if !strings.HasSuffix(tag, "ss") && !strings.HasSuffix(tag, "us") {
		tag = strings.TrimSuffix(tag, "s")
	}
	return strings.ReplaceAll(tag, "-", " ") + " figure"
}

// openAtFirst reports whether a thing to try is there for all to see as the game begins.
func (w *writer) openAtFirst(a script.Action) bool {
	if d := w.Def.Diagram; d != nil && a.Mark != "" && slices.ContainsFunc(d.Shapes, func(s geom.Shape) bool { return s.Mark == a.Mark }) {
		return true
	}
	if a.By != nil && a.By.Status != "" {
		return false
	}
	return a.If == nil || w.holdsAtFirst(*a.If)
}

func (w *writer) holdsAtFirst(c script.Condition) bool {
	fails := func(c script.Condition) bool { return !w.holdsAtFirst(c) }
	return w.countsAtFirst(c) && (c.Read == 0 || w.Read(c.Read)) && (c.Not == nil || fails(*c.Not)) &&
		!slices.ContainsFunc(c.All, fails) && (len(c.Any) == 0 || slices.ContainsFunc(c.Any, w.holdsAtFirst))
}

func (w *writer) countsAtFirst(c script.Condition) bool {
	counts := c.Counter == "" || c.Counter == "turn" || w.afterSetUp(c.Counter) >= max(c.AtLeast, 1)
	known := c.Some == nil || c.Some.Who == script.Enemies && c.Some.Status == "" && w.knownAmong(c.Some) != ""
	return counts && known && c.Awarded == ""
}

// afterSetUp is a counter's value once the set-up has done what it always does.
func (w *writer) afterSetUp(counter string) int {
	value := w.Counter(counter)
	for _, t := range w.hooks.Triggers {
		for _, e := range t.Do {
			if set, ok := e.(*script.Set); ok && t.On == script.OnSetup && set.Counter == counter && !set.Clear {
				value = max(set.To, set.Add, 1)
			}
		}
	}
	return value
}

var figureMoments = map[script.Event]string{
	script.OnFigureIn: "comes on", script.OnContact: "is first engaged", script.OnAttacks: "attacks",
	script.OnFightLost: "loses a fight", script.OnFigureHurt: "is hurt", script.OnFigureOut: "falls or leaves",
}

var exits = map[sheet.Place]string{sheet.Down: "falls", sheet.Exited: "leaves the table"}

// moment says when a trigger fires. Those of a mission's start and end are the app's to run.
func (w *writer) moment(t script.Trigger) (when string, v voice, happens bool) {
	turns := "each turn"
	if len(t.Turns) > 0 {
		turns = map[bool]string{false: "turn ", true: "turns "}[len(t.Turns) > 1] + text.List(text.Numerals(t.Turns), "and")
	}
	v = voice{subject: aHero, setUp: t.On == script.OnSetup, afterwards: t.On == script.OnWrapUp || t.On == script.OnScenarioEnd}
	when = map[script.Event]string{
		script.OnSetup: "Setting up", script.OnTurnStart: "At the start of " + turns, script.OnTurnEnd: "At the end of " + turns,
		script.OnScenarioEnd: "As the game ends", script.OnWrapUp: "After the game",
	}[t.On]
	verb := figureMoments[t.On]
	if verb == "" {
		return when, v, when != ""
	}
	among := *cmp.Or(t.Among, &script.Filter{Who: script.Everyone})
	if t.On == script.OnFigureOut && len(among.Places) == 1 {
		verb = cmp.Or(exits[among.Places[0]], verb)
	}
	among.Places = nil
	who, may := w.figures(&among, "a")
	if when = "When " + who + " " + verb; len(t.Turns) > 0 {
		when += " in " + turns
	}
	return when, voice{subject: subjectOf(&among)}, may
}

func subjectOf(f *script.Filter) string {
	if f == nil || f.Who == "" || f.Who == script.Heroes {
		return theHero
	}
	return theFigure
}
