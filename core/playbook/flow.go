package playbook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// voice is how some effects are told.
type voice struct {
	subject string
	// discreet tells only what players know before they try.
	discreet bool
	setUp    bool
	// afterwards is for the end of the game, where recording it takes over.
	afterwards bool
	// inNote marks effects that the app runs again from the note's number.
	inNote bool
	// test marks effects that follow a roll, where a margin is a miss and not a wound.
	test bool
	// given is a condition that was just stated, and need not be again.
	given string
	// told marks an effect whose meaning the one before has put in words.
	told bool
}

func (v voice) about(subject string) voice {
	v.subject = subject
	return v
}

func (w *writer) effects(effects []script.Effect, v voice) (steps []step) {
	for _, e := range effects {
		steps = runOn(steps, w.effect(e, v.before(e))...)
		_, v.told = e.(*script.Say)
		v.given = ""
	}
	return steps
}

// before keeps what has just been said only for an effect that comes straight after it, and once.
func (v voice) before(e script.Effect) voice {
	_, sets := e.(*script.Set)
	v.told = v.told && sets
	switch e := e.(type) {
	case *script.If, *script.Ask:
		return v
	case *script.Run:
		if e.Count <= 1 && e.Times == "" {
			return v
		}
	}
	v.given = ""
	return v
}

func (v voice) grants(c clause) bool {
	return !c.compound && !strings.Contains(v.given, " or ") && !strings.Contains(v.given, "(") && slices.Contains(strings.Split(v.given, " and "), c.words)
}

// effect words those that choose what follows, and leaves the rest to outcome.
func (w *writer) effect(e script.Effect, v voice) []step {
	switch e := e.(type) {
	case *script.Test:
		return w.test(e, v)
	case *script.Run:
		return w.run(e, v)
	case *script.Roll:
		w.unsettle(v)
		return w.roll(e, v)
	case *script.ReadNote:
		w.unsettle(v)
		return w.note(e.Number)
	case *script.With:
		return w.with(e, v)
	case *script.If:
		return w.either(e, v)
	case *script.GiveAward:
		return w.score(e, v)
	}
	if v.discreet {
		return nil
	}
	switch e := e.(type) {
	case *script.Ask:
		return w.ask(e, v)
	case *script.Schedule:
		return w.schedule(e, v)
	}
	return w.outcome(e, v)
}

func (w *writer) test(e *script.Test, v voice) []step {
	v.test = true
	result := func(effects []script.Effect, known string) []step {
		steps := w.effects(effects, v)
		if len(steps) == 0 {
			return stepOf(fill(known, v.subject))
		}
		if v.discreet && known != "" {
			return runOn(stepOf(fill(known, v.subject)), steps...)
		}
		return steps
	}
	pass, miss := result(e.Pass, e.Gain), result(e.Fail, e.Risk)
	nested, outcomes := forks(pass, miss), [][]step{under("Pass:", pass)}
	for i, band := range e.Bands {
		span := fmt.Sprintf("%d+", band.From)
		if i+1 < len(e.Bands) {
			span = text.Span(band.From, e.Bands[i+1].From-1)
		}
		steps := w.effects(band.Do, v)
		nested, outcomes = nested || forks(steps), append(outcomes, under(span+":", steps))
	}
	if e.Retry {
		miss = runOn(miss, plain("It can be tried again."))
	}
	return branches(w.target(e, v), nested, append(outcomes, under("Miss:", miss))...)
}

