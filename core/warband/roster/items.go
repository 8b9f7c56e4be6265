package roster

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
)

func (b Band) stash(item *catalog.Item, by int) {
	if item.Sole {
		b.rosters.Recall(item.ID)
		by = min(by, 1)
	}
	if b.Stash == nil {
		b.Stash = map[string]int{}
	}
	if b.Stash[item.ID] += by; b.Stash[item.ID] <= 0 {
		delete(b.Stash, item.ID)
	}
}

// Recall takes a pooled item from whoever has it.
func (r *Rosters) Recall(item string) {
	for _, b := range r.state.Bands {
		delete(b.Stash, item)
	}
}

// Held reports whether any model has an item.
func (r *Rosters) Held(item string) bool {
	return slices.ContainsFunc(r.Bands(), func(b Band) bool {
		return slices.ContainsFunc(b.All(), func(m Model) bool { return Member{m, b}.Holds(item) })
	})
}

// Holds reports an item in the model's hands or its band's stash.
func (m Member) Holds(item string) bool {
	return m.Band.Stash[item] > 0 || slices.ContainsFunc(m.Items, func(h Held) bool { return h.Item == item })
}

// Take keeps a find, or hands it to the band if it is pooled. It returns the owner's name.
func (m Member) Take(item *catalog.Item, count int) string {
	if item.Pooled {
		m.Band.stash(item, count)
		return m.Band.Name
	}
	m.Items = append(m.Items, Held{Item: item.ID})
	return m.Called()
}

func (m Member) carried(key string) (item *catalog.Item, at int, err error) {
	item, at = m.catalog.Item(text.Slug(key)), slices.IndexFunc(m.Items, func(h Held) bool { return h.Item == text.Slug(key) })
	if at < 0 || item == nil {
		err = fmt.Errorf("%s does not carry %.60q", m.Called(), key)
	}
	return item, at, err
}

// PassItem hands an item to another model of the band, or throws it away.
func (m Member) PassItem(c command.PassItem) (string, error) {
	item, at, err := m.carried(c.Item)
	if err = cmp.Or(m.between(), err); err != nil {
		return "", err
	}
	deed := "gives up " + item.Name
	if c.To != "" {
		to, err := m.Band.rosters.Member(c.To)
		if err != nil || to.Band != m.Band || to.ID == m.ID {
			return "", cmp.Or(err, fmt.Errorf("%s can go only to another model of %s", item.Name, m.Band.Name))
		}
		to.Items, deed = append(to.Items, m.Items[at]), "hands "+item.Name+" to "+to.Called()
	}
	m.Items = slices.Delete(m.Items, at, at+1)
	if mark := m.Band.rosters.run.Library.Statuses[item.Leaves]; mark != nil && !slices.Contains(m.Statuses, mark.ID) {
		m.Statuses = append(m.Statuses, mark.ID)
		deed += ", and gains " + mark.Name
	}
	return m.record(deed)
}

// SpendItem ticks off one of an item's uses.
func (m Member) SpendItem(c command.SpendItem) (string, error) {
	item, at, err := m.carried(c.Item)
	if err != nil {
		return "", err
	}
	if m.Items[at].Spent >= item.Uses {
		return "", fmt.Errorf("%s has no uses left", item.Name)
	}
	m.Items[at].Spent++
	return m.record("spends a use of " + item.Name)
}
