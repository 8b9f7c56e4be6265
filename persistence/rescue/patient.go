package rescue

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/pack"
)

// patient is a campaign that is being put together.
type patient struct {
	*remains
	seed string
	// stood is where it was last left, as far as is known.
	stood *step
	// known are the states to start from, the best first.
	known []standing
}

func newPatient(c *remains) *patient {
	line := c.root.line()
	p := &patient{remains: c, seed: c.head.Seed()}
	if c.hasHead {
		p.stood = line[min(max(c.head.Position, 0), len(line)-1)]
	}
	headAt := p.stood
	if last := p.last(); c.torn && c.hasHead && last.At.After(c.head.Played) {
		headAt, p.stood, p.head.Played = c.stepOfHead(), last, last.At
	}
	if p.seed != "" && headAt != nil {
		p.known = []standing{{headAt, c.head.State}}
	}
	return p
}

// stepOfHead finds the step that wrote an outdated head, which may since have been set aside.
func (c *remains) stepOfHead() *step {
	for s := range c.root.all() {
		if s.number == c.head.Position && s.At.Equal(c.head.Played) {
			return s
		}
	}
	return nil
}

// wanting reports that an older backup might yet help.
func (p *patient) wanting() bool {
	if len(p.known) == 0 {
		return true // only a stored state has the dice's seed
	}
	_, loss := archive(p.root)
	_, found := p.bestState()
	return loss != Loss{} || !found
}

func (p *patient) fillFrom(backup *remains) {
	seed := backup.head.Seed()
	if p.seed != "" && seed != "" && p.seed != seed || p.head.Game != "" && p.head.Game != backup.head.Game {
		return // another campaign once had this id
	}
	twins, line := p.fillHistory(backup), backup.root.line()
	stood := twins[line[min(max(backup.head.Position, 0), len(line)-1)]]
	maps.Copy(p.packs, backup.packs)
	if seed != "" {
		p.seed, p.known = seed, append(p.known, standing{stood, backup.head.State})
	}
	if p.stood == nil {
		p.head = backup.head
		// Unless it has been played since, the steps that were undone then are undone still.
		if p.stood = p.last(); p.stood == twins[line[len(line)-1]] {
			p.stood = stood
		}
	}
}

func (p *patient) last() *step {
	line := p.root.line()
	return line[len(line)-1]
}

// bestState is the state where the campaign stood, or else the furthest that can be reached.
func (p *patient) bestState() (best standing, found bool) {
	target := cmp.Or(p.stood, p.last())
	starts := p.known
	if len(starts) == 0 {
		if rebuilt, ok := fromNothing(cmp.Or(p.head.Game, pack.Rangers), p.root, target); ok {
			starts = []standing{rebuilt}
		}
	}
	for _, start := range starts {
		for _, reached := range []standing{start.towards(target), start} {
			reached, opens := reached.playable(p.packs)
			if opens && reached.at == target {
				return reached, true
			} else if opens && (!found || reached.at.number > best.at.number) {
				best, found = reached, true
			}
		}
	}
	return best, found
}

func (p *patient) finish() Campaign {
	unplaced := p.attachLoose()
	target := cmp.Or(p.stood, p.last())
	best, found := p.bestState()
	if !found {
		best.at = target
	}
	best.at.makePresent()
	c := Campaign{ID: p.head.ID, Deleted: p.head.Deleted, Revision: p.head.Revision}
	c.Archive, c.Loss = archive(p.root)
	c.Name, c.Game = cmp.Or(p.head.Name, fmt.Sprint("Rescued campaign ", c.ID)), cmp.Or(p.head.Game, pack.Rangers)
	c.State, c.Undone, c.Played = best.state, len(c.Steps)-best.at.number, p.head.Played
	if !p.hasHead && best.at.At.After(c.Played) {
		c.Played = best.at.At
	}
	for _, digest := range slices.Sorted(maps.Keys(p.packs)) {
		c.Packs = append(c.Packs, p.packs[digest])
	}
	c.Loss.Steps += unplaced
	c.Loss.State, c.Loss.End = !found, !p.endKnown
	if best.at != target {
		c.Loss.Reached = target.number
	}
	return c
}