// target is the roll to make, with all that bears on it.
func (w *writer) target(e *script.Test, v voice) string {
	factor, times := w.times(e.Times, v)
	var ways, remarks []string
	for _, id := range slices.Sorted(maps.Keys(e.Targets)) {
		ways = append(ways, fmt.Sprintf("%s\u00a0%d+%s", cmp.Or(w.Look(script.RefStatOrSkill, id).Name, text.Title(id)), e.Targets[id]*factor, times))
	}
	for _, remark := range []struct {
		applies bool
		words   string
	}{
		{e.Bonus != 0, fmt.Sprintf("at %+d", e.Bonus)},
		{e.Assist != 0, fmt.Sprintf("%+d for each friend who helps", e.Assist)},
		{e.FullHealth, "adding full Health"},
		{e.Magic, "against magic"},
		{e.Waive != "", "no roll if: " + text.LowerFirst(e.Waive)},
	} {
		if remark.applies {
			remarks = append(remarks, remark.words)
		}
	}
	roll := "Roll " + strings.Join(ways, " or ")
	if v.subject == aHero {
		roll = "One hero rolls " + strings.Join(ways, " or ")
	}
	return strings.Join(append([]string{roll}, remarks...), ", ") + "."
}

// times is what multiplies an amount: a number if that is known now, and otherwise words.
func (w *writer) times(counter string, v voice) (factor int, words string) {
	switch {
	case counter == "":
		return 1, ""
	case w.fixed(counter):
		return max(w.Counter(counter), 0), ""
	case counter == script.Margin && v.test:
		return 1, " for each point of the miss"
	case counter == script.Margin:
		return 1, " for each point of the wound"
	case counter == "turn":
		return 1, " for each turn so far"
	}
	w.reach.consulted.add(counter)
	return 1, " for each of " + quoted(counter)
}

func (w *writer) either(e *script.If, v voice) []step {
	holds := w.condition(e.Condition, map[bool]asked{false: inPlay, true: inSetUp}[v.setUp])
	switch {
	case holds.never:
		return w.effects(e.Else, v)
	case holds.words == "", v.grants(holds):
		return w.effects(e.Then, v)
	case v.discreet:
		return nil
	}
	v.given = holds.words
	then := w.effects(e.Then, v)
	v.given = ""
	otherwise := w.effects(e.Else, v)
	if len(then)+len(otherwise) > 0 {
		holds.consult(w)
	}
	if len(then) == 0 {
		return provided("If "+holds.opposite+":", otherwise)
	}
	steps := provided("If "+holds.words+":", then)
	if forks(then) {
		return append(steps, under("But if "+holds.opposite+":", otherwise)...)
	}
	if len(otherwise) > 0 && !forks(otherwise) {
		steps[0].words, steps[0].twoWay = text.Spaced(steps[0].words, under("Otherwise:", otherwise)[0].words), true
		return steps
	}
	return append(steps, under("Otherwise:", otherwise)...)
}

func (w *writer) with(e *script.With, v voice) []step {
	who, may := w.figures(e.Among, "")
	if !may {
		return w.effects(e.Else, v)
	}
	steps := w.effects(e.Do, v.about(subjectOf(e.Among)))
	question := fill(e.Text, v.subject)
	if direct, ok := doneBy(w.actor(e, who, sentence(question)), steps); ok && speaksOfOneDeed(e) {
		return append(direct, under("If there is none:", w.effects(e.Else, v))...)
	}
	some := counted(e.Count, who)
	opening := map[script.Selection]string{
		script.WithAll:    "For each " + who + ":",
		script.WithRandom: "Pick " + some + " at random:",
		script.WithLowest: "For the " + who + " with the lowest " + w.Look(script.RefStat, e.Stat).Name + ":",
		script.WithSome:   cmp.Or(sentence(question), "Pick any "+who+" concerned.") + " For each:",
		script.WithChosen: text.Spaced(sentence(question), "Choose "+some+":"),
	}[e.Selection]
	if e.Optional {
		opening = strings.TrimSuffix(opening, ":") + ", if you like:"
	}
	return append(under(opening, steps), under("If there is none:", w.effects(e.Else, v))...)
}

