package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Definition is anything with an About.
type Definition interface {
	Info() About
	Choice(why error) Choice
}

// Index is the definitions of one kind, in their files' order.
type Index[T Definition] struct {
	kind string
	list []*T
	// unlisted holds what only another edition has. A hero may have it, but it is not offered.
	unlisted []*T
	byID     map[string]*T
}

// All lists the definitions of the edition in play. Callers must not change them.
func (x Index[T]) All() []*T { return x.list }

// Unlisted lists those of other editions, which Get and Find know as well.
func (x Index[T]) Unlisted() []*T { return x.unlisted }

// Known is All, then Unlisted.
func (x Index[T]) Known() []*T { return slices.Concat(x.list, x.unlisted) }

// Lists reports whether an id is among All.
func (x Index[T]) Lists(id string) bool { return x.Has(id) && !slices.Contains(x.unlisted, x.byID[id]) }

// Get looks up an exact id.
func (x Index[T]) Get(id string) (*T, bool) {
	def, ok := x.byID[id]
	return def, ok
}

// Find looks up an id or a name as a player might type it.
func (x Index[T]) Find(typed string) (*T, error) {
	id := text.ID(typed)
	exact := cmp.Or(x.byID[typed], x.byID[id])
	if exact != nil && (!slices.Contains(x.unlisted, exact) || named(id, x.list) == nil) {
		return exact, nil
	}
	if def := cmp.Or(named(id, x.list), named(id, x.unlisted)); def != nil {
		return def, nil
	}
	return nil, text.Refuse("There is no %s called %q.", x.kind, text.Clip(typed))
}

// Name is the name behind an id, or the id in words if its content has gone.
func (x Index[T]) Name(id string) string { return x.Info(id).Name }

func (x Index[T]) Names(ids []string) []string {
	return slice.Map(ids, x.Name)
}

// Info describes an id, even if its content has gone.
func (x Index[T]) Info(id string) About {
	if def, ok := x.byID[id]; ok {
		return (*def).Info()
	}
	return About{ID: id, Name: text.Label(id)}
}

func named[T Definition](id string, among []*T) *T {
	return slice.Find(among, func(def *T) bool { return text.ID((*def).Info().Name) == id })
}

func (x *Index[T]) alphabetise() {
	slices.SortFunc(x.list, func(a, b *T) int { return cmp.Compare((*a).Info().Name, (*b).Info().Name) })
}

// detach lets the index be changed, and leaves any copy of it as it was.
func (x *Index[T]) detach() {
	byID := map[string]*T{}
	maps.Copy(byID, x.byID)
	x.byID, x.list, x.unlisted = byID, slices.Clone(x.list), slices.Clip(x.unlisted)
}

// ExactIDs looks up ids or names as a player typed them.
func ExactIDs[T Definition](index Index[T], typed []string) ([]string, error) {
	if len(typed) > MaxEntries {
		return nil, text.Refuse("A list can hold at most %d entries.", MaxEntries)
	}
	var ids []string
	for _, text := range typed {
		def, err := index.Find(text)
		if err != nil {
			return nil, err
		}
		ids = append(ids, (*def).Info().ID)
	}
	return ids, nil
}

// Numbered adds a number to a name for as long as it is taken.
func Numbered(name, joint string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		const roomForNumber = 5
		free = fmt.Sprintf("%.*s%s%d", MaxName-roomForNumber, name, joint, n)
	}
	return free
}

// Editable is a pointer to a definition whose About can be changed.
type Editable[T any] interface {
	*T
	Edit() *About
}

// Edit implements Editable.
func (a *About) Edit() *About { return a }

func IndexOfDef[T Definition](list []T, id string) int {
	return slices.IndexFunc(list, func(def T) bool { return def.Info().ID == id })
}

func (a About) Choice(why error) Choice {
	return Choice{ID: a.ID, Name: a.Name, Detail: a.Summary, Why: text.Reason(why)}
}

// Has reports whether an exact id is defined.
func (x Index[T]) Has(id string) bool { return x.byID[id] != nil }
