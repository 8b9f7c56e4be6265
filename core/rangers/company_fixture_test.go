package rangers

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
)

var bookCatalog = sync.OnceValues(func() (*Catalog, error) {
	var sections []Section
	for name := range strings.FieldsSeq(`abilities spells skills equipment herbs-and-potions weapons-and-armour
		magic-items companions creatures traits injuries builds topics`) {
		data, err := os.ReadFile("../../resources/packs/rangers/rules/" + name + ".toml")
		if err != nil {
			return nil, err
		}
		var section Section
		if err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&section); err != nil {
			return nil, err
		}
		sections = append(sections, section)
	}
	return NewCatalog(sections...)
})

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// camp is a company under test, with no game on the table.
type camp struct {
	*Session
	t failer
}

func newCamp(t failer, seed uint32) *camp {
	t.Helper()
	catalog, err := bookCatalog()
	if err != nil {
		t.Fatalf("loading the rules: %v", err)
	}
	run := &scenario.Runner{State: &scenario.State{}, Library: &script.Library{}}
	run.Dice.Seed = seed
	return &camp{Session: &Session{Company: &Company{}, Catalog: catalog, Run: run}, t: t}
}

// campWithMira starts with one ranger who has spent no build points.
func campWithMira(t *testing.T, items ...string) (*camp, *Hero) {
	c := newCamp(t, 1)
	return c, c.ranger(Build{Name: "Mira", Items: items})
}

// try applies a command as the ledger does: a refusal leaves the company as it was.
func (c *camp) try(cmd Command) error {
	c.t.Helper()
	trial := *c.Session
	trial.Company = &Company{}
	if err := json.Unmarshal([]byte(c.saved()), trial.Company); err != nil {
		c.t.Fatalf("reloading: %v", err)
	}
	if _, err := cmd.Apply(&trial); err != nil {
		return err
	}
	_, err := cmd.Apply(c.Session)
	return err
}

func (c *camp) saved() string {
	c.t.Helper()
	data, err := json.Marshal(c.Company)
	if err != nil {
		c.t.Fatalf("saving: %v", err)
	}
	return string(data)
}

func (c *camp) must(commands ...Command) {
	c.t.Helper()
	for _, cmd := range commands {
		if err := c.try(cmd); err != nil {
			c.t.Fatalf("%s: %v", cmd.Verb(), err)
		}
	}
}

func (c *camp) refuses(cmd Command, words string) {
	c.t.Helper()
	c.refused(c.try(cmd), words)
}

func (c *camp) refused(err error, words string) {
	c.t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		c.t.Fatalf("got %v, want a refusal saying %q", err, words)
	}
}

func (c *camp) ok(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatalf("%v", err)
	}
}

func (c *camp) named(name string) *Hero {
	c.t.Helper()
	h, err := c.Company.Find(name)
	c.ok(err)
	return h
}

func (c *camp) ranger(b Build) *Hero {
	c.t.Helper()
	c.must(CreateRanger{b})
	return c.named(b.Name)
}

func (c *camp) hire(kind, name string) *Hero {
	c.t.Helper()
	c.must(Recruit{Ranger: "Mira", Type: kind, Name: name})
	return c.named(name)
}

func (c *camp) hand(h *Hero, items ...string) {
	c.t.Helper()
	for _, item := range items {
		c.must(handOver(h, item))
	}
}

func handOver(h *Hero, item string) AddItem {
	return AddItem{To: h.ID, PaperItem: PaperItem{Item: item}}
}

func (c *camp) shows(h *Hero, id, want string) {
	c.t.Helper()
	if v := c.Value(h, id); v.String() != want {
		c.t.Fatalf("%s's %s is %s (%s), want %s", h.Name, id, v, v.Explain(), want)
	}
}

func same[T comparable](t failer, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}
