package label

import (
	"testing"

	"rangerbook/core/sheet"
)

func TestAPickIsNamedByThosePicked(t *testing.T) {
	for _, c := range []struct {
		question string
		picked   []string
		want     string
	}{
		{"Who feels it?", []string{"Tam"}, "Tam feels it"},
		{"Who feels it?", nil, "Nobody feels it"},
		{"The West: who else was killed?", nil, "Nobody else was killed"},
		{"Who feels it?", []string{"Tam", "Mira"}, "Tam and Mira (who feels it)"},
		{"Who feels it?", []string{"A", "B", "C", "D"}, "4 figures (who feels it)"},
		{`Heal whom, within 6"?`, []string{"Tam"}, "Heal Tam"},
		{"Which companion?", []string{"Tam"}, "Tam (which companion)"},
	} {
		if got := Result(&sheet.Prompt{Kind: sheet.Pick, Title: c.question}, c.picked, nil); got != c.want {
			t.Errorf("%s %v: got %q, want %q", c.question, c.picked, got, c.want)
		}
	}
}
