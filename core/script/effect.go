package script

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"rangerbook/core/dice"
	"rangerbook/core/sheet"
)

// Effect is one step of content: a pointer to the struct of one of the Verbs.
// Its subject is the figure that it is about, and "{figure}" in any text stands
// for that figure's name.
type Effect interface {
	// Flaw says how the options contradict one another, if they do.
	Flaw() (key, cause string)
}

// effect is embedded in the struct of a verb whose options cannot clash.
type effect struct{}

func (effect) Flaw() (key, cause string) { return "", "" }

// Verb describes one sort of Effect.
type Verb struct {
	Name string
	// Options are the keys that it takes. The first is the verb's own.
	Options []Option

	traits Trait
	shape  reflect.Type
}

// Trait is something that the runner or the checker must know of a verb.
type Trait int

// The traits.
const (
	NeedsSubject Trait = 1 << iota // asks who is meant if no figure is in hand
	TableOnly                      // matters only while miniatures are out
	Hosted                         // carried out by the game, which may not serve it
	Waits                          // always asks the player before its inner effects
	Forks                          // chance or the player decides what follows
	Fleeting                       // itself leaves nothing for a game on paper to carry over
)

// Option is one key of an effect.
type Option struct {
	Key      string
	Kind     Kind
	Required bool
	Min, Max int      // of a KindNumber
	Words    []string // of a KindWord
	Refers   Ref      // what its ids name, if it has any

	field int
}

// Kind is the sort of value that an option takes.
type Kind string

// The kinds.
const (
	KindText      Kind = "text" // an id, if the option refers to something
	KindFlag      Kind = "flag"
	KindNumber    Kind = "number"
	KindWord      Kind = "word"
	KindIDs       Kind = "ids"
	KindDice      Kind = "dice"
	KindTargets   Kind = "targets" // a number for each id
	KindCondition Kind = "condition"
	KindFilter    Kind = "filter"
	KindEffects   Kind = "effects"
	KindBranches  Kind = "branches"
	KindBands     Kind = "bands"
)

// Ref is a sort of thing that an id can name.
type Ref string

// The sorts of thing.
const (
	RefAward        Ref = "award"
	RefCompanion    Ref = "companion"
	RefCounter      Ref = "counter"
	RefCounterToSet Ref = "counter to set"
	RefCreature     Ref = "creature"
	RefItem         Ref = "item"
	RefLesson       Ref = "spell, ability or trait"
	RefNote         Ref = "note"
	RefScenario     Ref = "scenario"
	RefScript       Ref = "script"
	RefStat         Ref = "stat"
	RefStatOrSkill  Ref = "stat or skill"
	RefStatus       Ref = "status"
	RefTable        Ref = "table"
)

// MaxAmount bounds any number that has no range of its own, up or down.
const MaxAmount = 9999

var optionOfType = map[reflect.Type]Option{
	reflect.TypeFor[string]():         {Kind: KindText},
	reflect.TypeFor[bool]():           {Kind: KindFlag},
	reflect.TypeFor[int]():            {Kind: KindNumber, Min: -MaxAmount, Max: MaxAmount},
	reflect.TypeFor[*int]():           {Kind: KindNumber, Min: -MaxAmount, Max: MaxAmount},
	reflect.TypeFor[Selection]():      wordOption(Selections),
	reflect.TypeFor[Expiry]():         wordOption(Expiries),
	reflect.TypeFor[sheet.Place]():    wordOption(sheet.Places),
	reflect.TypeFor[[]string]():       {Kind: KindIDs},
	reflect.TypeFor[dice.Spec]():      {Kind: KindDice},
	reflect.TypeFor[map[string]int](): {Kind: KindTargets},
	reflect.TypeFor[*Condition]():     {Kind: KindCondition},
	reflect.TypeFor[*Filter]():        {Kind: KindFilter},
	reflect.TypeFor[[]Effect]():       {Kind: KindEffects},
	reflect.TypeFor[[]Branch]():       {Kind: KindBranches},
	reflect.TypeFor[[]Band]():         {Kind: KindBands},
}

func wordOption[W ~string](words []W) Option {
	option := Option{Kind: KindWord}
	for _, word := range words {
		option.Words = append(option.Words, string(word))
	}
	return option
}

// verb reads a verb's description off its struct.
func verb[E any](traits Trait) *Verb {
	v := &Verb{traits: traits, shape: reflect.TypeFor[E]()}
	for i := range v.shape.NumField() {
		field := v.shape.Field(i)
		if field.Anonymous {
			continue
		}
		o := optionOfType[field.Type]
		o.Key, o.Refers, o.field = field.Tag.Get("toml"), Ref(field.Tag.Get("refers")), i
		o.Required = len(v.Options) == 0 || field.Tag.Get("required") != ""
		if span, ok := field.Tag.Lookup("range"); ok {
			_, _ = fmt.Sscan(span, &o.Min, &o.Max)
		}
		v.Options = append(v.Options, o)
	}
	v.Name = v.Options[0].Key
	return v
}

var verbsByName, verbsByShape = func() (map[string]*Verb, map[reflect.Type]*Verb) {
	byName, byShape := map[string]*Verb{}, map[reflect.Type]*Verb{}
	for _, v := range Verbs {
		byName[v.Name], byShape[v.shape] = v, v
	}
	return byName, byShape
}()

// VerbNamed finds a verb, or returns nil.
func VerbNamed(name string) *Verb { return verbsByName[name] }

// VerbOf is an effect's verb.
func VerbOf(e Effect) *Verb { return verbsByShape[reflect.TypeOf(e).Elem()] }

// NameOf is the name of the verb whose effects are of type E. It is also their kind of frame.
func NameOf[E Effect]() string { return verbsByShape[reflect.TypeFor[E]().Elem()].Name }

// Is reports whether the verb has a trait.
func (v *Verb) Is(trait Trait) bool { return v.traits&trait != 0 }

// New makes an effect of this verb with nothing set.
func (v *Verb) New() Effect { return reflect.New(v.shape).Interface().(Effect) }

// In is the option's value in an effect of its verb, to read or to set.
func (o Option) In(e Effect) reflect.Value { return reflect.ValueOf(e).Elem().Field(o.field) }

// IDs lists what the option names in an effect. A note's id is its number.
func (o Option) IDs(e Effect) []string {
	switch value := o.In(e); {
	case o.Refers == "" || value.IsZero():
		return nil
	case o.Kind == KindIDs:
		return value.Interface().([]string)
	case o.Kind == KindTargets:
		return slices.Sorted(maps.Keys(value.Interface().(map[string]int)))
	default:
		return []string{fmt.Sprint(value)}
	}
}

// Refs lists the things of one sort that an effect names.
func Refs(e Effect, to Ref) []string {
	var ids []string
	for _, o := range VerbOf(e).Options {
		if o.Refers == to {
			ids = append(ids, o.IDs(e)...)
		}
	}
	return ids
}
