package patrol

import (
	"hash/crc32"

	"rangerbook/core/dice"
)

// luck gives each choice dice of its own, so that a change of level or of
// miniatures alters no choice that does not depend on it.
type luck struct {
	seed  uint32
	topic string
}

func (l luck) about(topic string) luck { return luck{l.seed, l.topic + "/" + topic} }

func (l luck) dice() *dice.Generator {
	return &dice.Generator{Seed: l.seed, Position: crc32.ChecksumIEEE([]byte(l.topic))}
}

func oneOf[T any](l luck, list []T) T { return list[l.dice().Roll(len(list))-1] }

func shuffled[T any](l luck, list []T) []T { return dice.Shuffled(l.dice(), list) }
