package rangers

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/text"
)

type definition interface{ about() About }

// Index is the definitions of one kind, in their files' order.
type Index[T definition] struct {
	kind string
	list []*T
	byID map[string]*T
}

// All lists the definitions. Callers must not change them.
func (x Index[T]) All() []*T { return x.list }

// Get looks up an exact id.
func (x Index[T]) Get(id string) (*T, bool) {
	def, ok := x.byID[id]
	return def, ok
}

// Find looks up an id or a name as a player might type it.
func (x Index[T]) Find(typed string) (*T, error) {
	id := text.ID(typed)
	if def := cmp.Or(x.byID[typed], x.byID[id]); def != nil {
		return def, nil
	}
	for _, def := range x.list {
		if text.ID((*def).about().Name) == id {
			return def, nil
		}
	}
	return nil, refuse("There is no %s called %q.", x.kind, text.Clip(typed))
}

// Name is the name behind an id, or the id in words if its content has gone.
func (x Index[T]) Name(id string) string { return x.aboutOf(id).Name }

func (x Index[T]) names(ids []string) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = x.Name(id)
	}
	return names
}

func (x Index[T]) aboutOf(id string) About {
	if def, ok := x.byID[id]; ok {
		return (*def).about()
	}
	return About{ID: id, Name: text.Label(id)}
}

func (x Index[T]) abouts() []About {
	abouts := make([]About, len(x.list))
	for i, def := range x.list {
		abouts[i] = (*def).about()
	}
	return abouts
}

// add appends definitions, leaving any copy of the index as it was.
func (x *Index[T]) add(kind string, defs []T) error {
	x.kind = kind
	if len(defs) == 0 {
		return nil
	}
	byID := make(map[string]*T, len(x.byID)+len(defs))
	maps.Copy(byID, x.byID)
	x.byID, x.list = byID, slices.Clip(x.list)
	var faults []error
	for _, def := range defs {
		about := def.about()
		switch {
		case about.ID == "":
			faults = append(faults, fmt.Errorf("%s %q has no id", kind, about.Name))
		case byID[about.ID] != nil:
			faults = append(faults, fmt.Errorf("%s %q is defined twice", kind, about.ID))
		default:
			byID[about.ID] = &def
			x.list = append(x.list, &def)
		}
	}
	return errors.Join(faults...)
}
