package rescue

import (
	"errors"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/tidwall/gjson"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
)

// standing is a campaign's state after some step.
type standing struct {
	at    *step
	state []byte
}

// towards undoes and redoes as far as the steps allow.
func (s standing) towards(target *step) standing {
	var patches [][]byte
	var ahead []*step
	at := s.at
	for at != target {
		if at.number < target.number {
			ahead, target = append(ahead, target), target.parent
		} else if at.passable() {
			patches, at = append(patches, at.Backward), at.parent
		} else {
			return s
		}
	}
	for _, next := range slices.Backward(ahead) {
		if !next.passable() {
			break
		}
		patches, at = append(patches, next.Forward), next
	}
	if len(patches) == 0 {
		return s
	}
	state, err := ledger.ApplyPatches(s.state, patches)
	if err != nil {
		return s
	}
	return standing{at, state}
}

// playable goes back, if need be, to before a lost pack was installed. It
// reports that the campaign opens there.
func (s standing) playable(packs map[string]pack.Files) (standing, bool) {
	lost := func(digest gjson.Result) bool { return packs[digest.Str] == nil }
	for slices.ContainsFunc(gjson.GetBytes(s.state, "packs").Array(), lost) {
		if s.at.parent == nil {
			return s, false
		}
		before := s.towards(s.at.parent)
		if before.at == s.at {
			return s, false
		}
		s = before
	}
	_, err := campaign.Decode(s.state)
	return s, err == nil || errors.Is(err, campaign.ErrTooNew)
}

// fromNothing plays a history onto an empty campaign. Undoing it again must
// give that campaign back, or the history began from some other.
func fromNothing(game string, root, target *step) (standing, bool) {
	for version := campaign.Version; version > 0 && len(root.lines) == 0; version-- {
		empty := campaign.New(game, uint32(target.At.UnixMilli())) // the dice's own seed is in no step
		empty.Version = version
		state, err := campaign.Encode(empty)
		end := standing{root, state}.towards(target)
		if back := end.towards(root); err == nil && end.at == target && back.at == root && jsonpatch.Equal(back.state, state) {
			return end, true
		}
	}
	return standing{}, false
}
