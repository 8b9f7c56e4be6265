package rangers

import (
	"cmp"
	"slices"

	"rangerbook/core/text"
)

// CreateRanger adds a ranger from a build.
type CreateRanger struct{ Build }

// Verb implements Command.
func (CreateRanger) Verb() string { return "create-ranger" }

// Apply implements Command.
func (c CreateRanger) Apply(s *Session) (string, error) {
	build, err := s.legalBuild(c.Build)
	if err != nil {
		return "", err
	}
	ranger, err := s.newRanger(c.Name)
	if err != nil {
		return "", err
	}
	s.applyBuild(ranger, build)
	s.record(ranger.Name + " takes up the silver star.")
	return "Create " + ranger.Name, nil
}

// CanAddRanger says why the campaign cannot take another ranger just now.
func (s *Session) CanAddRanger() error {
	if len(s.Company.Rangers()) >= MaxRangers {
		return refuse("A campaign holds at most %d rangers.", MaxRangers)
	}
	return s.betweenGames()
}

// newRanger enrols a bare ranger. One who comes mid-mission waits for the next.
func (s *Session) newRanger(typed string) (*Hero, error) {
	name, err := s.availableName(typed, nil)
	if err := cmp.Or(s.CanAddRanger(), err); err != nil {
		return nil, err
	}
	ranger := &Hero{Name: name, Standing: Active}
	if s.Company.OnMission && len(s.Company.Rangers()) > 0 {
		ranger.Standing = Absent
	}
	return ranger, s.Company.enrol(ranger)
}

// CheckName says why a hero cannot have a name. The hero is nil if new.
func (s *Session) CheckName(name string, h *Hero) error {
	_, err := s.availableName(name, h)
	return err
}

func (s *Session) availableName(typed string, h *Hero) (string, error) {
	name, err := text.Name("a name", typed, MaxName)
	if text.ID(name) == StoreID {
		return "", refuse("The store is where spare items are kept, so a hero needs another name.")
	}
	if err == nil && (h == nil || h.Name != name) && s.Company.nameTaken(name, h) {
		return "", refuse("Someone in the company is already called %s.", name)
	}
	return name, err
}

// RebuildRanger replaces the build of a ranger who has not yet played.
type RebuildRanger struct {
	Ranger string `json:"ranger,omitempty"`
	Build
}

// Verb implements Command.
func (RebuildRanger) Verb() string { return "rebuild-ranger" }

// Apply implements Command.
func (c RebuildRanger) Apply(s *Session) (string, error) {
	ranger, err := s.Company.FindRanger(c.Ranger)
	if err != nil {
		return "", err
	}
	_, closed := s.BuildOf(ranger)
	build, illegal := s.legalBuild(c.Build)
	name, badName := s.availableName(cmp.Or(c.Name, ranger.Name), ranger)
	if err := cmp.Or(closed, s.betweenGames(), illegal, badName); err != nil {
		return "", err
	}
	finds := slices.DeleteFunc(ranger.Items, func(item Item) bool { return s.Catalog.Item(item.Def).Kind == KindBasic })
	ranger.Name = name
	s.applyBuild(ranger, build)
	for _, item := range finds {
		if err := s.Give(ranger, item); err != nil {
			return "", err
		}
	}
	return "Rebuild " + name, nil
}
