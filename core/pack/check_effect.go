package pack

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

const (
	maxAmount = 9999
	maxCount  = 100
)

// optionsOf lists the keys that may stand beside each verb.
var optionsOf = map[string]string{
	"say":      "pause",
	"ask":      "text options",
	"with":     "among count stat optional text do else",
	"roll":     "text",
	"dice":     "into text",
	"number":   "into min max text",
	"test":     "text times pass fail bands retry bonus assist full_health by_total magic",
	"if":       "then else",
	"run":      "count times",
	"schedule": "turns text clear",
	"set":      "to add times clear until text",
	"spawn":    "count times text do",
	"health":   "times temporary",
	"status":   "clear turns count",
	"tokens":   "carried text",
	"award":    "count times personal",
	"xp":       "text times personal",
	"attack":   "text shooting magic damage poison then",
	"item":     "count clear carried",
	"join":     "text until count do",
}

// needsOf gives the option that a verb cannot do without.
var needsOf = map[string]string{"ask": "options", "with": "do", "dice": "text", "number": "into", "xp": "text"}

func (k *checker) effect(s spot, e *script.Effect) {
	verbs := e.Verbs()
	if !s.need(len(verbs) > 0, "this effect has no verb") ||
		!s.need(len(verbs) == 1, "an effect takes one verb, and this has %s", strings.Join(verbs, " and ")) {
		return
	}
	verb, keys := verbs[0], keysOf(e)
	for _, key := range keys {
		s.at(key).need(key == verb || slices.Contains(strings.Fields(optionsOf[verb]), key), "%s has no such option", verb)
	}
	if needed := needsOf[verb]; needed != "" && len(e.Else) == 0 {
		s.need(slices.Contains(keys, needed), "%s needs %s", verb, needed)
	}
	k.references(s, e)
	k.choices(s, e)
	checkAmounts(s, e)
}

// keysOf lists the keys that an effect sets.
func keysOf(e *script.Effect) []string {
	var keys []string
	for field, value := range reflect.ValueOf(*e).Fields() {
		if !value.IsZero() {
			keys = append(keys, field.Tag.Get("toml"))
		}
	}
	return keys
}

func (k *checker) references(s spot, e *script.Effect) {
	l := k.Library
	s.at("roll").known("table", e.Roll, l.Tables[e.Roll] != nil)
	s.at("run").known("script", e.Run, l.Scripts[e.Run] != nil)
	s.at("schedule").known("script", e.Schedule, l.Scripts[e.Schedule] != nil)
	s.at("status").known("status", e.Status, l.Statuses[e.Status] != nil)
	s.at("award").known("award", e.Award, k.uses.awards[e.Award])
	s.at("spawn").known("creature", e.Spawn, k.words.enemy(e.Spawn))
	s.at("join").known("companion", e.Join, k.words.ally(e.Join))
	s.at("item").known("item", e.Item, k.words.item(e.Item))
	s.at("stat").known("stat", e.Stat, k.words.stat(e.Stat))
	k.noteNumber(s.at("note"), e.Note)
	k.counter(s.at("times"), e.Times)
	for _, id := range e.Next {
		s.at("next").need(l.Scenarios[id] != nil, "there is no scenario %q", id)
	}
	for _, id := range slices.Sorted(maps.Keys(e.Test)) {
		s.at("test").need(k.words.test(id), "there is no stat or skill %q", id)
	}
	for _, name := range []string{e.Set, e.Into} {
		s.need(!slices.Contains(script.BuiltInCounters, name), "the counter %q is built in, and cannot be set", name)
	}
}

func (k *checker) choices(s spot, e *script.Effect) {
	oneOf(s.at("with"), e.With, script.Selections)
	oneOf(s.at("place"), e.Place, sheet.Places)
	oneOf(s.at("until"), e.Until, script.Expiries)
	s.need((e.With == script.WithLowest) == (e.Stat != ""), `with = "lowest" and stat go together`)
	s.at("test").need(e.Test == nil || len(e.Test) > 0, "it names no stat or skill")
	k.condition(s.at("if"), e.If)
	k.filter(s.at("among"), e.Among)
	for i, option := range e.Options {
		at := s.at("options", strconv.Itoa(i+1))
		at.at("label").given(option.Label)
		k.condition(at.at("if"), option.If)
	}
	for i := 1; i < len(e.Bands); i++ {
		s.at("bands").need(e.Bands[i].From > e.Bands[i-1].From, "list them from the lowest up")
	}
}

func checkAmounts(s spot, e *script.Effect) {
	s.at("count").within(e.Count, 0, maxCount)
	s.at("draw").within(e.Draw, 0, maxCount)
	s.at("tokens").within(e.Tokens, -maxCount, maxCount)
	s.at("turns").within(e.Turns, 0, maxTurns)
	s.at("to").within(e.To, 0, maxAmount)
	s.at("max").within(e.Max, e.Min, maxAmount)
	s.need(e.To == 0 || e.Add == 0, "give to or add, not both")
	for _, n := range []int{e.Health, e.XP, e.Progress, e.Add, e.Min, e.Bonus, e.Assist, e.Damage} {
		s.within(n, -maxAmount, maxAmount)
	}
}

func (k *checker) condition(s spot, c *script.Condition) {
	if c == nil {
		return
	}
	s.need(!reflect.ValueOf(*c).IsZero(), "this condition asks nothing")
	k.counter(s.at("counter"), c.Counter)
	s.at("awarded").known("award", c.Awarded, k.uses.awards[c.Awarded])
	k.noteNumber(s.at("read"), c.Read)
	k.filter(s.at("some"), c.Some)
	k.filter(s.at("subject"), c.Subject)
	// Inner conditions share the key, which would otherwise grow without limit.
	k.condition(s, c.Not)
	for _, inner := range slices.Concat(c.All, c.Any) {
		k.condition(s, &inner)
	}
}

func (k *checker) filter(s spot, f *script.Filter) {
	if f == nil {
		return
	}
	oneOf(s.at("who"), f.Who, []script.Who{script.Heroes, script.Enemies, script.Everyone})
	for _, place := range f.Places {
		oneOf(s.at("places"), place, sheet.Places)
	}
	for _, tag := range slices.Concat(f.Tags, f.NotTags) {
		s.known("profile or tag", tag, k.words.tag(tag))
	}
	for _, id := range []string{f.Status, f.NoStatus} {
		s.known("status", id, k.Library.Statuses[id] != nil)
	}
	s.at("item").known("item", f.Item, k.words.item(f.Item))
}

func (k *checker) counter(s spot, name string) {
	s.need(name == "" || k.uses.counters[name], "nothing sets the counter %q", name)
}

func (k *checker) noteNumber(s spot, number int) {
	s.need(number == 0 || k.uses.notes[number], "there is no note %d", number)
}
