package rangers

import (
	"slices"

	"rangerbook/core/text"
)

// Undefine removes custom content that nobody has.
type Undefine struct {
	Kind string `json:"kind"` // item, ability, spell, companion or creature
	ID   string `json:"id"`
}

// Verb implements Command.
func (Undefine) Verb() string { return "undefine" }

// Apply implements Command.
func (c Undefine) Apply(s *Session) (string, error) {
	if err := s.CanUndefine(c); err != nil {
		return "", err
	}
	name, custom := "", &s.Company.Custom
	switch c.Kind {
	case "item":
		name = undefine(&custom.Items, c.ID)
	case "ability":
		name = undefine(&custom.Abilities, c.ID)
	case "spell":
		name = undefine(&custom.Spells, c.ID)
	case "companion":
		name = undefine(&custom.Companions, c.ID)
	case "creature":
		name = undefine(&custom.Creatures, c.ID)
	}
	if name == "" {
		return "", refuse("There is no custom %s with the id %q.", text.Clip(c.Kind), text.Clip(c.ID))
	}
	return "Delete " + name, s.reloadCustom()
}

func undefine[T definition](list *[]T, id string) (name string) {
	if i := indexOfDef(*list, id); i >= 0 {
		name = (*list)[i].about().Name
		*list = slices.Delete(*list, i, i+1)
	}
	return name
}

// CanUndefine says why custom content cannot be removed.
func (s *Session) CanUndefine(c Undefine) error {
	for _, h := range append([]*Hero{{Name: "The store", Items: s.Company.Store}}, s.Company.Heroes...) {
		for kind, id := range h.references {
			if kind == c.Kind && *id == c.ID && !h.Gone() {
				return refuse("%s still depends on it.", h.Name)
			}
		}
	}
	return s.betweenGames()
}

// references yields the kind and id of every definition that a hero depends on.
func (h *Hero) references(yield func(kind string, id *string) bool) {
	more := (h.Profile == "" || yield("companion", &h.Profile)) &&
		each(yield, "ability", h.Abilities) && each(yield, "spell", h.Spells) && each(yield, "injury", h.Injuries)
	for i := range h.Items {
		more = more && yield("item", &h.Items[i].Def) && each(yield, "spell", h.Items[i].Spells)
	}
}

func each(yield func(kind string, id *string) bool, kind string, lists ...[]string) bool {
	for _, ids := range lists {
		for i := range ids {
			if !yield(kind, &ids[i]) {
				return false
			}
		}
	}
	return true
}
