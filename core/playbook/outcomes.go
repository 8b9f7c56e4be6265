package playbook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// outcome words an effect on the game, and leaves those on a figure to befall.
func (w *writer) outcome(e script.Effect, v voice) []step {
	switch e := e.(type) {
	case *script.Say:
		return stepOf(fill(e.Text, v.subject))
	case *script.Dice:
		return stepOf(sentence(fill(e.Text, v.subject)), "Roll "+e.Spec.String()+w.into(e.Into, v)+".")
	case *script.Number:
		return stepOf(sentence(fill(e.Question, v.subject)), fmt.Sprintf("Take a number from %d to %d%s.", e.Min, e.Max, w.into(e.Into, v)))
	case *script.Draw:
		w.unsettle(v)
		return stepOf("Draw " + counted(e.Cards, "event card") + ".")
	case *script.End:
		return stepOf(fill(e.Why, v.subject), "The game can end here.")
	case *script.Next:
		return stepOf(w.next(e, v))
	case *script.Finish:
		return stepOf(e.How, "The mission ends with this game.")
	case *script.Set:
		return stepOf(w.set(e, v))
	case *script.Spawn:
		return w.spawn(e, v)
	case *script.Join:
		return w.join(e, v)
	case *script.Tokens:
		return stepOf(tokens(e, v))
	case *script.XP:
		return stepOf(w.xp(e, v))
	case *script.Item:
		return stepOf(w.item(e, v))
	}
	return w.befall(e, v)
}

func (w *writer) befall(e script.Effect, v voice) []step {
	who := text.UpperFirst(v.subject)
	switch e := e.(type) {
	case *script.Place:
		return stepOf(who + " " + placings[e.To] + ".")
	case *script.Health:
		return stepOf(w.health(e, v))
	case *script.Restore:
		return stepOf(who + " returns to full Health.")
	case *script.Status:
		return stepOf(w.status(e, v))
	case *script.Attack:
		return runOn(stepOf(attack(e, v)), under("If it wounds:", w.effects(e.Then, v))...)
	case *script.Weapon:
		return under(sentence(fill(e.Question, v.subject))+" For that weapon:", w.effects(e.Do, v))
	case *script.Progress:
		return stepOf(who + " gains " + text.Count(e.Points, "progression point") + ".")
	case *script.Cure:
		return stepOf(who + " is cured of every lasting injury.")
	case *script.Teach:
		verb := map[bool]string{false: " learns ", true: " forgets "}[e.Clear]
		return stepOf(who + verb + w.Look(script.RefLesson, e.ID).Name + " for good.")
	}
	return stepOf("See the scenario's own text for “" + script.VerbOf(e).Name + "”.")
}

var placings = map[sheet.Place]string{
	sheet.OnTable: "comes onto the table", sheet.Waiting: "waits off the table", sheet.Exited: "leaves the table", sheet.Down: "goes to 0 Health",
	sheet.Gone: "is taken off the table, for no XP", sheet.Away: "takes no part", sheet.Dead: "dies, with no survival roll",
}

func (w *writer) changes(counter string, v voice) {
	if w.reach.changed.add(counter); v.setUp {
		w.reach.prepared.add(counter)
	}
}

// unsettle is for a card, a table or a note, after which the set-up cannot count on any counter.
func (w *writer) unsettle(v voice) {
	if v.setUp {
		maps.Copy(w.reach.prepared, w.reach.changed)
	}
}

func (w *writer) into(counter string, v voice) string {
	if counter == "" {
		return ""
	}
	w.changes(counter, v)
	w.reach.counted.add(counter)
	return ", and note it as " + quoted(counter)
}

func (w *writer) next(e *script.Next, v voice) string {
	var titles []string
	for _, id := range e.Scenarios {
		if def := w.Library.Scenarios[id]; def != nil {
			titles = append(titles, def.Title)
		}
	}
	if v.afterwards || len(titles) == 0 {
		return ""
	}
	return "The next game is " + text.List(titles, "or") + "."
}

