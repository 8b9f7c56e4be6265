package script

import (
	"strconv"

	"rangerbook/core/slice"
)

// Block is a list of effects with the address by which pending steps find it.
type Block struct {
	At      string
	Effects []Effect
}

// Inner lists the effect lists directly inside an effect at the given address.
func Inner(e Effect, at string) []Block {
	var blocks []Block
	add := func(key string, effects []Effect) {
		if len(effects) > 0 {
			blocks = append(blocks, Block{at + "/" + key, effects})
		}
	}
	for _, o := range VerbOf(e).Options {
		switch o.Kind {
		case KindEffects:
			add(o.Key, *o.In(e).Addr().Interface().(*[]Effect))
		case KindBranches:
			for i, branch := range o.In(e).Interface().([]Branch) {
				add(o.Key+"/"+strconv.Itoa(i+1), branch.Do)
			}
		case KindBands:
			for i, band := range o.In(e).Interface().([]Band) {
				add(o.Key+"/"+strconv.Itoa(i+1), band.Do)
			}
		}
	}
	return blocks
}

// Walk visits every effect in the block, nested ones too, with its address.
func (b Block) Walk(visit func(at string, e Effect)) {
	for i, e := range b.Effects {
		at := b.At + "/" + strconv.Itoa(i+1)
		visit(at, e)
		for _, inner := range Inner(e, at) {
			inner.Walk(visit)
		}
	}
}

// Blocks lists the outermost effect lists of a file. Their addresses are unique
// within a game.
func (s *Section) Blocks() []Block {
	owner := s.owner()
	blocks := slice.Map(s.Cards, func(c Card) Block { return Block{owner + "/card/" + c.ID, c.Do} })
	for _, a := range s.Actions {
		blocks = append(blocks, Block{owner + "/action/" + a.ID, a.Do})
	}
	for i, t := range s.Triggers {
		blocks = append(blocks, Block{owner + "/trigger/" + string(t.On) + "-" + strconv.Itoa(i+1), t.Do})
	}
	for _, a := range s.Awards {
		blocks = append(blocks, Block{owner + "/award/" + a.ID, a.Paper})
	}
	for _, n := range s.Notes {
		blocks = append(blocks, Block{s.MissionID() + "/note/" + strconv.Itoa(n.Number), n.Do})
	}
	for _, script := range s.Scripts {
		blocks = append(blocks, Block{"script/" + script.ID, script.Do})
	}
	for _, t := range s.Tables {
		for _, row := range t.Rows {
			blocks = append(blocks, Block{"table/" + t.ID + "/" + strconv.Itoa(row.From), row.Do})
		}
	}
	return blocks
}

// MissionID is the mission that the file defines or is part of, if any.
func (s *Section) MissionID() string {
	if s.Mission != nil {
		return s.Mission.ID
	}
	return s.PartOf
}

func (s *Section) owner() string {
	switch {
	case s.Scenario != nil:
		return s.Scenario.ID
	case s.MissionID() != "":
		return s.MissionID()
	default:
		return "rules"
	}
}