// actor is those whom an effect picks, as the subject of a sentence.
func (w *writer) actor(e *script.With, who, question string) string {
	if w.reach.named[who] && e.Selection == script.WithAll {
		return who
	}
	one := "One " + who
	if e.Count > 1 {
		one = "Each of " + counted(e.Count, who)
	}
	return map[script.Selection]string{
		script.WithAll:    "Each " + who,
		script.WithRandom: one + ", picked at random,",
		script.WithLowest: "The " + who + " with the lowest " + w.Look(script.RefStat, e.Stat).Name,
		script.WithSome:   cmp.Or(question, "Pick any "+who+" concerned.") + " Each of them",
		script.WithChosen: text.Spaced(question, one) + map[bool]string{true: " of your choice"}[question == ""],
	}[e.Selection]
}

// speaksOfOneDeed reports whether one sentence can name those picked and all that they must do.
func speaksOfOneDeed(e *script.With) bool {
	if e.Optional || len(e.Do) != 1 {
		return false
	}
	_, runs := e.Do[0].(*script.Run)
	return !runs
}

func (w *writer) ask(e *script.Ask, v voice) []step {
	var outcomes [][]step
	nested := false
	for _, branch := range e.Options {
		needs := w.gate(branch.If)
		if needs.never {
			continue
		}
		label := fill(branch.Label, v.subject)
		if needs.consult(w); needs.words != "" {
			label += " (only if " + needs.words + ")"
		}
		steps := w.effects(branch.Do, v)
		if len(steps) == 0 {
			steps = stepOf(cmp.Or(fill(branch.Text, v.subject), "Nothing happens."))
		}
		nested, outcomes = nested || forks(steps), append(outcomes, under(label+":", steps))
	}
	return branches(sentence(fill(e.Question, v.subject)), nested, outcomes...)
}

type scriptKey struct {
	id string
	voice
}

type wordedScript struct {
	steps []step
	// open is set while it is being worded, and named once it has a passage of its own.
	open, named bool
}

// script sets a short script in place. A long one, or one that leads back to itself, gets a passage.
func (w *writer) script(id string, v voice) []step {
	const longest = 420
	here := v
	v.given = "" // a passage of its own may be reached from anywhere
	def, key := w.Library.Scripts[id], scriptKey{id, v}
	switch {
	case def == nil, v.afterwards && w.recorded.scripts[id]:
		return nil
	case def.InWords != "" && !v.discreet:
		return stepOf(fill(def.InWords, v.subject))
	}
	worded := w.scripts[key]
	if worded == nil {
		worded = &wordedScript{open: true}
		w.scripts[key] = worded
		worded.steps = w.effects(def.Do, v)
		worded.open, worded.named = false, worded.named || length(worded.steps) > longest
		procedures := &w.book.Secrets.Procedures
		if worded.named && !v.discreet && !slices.ContainsFunc(*procedures, func(p sheet.Passage) bool { return p.Title == def.Title() }) {
			*procedures = append(*procedures, sheet.Passage{Title: def.Title(), Steps: flatten(worded.steps)})
		}
	}
	switch worded.named = worded.named || worded.open; {
	case !worded.named && here != v:
		return w.effects(def.Do, here)
	case !worded.named:
		return slices.Clone(worded.steps)
	case v.discreet:
		return nil
	}
	return stepOf("Follow “" + def.Title() + "”.")
}

func (w *writer) run(e *script.Run, v voice) []step {
	factor, times := w.times(e.Times, v)
	switch count := max(e.Count, 1) * factor; {
	case count == 0:
		return nil
	case count == 1 && times == "":
		return w.script(e.Script, v)
	case count == 1:
		return under("Once"+times+":", w.script(e.Script, v))
	default:
		return under(fmt.Sprintf("Do this %d times%s:", count, times), w.script(e.Script, v))
	}
}

