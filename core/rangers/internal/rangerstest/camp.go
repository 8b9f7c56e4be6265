// Package rangerstest gives the tests of the packages under rangers a company to work on.
package rangerstest

import (
	"encoding/json"
	"os"
	"strings"
	"sync"
	"testing"

	"rangerbook/core/pack"
	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

var bookCatalog = sync.OnceValues(func() (*catalog.Catalog, error) {
	packs, err := pack.Open(os.DirFS("../../../resources/packs"))
	if err != nil {
		return nil, err
	}
	game, err := packs.Game(pack.Rangers)
	if err != nil {
		return nil, err
	}
	return game.Rangers, nil
})

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Camp is a company under test, with no game on the table.
type Camp struct {
	*rangers.Rules
	T failer
}

func NewCamp(t failer, seed uint32) *Camp {
	t.Helper()
	book, err := bookCatalog()
	if err != nil {
		t.Fatalf("loading the rules: %v", err)
	}
	library, _ := script.NewLibrary() // with nothing in it, nothing can clash
	run := scenario.NewRunner(&scenario.State{}, library)
	run.Dice.Seed = seed
	return &Camp{Rules: rangers.New(&company.Company{}, book, run), T: t}
}

// WithMira starts with one ranger who has spent no build points.
func WithMira(t *testing.T, items ...string) (*Camp, *company.Hero) {
	c := NewCamp(t, 1)
	return c, c.Ranger(catalog.Build{Name: "Mira", Items: items})
}

// Try applies a command as the ledger does: a refusal leaves the company as it was.
func (c *Camp) Try(cmd sheet.Command) error {
	c.T.Helper()
	trial := &company.Company{}
	if err := json.Unmarshal([]byte(c.Saved()), trial); err != nil {
		c.T.Fatalf("reloading: %v", err)
	}
	if _, err := rangers.New(trial, c.Catalog, scenario.NewRunner(c.Run.State, c.Run.Library)).Apply(cmd); err != nil {
		return err
	}
	_, err := c.Apply(cmd)
	c.Rules = rangers.New(c.Company, c.Catalog, c.Run)
	return err
}

func (c *Camp) Saved() string {
	c.T.Helper()
	data, err := json.Marshal(c.Company)
	if err != nil {
		c.T.Fatalf("saving: %v", err)
	}
	return string(data)
}

// Restore undoes all that has happened to the company since it was Saved.
func (c *Camp) Restore(saved string) {
	c.T.Helper()
	restored := &company.Company{}
	c.OK(json.Unmarshal([]byte(saved), restored))
	c.Rules = rangers.New(restored, c.Catalog, c.Run)
}

func (c *Camp) Must(commands ...sheet.Command) {
	c.T.Helper()
	for _, cmd := range commands {
		if err := c.Try(cmd); err != nil {
			c.T.Fatalf("%s: %v", cmd.Verb(), err)
		}
	}
}

func (c *Camp) Refuses(cmd sheet.Command, words string) {
	c.T.Helper()
	c.Refused(c.Try(cmd), words)
}

func (c *Camp) Refused(err error, words string) {
	c.T.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		c.T.Fatalf("got %v, want a refusal saying %q", err, words)
	}
}

func (c *Camp) OK(err error) {
	c.T.Helper()
	if err != nil {
		c.T.Fatalf("%v", err)
	}
}

func (c *Camp) Named(name string) *company.Hero {
	c.T.Helper()
	h, err := c.Company.Find(name)
	c.OK(err)
	return h
}

func (c *Camp) Ranger(b catalog.Build) *company.Hero {
	c.T.Helper()
	c.Must(camp.CreateRanger{Build: b})
	return c.Named(b.Name)
}

func (c *Camp) Hire(kind, name string) *company.Hero {
	c.T.Helper()
	c.Must(camp.Recruit{Ranger: "Mira", Type: kind, Name: name})
	return c.Named(name)
}

func (c *Camp) Hand(h *company.Hero, items ...string) {
	c.T.Helper()
	for _, item := range items {
		c.Must(HandOver(h, item))
	}
}

func HandOver(h *company.Hero, item string) camp.AddItem {
	return camp.AddItem{To: h.ID, PaperItem: company.PaperItem{Item: item}}
}

func (c *Camp) Shows(h *company.Hero, id, want string) {
	c.T.Helper()
	if v := c.Roster.Member(h).Value(id); v.String() != want {
		c.T.Fatalf("%s's %s is %s (%s), want %s", h.Name, id, v, v.Explain(), want)
	}
}

func Same[T comparable](t failer, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}