// set is silent about a counter that no passage asks about, unless it has words of its own.
func (w *writer) set(e *script.Set, v voice) string {
	if e.Clear && w.fixed(e.Counter) && (v.setUp || w.Counter(e.Counter) == 0) {
		return ""
	}
	w.changes(e.Counter, v)
	if e.To > 1 || e.Add != 0 || e.Times != "" {
		w.reach.counted.add(e.Counter)
	}
	meaning := sentence(strings.ReplaceAll(e.Text, "{value}", strconv.Itoa(max(e.To, 1))))
	if strings.Contains(e.Text, "{value}") && (e.Add != 0 || e.Times != "") {
		meaning = ""
	}
	if !w.reach.consulted[e.Counter] {
		return meaning
	}
	if v.told {
		meaning = ""
	}
	return text.Spaced(meaning, w.change(e, v))
}

func (w *writer) change(e *script.Set, v voice) string {
	name := quoted(e.Counter)
	factor, times := w.times(e.Times, v)
	switch counted := w.reach.counted[e.Counter]; {
	case e.Clear:
		return "Clear " + name + "."
	case e.Add > 0:
		return fmt.Sprintf("Add %d%s to %s.", e.Add*factor, times, name)
	case e.Add < 0:
		return fmt.Sprintf("Take %d%s from %s.", -e.Add*factor, times, name)
	case counted:
		return fmt.Sprintf("Set %s to %d%s.", name, max(e.To, 1)*factor, times)
	}
	return "Tick " + name + "."
}

func (w *writer) spawn(e *script.Spawn, v voice) []step {
	creature := w.Look(script.RefCreature, e.Creature)
	factor, times := w.times(e.Times, v)
	if factor == 0 {
		return nil
	}
	w.reach.enemyTags.add(creature.Tags...)
	w.reach.figures.add(e.Creature)
	w.reach.foes.add(e.Creature)
	where := fill(e.Text, v.subject)
	if e.InCombat && !strings.Contains(strings.ToLower(where), "combat") {
		where = text.Spaced(where, "In combat with "+v.subject+".")
	}
	count := max(e.Count, 1) * factor
	who, again := counted(count, creature.Name)+times, newcomers(count > 1 || times != "", creature.Name)
	if count == 1 && times == "" && slices.Contains(creature.Tags, script.Named) {
		w.reach.named.add(creature.Name)
		who, again = creature.Name, creature.Name
	}
	return runOn(stepOf(placed(who, where)), w.effects(e.Do, v.about(again))...)
}

func newcomers(several bool, kind string) string {
	if several {
		return "each of them"
	}
	return "this " + kind
}

func (w *writer) join(e *script.Join, v voice) []step {
	guest := w.Look(script.RefCompanion, e.Companion)
	w.reach.heroTags.add(guest.Tags...)
	w.reach.figures.add(e.Companion)
	who := cmp.Or(e.Name, counted(e.Count, guest.Name))
	return runOn(stepOf(text.UpperFirst(who)+map[bool]string{false: " joins you", true: " join you"}[e.Count > 1 && e.Name == ""]+lasting(e.Until, " for this game")+"."), w.effects(e.Do, v.about(cmp.Or(e.Name, newcomers(e.Count > 1, guest.Name))))...)
}

func lasting(until script.Expiry, usually string) string {
	return cmp.Or(map[script.Expiry]string{
		script.UntilTurn: " for the next turn", script.UntilMission: " for the rest of the mission", script.UntilCampaign: " for good",
	}[until], usually)
}

func tokens(e *script.Tokens, v voice) string {
	switch {
	case e.Count < 0:
		return text.Spaced("Remove "+counted(-e.Count, "treasure token")+".", fill(e.Text, v.subject))
	case e.Carried:
		return text.UpperFirst(v.subject) + " now carries a treasure token."
	}
	return placed(counted(e.Count, "treasure token"), fill(e.Text, v.subject))
}

func (w *writer) award(id string) script.Award {
	if i := slices.IndexFunc(w.hooks.Awards, func(a script.Award) bool { return a.ID == id }); i >= 0 {
		return w.hooks.Awards[i]
	}
	return script.Award{Label: text.Label(id)}
}

