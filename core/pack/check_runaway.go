package pack

import (
	"rangerbook/core/script"
)

// maxChain is the most steps that may follow one another with no question between.
const maxChain = 5000

// chains counts the steps that scripts can take without waiting for the player.
// A script that is still being counted is endless, for it has run itself.
type chains struct {
	library *script.Library
	steps   map[string]int
}

func (k *checker) runaways() {
	c := chains{k.Library, map[string]int{}}
	for _, f := range k.files {
		for _, block := range f.Blocks() {
			k.in(f).at(f.key(block.At)).need(c.length(block.Effects) <= maxChain,
				"its effects run in a circle, or for more than %d steps, without asking the player anything", maxChain)
		}
	}
}

func (c chains) length(effects []script.Effect) int {
	total := 0
	for i := range effects {
		e := &effects[i]
		inner := c.script(e.Run)
		if !waits(e) {
			for _, block := range e.Blocks("") {
				inner = max(inner, c.length(block.Effects))
			}
		}
		total = min(total+1+inner*min(max(e.Count, 1), maxCount), maxChain+1)
	}
	return total
}

func (c chains) script(id string) int {
	script := c.library.Scripts[id]
	if _, counted := c.steps[id]; script != nil && !counted {
		c.steps[id] = maxChain + 1
		c.steps[id] = c.length(script.Do)
	}
	return c.steps[id]
}

// waits reports whether an effect's inner effects come only after a question.
func waits(e *script.Effect) bool {
	return e.Ask != "" || e.Test != nil || e.Attack != nil || e.With == script.WithSome || e.Optional
}
