package decode

import (
	"reflect"
	"slices"
	"strings"

	"rangerbook/core/script"
)

// maxDepth is how far effects may nest inside one another.
const maxDepth = 20

func (d *decoder) effect(from table, to reflect.Value) {
	verbs := verbsIn(from)
	switch {
	case d.depth == maxDepth:
		d.fault(d.path, "effects can nest %d deep at most; move some into a script", maxDepth)
	case len(verbs) == 0:
		d.verbless(from)
	case len(verbs) > 1:
		d.fault(d.path, "an effect takes one verb, and this has %s", strings.Join(verbs, " and "))
	default:
		verb := script.VerbNamed(verbs[0])
		e := reflect.ValueOf(verb.New())
		d.depth++
		d.fields(from, e.Elem(), func(key string) {
			if !anyVerbTakes(key) {
				d.unknownOption(key, verb)
			} else if !blank(from[key]) {
				d.fault(d.path.to(key), "%s has no such option", verb.Name)
			}
		})
		d.depth--
		d.zeros(from, verb)
		to.Set(e)
	}
}

// zeros finds a 0 that would count as 1, since it reads as a key that is left out.
func (d *decoder) zeros(from table, verb *script.Verb) {
	for key, value := range from {
		for _, o := range verb.Options {
			if o.Min > 0 && !o.Required && strings.EqualFold(o.Key, key) && blank(value) {
				d.doubt(d.path.to(key), "0 is not from %d to %d", o.Min, o.Max)
			}
		}
	}
}

// verbsIn lists the verbs of an effect. Beside another, a blank one does
// not count, though an attack at +0 does.
func verbsIn(from table) []string {
	var verbs, blanks []string
	for key, value := range from {
		switch name := strings.ToLower(key); {
		case script.VerbNamed(name) == nil:
		case blank(value) && name != script.NameOf[*script.Attack]():
			blanks = append(blanks, name)
		default:
			verbs = append(verbs, name)
		}
	}
	if verbs == nil {
		verbs = blanks
	}
	slices.Sort(verbs)
	return slices.Compact(verbs)
}

// verbless blames a misspelt key if there is one, for that is most likely the verb.
func (d *decoder) verbless(from table) {
	before := d.refused
	for key := range from {
		if !anyVerbTakes(key) {
			d.unknownOption(key, script.Verbs...)
		}
	}
	if d.refused == before {
		d.fault(d.path, "this effect has no verb")
	}
}

// blank reports whether a value says no more than leaving its key out would.
func blank(value any) bool { return reflect.ValueOf(value).IsZero() }

func anyVerbTakes(key string) bool {
	return slices.ContainsFunc(script.Verbs, func(v *script.Verb) bool {
		return slices.ContainsFunc(v.Options, func(o script.Option) bool { return strings.EqualFold(o.Key, key) })
	})
}