func (w *writer) score(e *script.GiveAward, v voice) []step {
	award := w.award(e.ID)
	if v.discreet && award.Secret {
		return nil
	}
	worth := ""
	if award.XP != 0 {
		worth = fmt.Sprintf(" (%+d\u00a0XP)", award.XP)
	}
	factor, times := w.times(e.Times, v)
	if count := max(e.Count, 1) * factor; count != 1 {
		times = fmt.Sprintf(" %d times%s", count, times)
	}
	if v.inNote {
		return stepOf("“" + award.Label + "”" + worth + times + "; " + byItsNumber + ".")
	}
	return stepOf("Score “" + award.Label + "”" + worth + times + alone(e.Personal, v) + ".")
}

const byItsNumber = "the note's number records it"

func alone(personal bool, v voice) string {
	if !personal {
		return ""
	}
	return ", for the band of " + v.subject + " alone"
}

func (w *writer) xp(e *script.XP, v voice) string {
	factor, times := w.times(e.Times, v)
	where := "write it under “Anything else”"
	if v.inNote {
		where = byItsNumber
	} else if w.recorded.xp[e.Text] {
		where = "you will be asked about it when you record the game"
	}
	return fmt.Sprintf("%s: %+d XP%s%s; %s.", fill(e.Text, v.subject), e.Points*factor, times, alone(e.Personal, v), where)
}

func (w *writer) item(e *script.Item, v voice) string {
	name := text.Times(w.Look(script.RefItem, e.ID).Name, max(e.Count, 1))
	if first := firstWord(name); e.Count <= 1 && first != "The" && !strings.ContainsAny(first, "'’") {
		name = "the " + name
	}
	switch {
	case v.afterwards && (e.Clear || w.recorded.items[e.ID]):
		return ""
	case e.Clear:
		return text.UpperFirst(v.subject) + " no longer has " + name + "."
	}
	w.reach.items.add(e.ID)
	w.reach.found.add(e.ID)
	if e.Carried {
		return text.UpperFirst(v.subject) + " now carries " + name + "."
	}
	return "You find " + name + "."
}

func (w *writer) health(e *script.Health, v voice) string {
	factor, times := w.times(e.Times, v)
	switch who, by := text.UpperFirst(v.subject), e.By*factor; {
	case by < 0:
		return fmt.Sprintf("%s takes %d damage%s.", who, -by, times)
	case e.Temporary:
		return fmt.Sprintf("%s gains %d temporary Health%s.", who, by, times)
	default:
		return fmt.Sprintf("%s regains %d Health%s.", who, by, times)
	}
}

func (w *writer) status(e *script.Status, v voice) string {
	def, who := w.Library.Statuses[e.ID], text.UpperFirst(v.subject)
	if def == nil || e.Clear && !w.canHave(e.ID) {
		return ""
	}
	if !e.Clear {
		w.reach.statuses.add(e.ID)
		w.reach.heroTags.add(def.Tags...)
		w.reach.enemyTags.add(def.Tags...)
	}
	span := lasting(def.Until, "")
	if e.Turns > 0 {
		span = " for " + text.Count(e.Turns, "turn")
	}
	switch name := text.Times(def.Name, max(e.Count, 1)); {
	case def.Hidden && !w.reach.marks[e.ID]:
		return ""
	case e.Clear && def.Affects != nil:
		return "“" + def.Name + "” ends."
	case e.Clear:
		return who + " is no longer marked “" + def.Name + "”."
	case def.Affects != nil:
		return text.Spaced("“"+name+"” is in force"+span+".", def.Text)
	default:
		return text.Spaced(who+" is marked “"+name+"”"+span+".", def.Text)
	}
}

func attack(e *script.Attack, v voice) string {
	words := []string{fmt.Sprintf("%s suffers a %+d", text.UpperFirst(v.subject), *cmp.Or(e.Bonus, new(int)))}
	for _, kind := range []struct {
		applies bool
		word    string
	}{
		{e.Magic, "magic"},
		{e.Poison, "poisonous"},
		{e.Shooting, "shooting"},
		{true, "attack"},
		{e.Damage != 0, fmt.Sprintf("with %+d damage", e.Damage)},
		{e.NoCover, "that ignores cover"},
	} {
		if kind.applies {
			words = append(words, kind.word)
		}
	}
	return sentence(strings.Join(words, " "))
}
