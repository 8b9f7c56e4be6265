package ledger

import (
	"iter"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
)

// Earlier implements campaign.Past. It changes nothing, and stops at a step that cannot be read.
func (l *Ledger) Earlier(game int) iter.Seq[campaign.State] {
	return func(yield func(campaign.State) bool) {
		games, err := l.Games()
		begins := slices.IndexFunc(games, func(g Game) bool { return g.Number == game })
		if err != nil || begins < 0 {
			return
		}
		text, at, to := l.head.State, l.Position(), l.Position()
		if next := slices.IndexFunc(games, func(g Game) bool { return g.Number > game }); next >= 0 {
			to = min(to, games[next].Step-1)
		}
		for ; to >= max(games[begins].Step-1, 0); at, to = to, to-1 {
			patches, err := l.shelf.store.Patches(l.ID(), Present, at, to)
			if err != nil || len(patches) != at-to {
				return
			}
			if text, err = ApplyPatches(text, patches); err != nil {
				return
			}
			if state, err := campaign.Decode(text); err != nil || !yield(state) {
				return
			}
		}
	}
}

// Foretell gives the journal lines that a command would write, or its refusal, and saves nothing.
func (l *Ledger) Foretell(command campaign.Command) ([]sheet.Line, error) {
	_, done, err := l.offer().ApplySaved(l.head.State, l, campaign.Occasion{}, command)
	return done.Lines, err
}
