package form

import (
	"cmp"
	"reflect"
	"slices"

	"rangerbook/core/dice"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// option is one key of one effect. Its blank follows from its kind, and from what it refers to.
type option struct {
	script.Option
	optionWording
	value reflect.Value
}

func optionsOf(e script.Effect) (all []option) {
	verb := script.VerbOf(e)
	for _, o := range verb.Options {
		plain := optionWording{label: text.Label(o.Key), clause: o.Key + " _", start: 1}
		all = append(all, option{o, cmp.Or(optionWordings[verb.Name+"."+o.Key], optionWordings[o.Key], plain), o.In(e)})
	}
	return all
}

// field is where an option's value is kept.
func field[T any](o option) *T { return o.value.Addr().Interface().(*T) }

// holdsEffects reports an option that takes lines of its own, under its verb's.
func (o option) holdsEffects() bool {
	return o.Kind == script.KindEffects || o.Kind == script.KindBranches || o.Kind == script.KindBands
}

func wordChoices[W ~string](words []W) Pick {
	var choices []catalog.Choice
	for _, word := range words {
		choices = append(choices, catalog.Choice{ID: string(word), Name: cmp.Or(wordWordings[string(word)], places.nameOf(string(word)))})
	}
	return among(choices)
}

func (w *Script) blank(o option) phrase {
	switch o.Kind {
	case script.KindNumber:
		return w.numberBlank(o)
	case script.KindWord:
		return wordChoices(o.Words).blank(o.value.String(), o.value.SetString)
	case script.KindText:
		if o.Refers == "" {
			return prose(field[string](o), o.label)
		}
		return pickOf(w.ref(o.Refers), field[string](o))
	case script.KindIDs:
		return listOf(w.ref(o.Refers), field[[]string](o))
	case script.KindDice:
		return phrase{w.Dice(*field[dice.Spec](o), func(to dice.Spec) { *field[dice.Spec](o) = to })}
	case script.KindTargets:
		return table{field[map[string]int](o), w.ref(o.Refers), upTo(o.label, 0, catalog.MaxCost)}.anyOf(o.start)
	case script.KindCondition:
		c := cmp.Or(*field[*script.Condition](o), &script.Condition{})
		return w.condition(c).after(func() { *field[*script.Condition](o) = c })
	case script.KindFilter:
		return w.standingFilter(field[*script.Filter](o), script.Filter{})
	}
	return nil // a flag is its clause
}

func (w *Script) numberBlank(o option) phrase {
	if o.Refers == script.RefNote {
		return w.note(field[int](o))
	}
	a := upTo(o.label, o.Min, o.Max)
	if o.value.Kind() == reflect.Pointer {
		return a.blank(float64(*cmp.Or(*field[*int](o), new(0))), func(n float64) { *field[*int](o) = new(int(n)) })
	}
	return a.blank(float64(max(*field[int](o), o.Min)), func(n float64) { *field[int](o) = int(n) })
}

// start gives an option its first value. What an effect is about is left for its author to fill in.
func (w *Script) start(o option) {
	switch o.Kind {
	case script.KindFlag:
		o.value.SetBool(true)
	case script.KindNumber:
		o.startNumber()
	case script.KindWord:
		o.value.SetString(cmp.Or(firstAmong(o.Words, string(sheet.Exited), string(script.UntilMission), string(script.WithAll)), o.Words[0]))
	case script.KindText:
		w.startText(o)
	case script.KindDice:
		*field[dice.Spec](o) = dice.D20
	case script.KindTargets:
		*field[map[string]int](o) = map[string]int{catalog.Will: o.start}
	case script.KindCondition:
		*field[*script.Condition](o) = firstCondition()
	case script.KindFilter:
		*field[*script.Filter](o) = new(*enemies)
	case script.KindBranches:
		*field[[]script.Branch](o) = []script.Branch{{Label: "Yes"}, {Label: "No"}}
	}
}

func firstAmong(words []string, wanted ...string) string {
	return slice.Find(wanted, func(word string) bool { return slices.Contains(words, word) })
}

func (o option) startNumber() {
	if o.value.Kind() == reflect.Pointer {
		*field[*int](o) = new(o.start)
	} else {
		o.value.SetInt(int64(o.start))
	}
}

func (w *Script) startText(o option) {
	switch {
	case o.Required:
	case o.Refers == "":
		o.value.SetString(Unwritten)
	default:
		o.value.SetString(cmp.Or(w.ref(o.Refers).first(), "total"))
	}
}

func (w *Script) clause(o option) clause {
	return clause{o.label, !o.value.IsZero(), func() { w.start(o) }, o.value.SetZero, func() phrase { return say(o.clause, w.blank(o)) }}
}
