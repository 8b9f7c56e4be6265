// Package dice rolls dice from a generator whose whole state can be saved.
package dice

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// Generator is a seeded source of rolls. It is saved with the campaign, so an
// undone roll comes up the same when it is made again.
type Generator struct {
	Seed     uint32 `json:"seed"`
	Position uint32 `json:"position,omitempty"`
}

// Roll returns a number from 1 to sides.
func (g *Generator) Roll(sides int) int {
	g.Position++
	// SplitMix64, which can start from any position.
	z := uint64(g.Seed)<<32 + uint64(g.Position)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z^z>>31)%uint64(sides)) + 1
}

// Shuffled is a copy of a list in random order.
func Shuffled[T any](g *Generator, list []T) []T {
	list = slices.Clone(list)
	for i := range list {
		j := i + g.Roll(len(list)-i) - 1
		list[i], list[j] = list[j], list[i]
	}
	return list
}

// Spec is a handful of like dice and a constant, such as 3d6+2.
type Spec struct{ Count, Sides, Plus int }

// D20 is a single twenty-sided die.
var D20 = Spec{Count: 1, Sides: 20}

var notation = regexp.MustCompile(`^([1-9])?[dD]([2-9]|[1-9][0-9]|100)([+-][0-9]{1,2})?$`)

// UnmarshalText reads dice notation.
func (s *Spec) UnmarshalText(text []byte) error {
	match := notation.FindStringSubmatch(string(text))
	if match == nil {
		return fmt.Errorf("%q is not dice notation such as d20 or 3d6+2", text)
	}
	// The pattern admits only digits, and an absent part reads as 0.
	count, _ := strconv.Atoi(match[1])
	sides, _ := strconv.Atoi(match[2])
	plus, _ := strconv.Atoi(match[3])
	*s = Spec{Count: max(count, 1), Sides: sides, Plus: plus}
	return nil
}

// MarshalText writes dice notation.
func (s Spec) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s Spec) String() string {
	text := fmt.Sprintf("d%d", s.Sides)
	if s.Count > 1 {
		text = strconv.Itoa(s.Count) + text
	}
	if s.Plus != 0 {
		text += fmt.Sprintf("%+d", s.Plus)
	}
	return text
}

// Min is the lowest total.
func (s Spec) Min() int { return s.Count + s.Plus }

// Max is the highest total.
func (s Spec) Max() int { return s.Count*s.Sides + s.Plus }

// Total adds the rolled faces and the constant.
func (s Spec) Total(faces []int) int {
	total := s.Plus
	for _, face := range faces {
		total += face
	}
	return total
}
