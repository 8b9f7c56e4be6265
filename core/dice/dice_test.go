package dice_test

import (
	"testing"

	"rangerbook/core/dice"
)

func TestNotationReadsBackAsWritten(t *testing.T) {
	for text, want := range map[string][2]int{"d20": {1, 20}, "3d6+2": {5, 20}, "2d6-1": {1, 11}} {
		var spec dice.Spec
		if err := spec.UnmarshalText([]byte(text)); err != nil || spec.String() != text || [2]int{spec.Min(), spec.Max()} != want {
			t.Errorf("%s read as %v, %v", text, spec, err)
		}
	}
	for _, text := range []string{"", "20", "d1", "0d6", "d6+", "d6 x2"} {
		if new(dice.Spec).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestAD20IsFair(t *testing.T) {
	const rolls = 40000
	// Chi-squared with 19 degrees of freedom passes 43.8 once in a thousand times.
	const limit = 43.8
	for seed := range uint32(5) {
		g, seen, chi := dice.Generator{Seed: seed}, [20]float64{}, 0.0
		for range rolls {
			seen[g.Roll(20)-1]++
		}
		for _, count := range seen {
			chi += (count - rolls/20) * (count - rolls/20) / (rolls / 20)
		}
		if chi > limit {
			t.Errorf("seed %d: chi-squared is %.1f", seed, chi)
		}
	}
}
