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
	for _, e := range effects {
		inner := 0
		if run, ok := e.(*script.Run); ok {
			inner = c.script(run.Script)
		} else if !waits(e) {
			for _, block := range script.Inner(e, "") {
				inner = max(inner, c.length(block.Effects))
			}
		}
		total = min(total+1+inner*count(e), maxChain+1)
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
func waits(e script.Effect) bool {
	if with, ok := e.(*script.With); ok {
		return with.Selection == script.WithSome || with.Optional
	}
	return script.VerbOf(e).Is(script.Waits)
}

// count is how often an effect runs its inner effects, as far as can be told beforehand.
func count(e script.Effect) int {
	for _, option := range script.VerbOf(e).Options {
		if option.Key == "count" {
			return min(max(int(option.In(e).Int()), 1), option.Max)
		}
	}
	return 1
}
