package script

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// addresses is where each effect of a library stands. Only pending steps need
// it, so it is made on first use and not at start-up.
type addresses struct {
	effects map[string]Effect
	of      map[Effect]string
	// givers has, for each award, the first part of the addresses that give it.
	givers map[string][]string
	// byPrint is made only once an effect has been missed at its address.
	byPrint func() map[string]Effect
}

func index(sections []Section) *addresses {
	a := &addresses{effects: map[string]Effect{}, of: map[Effect]string{}, givers: map[string][]string{}}
	claims := map[string]int{}
	for i := range sections {
		for _, block := range sections[i].Blocks() {
			if len(block.Effects) == 0 {
				continue
			}
			// Triggers have no ids, so those of two files can claim one address.
			claims[block.At]++
			block.At += strings.Repeat("+", claims[block.At]-1)
			owner, _, _ := strings.Cut(block.At, "/")
			block.Walk(func(at string, e Effect) {
				a.effects[at], a.of[e] = e, at
				if give, ok := e.(*GiveAward); ok {
					a.givers[give.ID] = append(a.givers[give.ID], owner)
				}
			})
		}
	}
	a.byPrint = sync.OnceValue(func() map[string]Effect {
		byPrint := map[string]Effect{}
		for _, at := range slices.Sorted(maps.Keys(a.effects)) {
			byPrint[Fingerprint(a.effects[at])] = a.effects[at]
		}
		return byPrint
	})
	return a
}

// Gives reports whether any effect that a scenario could meet gives an award.
func (l *Library) Gives(scenario, award string) bool {
	return slices.ContainsFunc(l.addresses().givers[award], func(owner string) bool { return owner == scenario || l.Scenarios[owner] == nil })
}

// Address is where an effect of the library stands.
func (l *Library) Address(e Effect) string { return l.addresses().of[e] }

// Effect finds the effect with a fingerprint: at its old address, or else
// wherever an edit has moved it. Without a fingerprint the address decides.
// It returns nil if there is no such effect.
func (l *Library) Effect(at, fingerprint string) Effect {
	a := l.addresses()
	if e := a.effects[at]; fingerprint == "" || e != nil && Fingerprint(e) == fingerprint {
		return e
	}
	return a.byPrint()[fingerprint]
}

// Harms lists the kinds of harm that the library's effects deal.
func (l *Library) Harms() []string {
	kinds := map[string]bool{}
	for _, e := range l.addresses().effects {
		switch e := e.(type) {
		case *Health:
			kinds[e.Kind] = true
		case *Attack:
			kinds[e.Kind] = true
		}
	}
	delete(kinds, "")
	return slices.Sorted(maps.Keys(kinds))
}
