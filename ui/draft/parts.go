package draft

import (
	"encoding/json"
	"maps"
	"slices"

	"rangerbook/ui/widgets"
)

// Part is one thing that a form holds, read and written as text.
type Part struct {
	get func() string
	set func(string)
	// implied is what an empty part stands for.
	implied string
}

// Parts are all that a form holds, by names that are stored.
type Parts map[string]Part

// Values are what parts hold, by name.
type Values map[string]string

// And adds more parts.
func (p Parts) And(more Parts) Parts {
	maps.Copy(p, more)
	return p
}

// Read gives each part's value.
func (p Parts) Read() Values {
	values := make(Values, len(p))
	for name, part := range p {
		values[name] = part.get()
	}
	return values
}

// Write sets those parts that have a value.
func (p Parts) Write(values Values) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if part, ok := p[name]; ok {
			part.set(values[name])
		}
	}
}

// Text is what is typed in a field.
func Text(field *widgets.Field) Part {
	return Part{get: func() string { return field.Text }, set: field.Set, implied: field.PlaceHolder}
}

// Number is a stepper's value, held to its present limits.
func Number(stepper *widgets.Stepper) Part { return Via(stepper.Value, stepper.StepTo) }

// Segment is the selected chip, if there is still one of its name.
func Segment(segments *widgets.Segments) Part {
	return Part{get: segments.Selected, set: segments.Pick}
}

// Value is a variable that needs no checking, such as a tick.
func Value[T any](value *T) Part {
	return Via(func() T { return *value }, func(restored T) { *value = restored })
}

// OneOf is a chosen id, or none. One that is no longer offered is not restored.
func OneOf[ID ~string](chosen *ID, offered func(ID) bool) Part {
	return Via(func() ID { return *chosen }, func(id ID) {
		if id == "" || offered(id) {
			*chosen = id
		}
	})
}

// AnyOf is a list of chosen things, less those that are no longer offered.
func AnyOf[T any](chosen *[]T, offered func(T) bool) Part {
	return Via(func() []T { return *chosen }, func(restored []T) {
		*chosen = slices.DeleteFunc(restored, func(item T) bool { return !offered(item) })
	})
}

// Via is any value that can be written as JSON. What set is given may name
// content that has since gone.
func Via[T any](get func() T, set func(T)) Part {
	return Part{
		get: func() string { return encode(get()) },
		set: func(text string) {
			var value T
			if text == "" || json.Unmarshal([]byte(text), &value) == nil {
				set(value)
			}
		},
	}
}

// encode writes every kind of emptiness alike, so that a choice made and taken back is no change.
func encode[T any](value T) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // a part of a type that JSON cannot hold
	}
	if text := string(data); !slices.Contains([]string{"null", "[]", "{}", `""`}, text) {
		return text
	}
	return ""
}
