package roster

import (
	"cmp"
	"errors"
	"fmt"
	"maps"

	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/pasted"
)

// Paste enters every model of a list, or none of them.
func (b Band) Paste(c command.PasteModels) (string, error) {
	before := b.All().Heads()
	if err := b.addPasted(c.Text); err != nil {
		return "", err
	}
	return b.rosters.record(b.Name + " takes on " + text.Count(b.All().Heads()-before, "model"))
}

// TryPaste is the models that a list would add.
func (b Band) TryPaste(list string) (Models, error) {
	state, band := *b.rosters.state, *b.BandState
	band.Models = append([]ModelState{}, band.Models...)
	state.Bands = []BandState{band}
	trial := New(&state, b.rosters.catalog, b.rosters.season, b.rosters.run).Bands()[0]
	if err := trial.addPasted(list); err != nil {
		return nil, err
	}
	return trial.All()[len(b.Models):], nil
}

func (b Band) addPasted(list string) error {
	if err := b.canEnter(); err != nil {
		return err
	}
	lines, err := pasted.Read(list, b.rosters.catalog)
	if err == nil && len(lines) == 0 {
		err = errors.New("the list has no models in it")
	}
	if err != nil {
		return err
	}
	for _, line := range lines {
		line.Role = cmp.Or(line.Role, b.likeliestRole(line.Count))
		if err := b.enterEach(line.EnterModel); err != nil {
			return fmt.Errorf("line %d: %w", line.Number, err)
		}
	}
	return nil
}

// enterEach numbers the models of a line that has a count, where their role forms no group.
func (b Band) enterEach(c command.EnterModel) error {
	role, name, count := b.rosters.catalog.Role(c.Role), c.Name, c.Count
	if count < 2 || role == nil || role.Group {
		return b.enter(c)
	}
	for n := 1; n <= count; n++ {
		c.Name, c.Count, c.Stats = fmt.Sprintf("%s %d", name, n), 0, maps.Clone(c.Stats)
		if err := b.enter(c); err != nil {
			return err
		}
	}
	return nil
}

func (b Band) likeliestRole(count int) string {
	if count < 2 {
		return b.VacantRole()
	}
	roles := b.rosters.catalog.Roles
	group, unlimited := slice.Find(roles, func(r catalog.Role) bool { return r.Group }), slice.Find(roles, func(r catalog.Role) bool { return r.Max == 0 })
	return cmp.Or(group.ID, unlimited.ID, b.VacantRole())
}
