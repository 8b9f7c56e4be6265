package pack

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

const maxAmount = script.MaxAmount

func (k *checker) effect(s spot, e script.Effect) {
	verb := script.VerbOf(e)
	if verb.Is(script.Hosted) && !slices.Contains(k.words.verbs, verb.Name) {
		s.at(verb.Name).ifNew().need(false, "%s has no such verb", k.Title)
	}
	for _, option := range verb.Options {
		if option.In(e).IsZero() {
			s.need(!option.Required, "%s needs %s", verb.Name, cmp.Or(strings.TrimPrefix(option.Key, verb.Name), "a value"))
			continue
		}
		k.option(s.at(option.Key), option, option.In(e))
		for _, id := range option.IDs(e) {
			k.reference(s.at(option.Key), option.Refers, id)
		}
	}
	key, cause := e.Flaw()
	s.at(key).need(cause == "", "%s", cause)
}

func (k *checker) option(s spot, option script.Option, value reflect.Value) {
	switch option.Kind {
	case script.KindNumber:
		if value.Kind() == reflect.Pointer {
			s, value = s.ifNew(), value.Elem()
		}
		s.within(int(value.Int()), option.Min, option.Max)
	case script.KindWord:
		oneOf(s, value.String(), option.Words)
	case script.KindCondition:
		k.condition(s, value.Interface().(*script.Condition))
	case script.KindFilter:
		k.filter(s, value.Interface().(*script.Filter))
	case script.KindBranches:
		for i, branch := range value.Interface().([]script.Branch) {
			s.at(strconv.Itoa(i+1), "label").given(branch.Label)
			k.condition(s.at(strconv.Itoa(i+1), "if"), branch.If)
		}
	}
}

func (k *checker) reference(s spot, to script.Ref, id string) {
	switch to {
	case script.RefCounter:
		k.counter(s, id)
	case script.RefCounterToSet:
		s.need(!slices.Contains(script.BuiltInCounters, id), "the counter %q is built in, and cannot be set", id)
	case script.RefNote:
		number, _ := strconv.Atoi(id)
		k.noteNumber(s, number)
	default:
		s.need(k.defines(to, id), "there is no %s %q%s", to, id, caseHint(id))
	}
}

func (k *checker) defines(kind script.Ref, id string) bool {
	switch kind {
	case script.RefAward:
		return k.uses.awards[id]
	case script.RefCompanion:
		return k.words.ally(id)
	case script.RefCreature:
		return k.words.enemy(id)
	case script.RefItem:
		return k.words.item(id)
	case script.RefLesson:
		return k.Rangers != nil && (k.Rangers.Spells.Has(id) || k.Rangers.Abilities.Has(id) || k.Rangers.Traits.Has(id))
	case script.RefScenario:
		return k.Library.Scenarios[id] != nil
	case script.RefScript:
		return k.Library.Scripts[id] != nil
	case script.RefStat:
		return k.words.stat(id)
	case script.RefStatOrSkill:
		return k.words.test(id)
	case script.RefStatus:
		return k.Library.Statuses[id] != nil
	case script.RefTable:
		return k.Library.Tables[id] != nil
	}
	return false
}

func (k *checker) condition(s spot, c *script.Condition) {
	if c == nil {
		return
	}
	s.need(!reflect.ValueOf(*c).IsZero(), "this condition asks nothing")
	s.ifNew().counts("at_least", c.AtLeast)
	s.ifNew().at("at_least").need(c.AtLeast == 0 || c.Counter+c.Awarded != "" || c.Some != nil, "it goes with counter, some or awarded")
	k.counter(s.at("counter"), c.Counter)
	s.at("awarded").known("award", c.Awarded, k.uses.awards[c.Awarded])
	k.noteNumber(s.at("read"), c.Read)
	k.filter(s.at("some"), c.Some)
	k.filter(s.at("subject"), c.Subject)
	k.filter(s.at("actor"), c.Actor)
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
	s.ifNew().at("unused").need(!f.Unused || f.Item != "", "it goes with item")
	s.at("item").known("item", f.Item, k.words.item(f.Item))
}

func (k *checker) counter(s spot, name string) {
	s.need(name == "" || k.uses.counters[name], "nothing sets the counter %q", name)
}

func (k *checker) noteNumber(s spot, number int) {
	s.need(number == 0 || k.uses.notes[number], "there is no note %d", number)
}
