package warband

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

func (s *Session) stash(b *Band, item *Item, by int) {
	if item.Sole {
		s.recall(item.ID)
		by = min(by, 1)
	}
	if b.Stash == nil {
		b.Stash = map[string]int{}
	}
	if b.Stash[item.ID] += by; b.Stash[item.ID] <= 0 {
		delete(b.Stash, item.ID)
	}
}

// recall takes a pooled item from whoever has it.
func (s *Session) recall(item string) {
	for _, b := range s.State.Bands {
		delete(b.Stash, item)
	}
}

func holds(b *Band, m *Model, item string) bool {
	return b.Stash[item] > 0 || slices.ContainsFunc(m.Items, func(h Held) bool { return h.Item == item })
}

// doItem carries out content's item effect, for the figure in hand.
func (s *Session) doItem(step scenario.Step, _ scenario.Answer) error {
	item := s.Catalog.item(step.Effect.(*script.Item).ID)
	if item != nil && step.Effect.(*script.Item).Clear {
		s.recall(item.ID)
		return nil
	}
	b, m, _ := s.Model(step.Figure)
	if item == nil || m == nil {
		return nil
	}
	count, owner := max(s.Run.Query().Count(item.Amount, step.Context), 1), b.Name
	if item.Pooled {
		s.stash(b, item, count)
	} else {
		m.Items, owner = append(m.Items, Held{Item: item.ID}), s.Name(m)
	}
	find := owner + ": " + text.Times(item.Name, count)
	s.Run.Journal.Tell(sheet.LineReward, find+".")
	if s.State.Battle != nil {
		s.State.Battle.Finds = append(s.State.Battle.Finds, find)
	}
	return nil
}

func (s *Session) carried(model, item string) (*Band, *Model, int, error) {
	b, m, err := s.Model(model)
	if err != nil {
		return nil, nil, 0, err
	}
	at := slices.IndexFunc(m.Items, func(h Held) bool { return h.Item == text.Slug(item) })
	if at < 0 || s.Catalog.item(text.Slug(item)) == nil {
		err = fmt.Errorf("%s does not carry %.60q", s.Name(m), item)
	}
	return b, m, at, err
}

// PassItem hands an item to another model of the band. Without one, it is thrown away.
type PassItem struct {
	Model string `json:"model"`
	Item  string `json:"item"`
	To    string `json:"to,omitempty"`
}

// Verb implements Command.
func (PassItem) Verb() string { return "pass-item" }

// Apply implements Command.
func (c PassItem) Apply(s *Session) (string, error) {
	b, m, at, err := s.carried(c.Model, c.Item)
	if err = cmp.Or(s.Between(), err); err != nil {
		return "", err
	}
	held := m.Items[at]
	item := s.Catalog.item(held.Item)
	label := s.Name(m) + " gives up " + item.Name
	if c.To != "" {
		band, to, err := s.Model(c.To)
		if err != nil || band != b || to == m {
			return "", cmp.Or(err, fmt.Errorf("%s can go only to another model of %s", item.Name, b.Name))
		}
		to.Items, label = append(to.Items, held), s.Name(m)+" hands "+item.Name+" to "+s.Name(to)
	}
	m.Items = slices.Delete(m.Items, at, at+1)
	if mark := s.Run.Library.Statuses[item.Leaves]; mark != nil && !slices.Contains(m.Statuses, mark.ID) {
		m.Statuses = append(m.Statuses, mark.ID)
		label += ", and gains " + mark.Name
	}
	return s.record(label)
}

// SpendItem ticks off one of an item's uses.
type SpendItem struct {
	Model string `json:"model"`
	Item  string `json:"item"`
}

// Verb implements Command.
func (SpendItem) Verb() string { return "spend-item" }

// Apply implements Command.
func (c SpendItem) Apply(s *Session) (string, error) {
	_, m, at, err := s.carried(c.Model, c.Item)
	if err != nil {
		return "", err
	}
	item := s.Catalog.item(m.Items[at].Item)
	if m.Items[at].Spent >= item.Uses {
		return "", fmt.Errorf("%s has no uses left", item.Name)
	}
	m.Items[at].Spent++
	return s.record(s.Name(m) + " spends a use of " + item.Name)
}
