package roster

import (
	"fmt"
	"strconv"
	"strings"

	"rangerbook/core/text"
)

// Heads is how many miniatures the model stands for: more than one if it is a group.
func (m ModelState) Heads() int { return max(m.Count, 1) }

// Heads counts the miniatures.
func (all Models) Heads() (heads int) {
	for _, m := range all {
		heads += m.Heads()
	}
	return heads
}

// groupMark parts a group's id from a member's number in the id of his figure.
const groupMark = "#"

// FigureID is the id of the figure of a group's nth member, counted from 1. The first has the group's own.
func FigureID(model string, n int) string {
	if n == 1 {
		return model
	}
	return model + groupMark + strconv.Itoa(n)
}

// ModelID is the id of the model behind a figure.
func ModelID(figure string) string {
	id, _, _ := strings.Cut(figure, groupMark)
	return id
}

func (m Model) checkCount() error {
	if role := m.catalog.Role(m.Role); m.Count > 1 && (role == nil || !role.Group) {
		return fmt.Errorf("%s is one model, and only a group has a count", m.Kind())
	}
	return text.Within("a group's count", m.Count, 0, MaxModels)
}

// Single is the model as its grave keeps it: one of a group, or all of any other.
func (m ModelState) Single() ModelState {
	m.Count = min(m.Count, 1)
	return m
}

// rejoin puts one of a group back in it, if it still stands.
func (b Band) rejoin(single ModelState) bool {
	m, found := b.rosters.MemberByID(single.ID)
	if found = found && single.Count > 0 && m.Band == b && m.Role == single.Role; found {
		m.Count = m.Heads() + 1
	}
	return found
}

// groupOf stores no count for a single model.
func groupOf(count int) int {
	if count == 1 {
		return 0
	}
	return count
}
