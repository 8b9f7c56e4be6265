package scenario

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Counters are the numbers that content remembers, by name.
type Counters map[string]Counter

// Counter is one such number. One with a label is shown.
type Counter struct {
	Value int           `json:"value"`
	Until script.Expiry `json:"until,omitempty"`
	Label string        `json:"label,omitempty"`
}

// Set stores a counter, keeping its label and expiry unless new ones are given.
func (c *Counters) Set(name string, counter Counter) {
	if *c == nil {
		*c = Counters{}
	}
	old := (*c)[name]
	(*c)[name] = Counter{counter.Value, cmp.Or(counter.Until, old.Until), cmp.Or(counter.Label, old.Label)}
}

func (c Counters) closeGame() {
	for name, counter := range c {
		switch {
		case !counter.Until.Outlasts():
			delete(c, name)
		case counter.Until == script.UntilNextScenario:
			counter.Until = script.UntilScenario
			c[name] = counter
		}
	}
}

func (c Counters) inView() []sheet.Entry {
	var entries []sheet.Entry
	for _, name := range slices.Sorted(maps.Keys(c)) {
		if counter := c[name]; counter.Label != "" {
			entries = append(entries, sheet.Entry{Name: strings.ReplaceAll(counter.Label, "{value}", strconv.Itoa(counter.Value))})
		}
	}
	return entries
}