func (w *writer) schedule(e *script.Schedule, v voice) []step {
	timer := cmp.Or(w.Library.Scripts[e.Script], &script.Script{ID: e.Script}).Title()
	if e.Clear {
		w.reach.timers.add(timer)
		return stepOf("Stop the countdown “" + timer + "”.")
	}
	turn := "this turn"
	switch {
	case v.setUp:
		turn = fmt.Sprintf("turn %d", max(e.Turns, 1))
	case e.Turns == 1:
		turn = "the next turn"
	case e.Turns > 1:
		turn = "the " + text.Ordinal(e.Turns) + " turn after this"
	}
	when := "At the end of " + turn
	if w.reach.timers[timer] {
		when = "Set the countdown “" + timer + "” for " + turn + ". As that turn ends"
	}
	v.setUp = false
	return provided(when+":", w.script(e.Script, v))
}

// roll sends players to a table, and words it the first time. A replacement can send them on to the original.
func (w *writer) roll(e *script.Roll, v voice) []step {
	id := e.Table
	if w.mission != nil && w.mission.Replacements[id] != "" && !w.inTable[w.mission.Replacements[id]] {
		id = w.mission.Replacements[id]
	}
	t, question := w.Library.Tables[id], sentence(fill(e.Text, v.subject))
	switch {
	case t == nil:
		return nil
	case t.Public && w.recorded.tables[e.Table]:
		return stepOf("The roll for " + t.Title + " is made when you record the game.")
	case !v.discreet && !w.tables[id]:
		w.tables[id], w.inTable[id] = true, true
		at := len(w.book.Secrets.Tables)
		w.book.Secrets.Tables = append(w.book.Secrets.Tables, sheet.Passage{})
		table := w.table(t, v)
		w.book.Secrets.Tables[at], w.inTable[id] = table, false
	}
	return stepOf(question, "Roll on “"+t.Title+"”.")
}

func (w *writer) table(t *script.Table, v voice) sheet.Passage {
	table := sheet.Passage{Mark: t.Dice.String(), Title: t.Title}
	if factor, times := w.times(t.Add, v); times != "" {
		table.Story = "Add 1" + times + "."
	} else if t.Add != "" && factor != 0 {
		table.Story = fmt.Sprintf("Add %d.", factor)
	}
	if t.Once {
		table.Story = text.Spaced(table.Story, "Roll again if the result has come up already.")
	}
	v = voice{subject: v.subject}
	if !slices.ContainsFunc(t.Rows, func(r script.Row) bool { return r.Text != "" || len(r.Do) > 0 }) {
		results := slice.Map(t.Rows, func(row script.Row) string { return text.Span(row.From, row.To) + ":\u00a0" + row.Title })
		words := strings.Join(results, " · ")
		if !slices.ContainsFunc(t.Rows, func(r script.Row) bool { return !strings.HasPrefix(r.Title, text.Span(r.From, r.To)+" ") }) {
			words = "The roll is the result, from " + t.Rows[0].Title + " to " + t.Rows[len(t.Rows)-1].Title + "."
		}
		table.Steps = []sheet.Instruction{{Text: words}}
		return table
	}
	for _, row := range t.Rows {
		lines := flatten(runOn([]step{plain(fill(row.Text, v.subject))}, w.effects(row.Do, v)...))
		for i := range lines[1:] {
			lines[i+1].Depth = max(lines[i+1].Depth, 1)
		}
		lines[0].Lead = text.Spaced(text.Span(row.From, row.To), sentence(row.Title))
		table.Steps = append(table.Steps, lines...)
	}
	return table
}

func (w *writer) note(number int) []step {
	if w.printsNotes() && !w.notes[number] {
		w.notes[number] = true
		if note := w.mission.Note(number); note != nil {
			steps := flatten(w.effects(note.Do, voice{subject: theHero, inNote: true}))
			w.book.Secrets.Notes = append(w.book.Secrets.Notes, sheet.Passage{Title: fmt.Sprintf("Note %d", number), Story: strings.TrimSpace(note.Text), Steps: steps})
		}
	}
	return stepOf(fmt.Sprintf("Read note\u00a0%d.", number))
}
