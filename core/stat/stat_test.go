package stat_test

import (
	"testing"

	"rangerbook/core/stat"
)

func TestAConditionalPartStaysOutOfTheSplitStat(t *testing.T) {
	fight := stat.Value{Signed: true, Parts: []stat.Part{
		{Source: "base", By: 2, Innate: true},
		{Source: "built", By: 1, Innate: true},
		{Source: "Crushed Arm", By: -1},
		{Source: "Lost Eye", By: -1, When: "when-shot-at"},
	}}
	if fight.String() != "+3/+2" || fight.Effective("when-shot-at") != 1 {
		t.Errorf("Fight is %s, and %g when shot at", fight, fight.Effective("when-shot-at"))
	}
	if got, want := fight.Explain(), "base +2, built +1, Crushed Arm -1, Lost Eye -1 when shot at"; got != want {
		t.Errorf("explained as %q, want %q", got, want)
	}
}
