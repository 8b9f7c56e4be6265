package paint

import (
	"testing"

	"rangerbook/ui/theme"
)

func TestHealthWarnsAtHalfAndAlarmsAtAQuarter(t *testing.T) {
	for health, want := range map[int]theme.Tone{16: theme.Good, 9: theme.Good, 8: theme.Accent, 5: theme.Accent, 4: theme.Bad, 0: theme.Bad} {
		if got := HealthTone(health, 16); got != want {
			t.Errorf("%d of 16 has tone %d, want %d", health, got, want)
		}
	}
}
