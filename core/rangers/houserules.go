package rangers

// HouseRules are a campaign's departures from the book. The zero value has none.
type HouseRules struct {
	TwoHandedTwoSlots bool `json:"two_handed_two_slots,omitempty"`
	FirstKnifeFree    bool `json:"first_knife_free,omitempty"`
	// SlowProgression spaces companions' rewards out to 100 points, and pays
	// ProgressStanding or ProgressDowned points a scenario.
	SlowProgression  bool `json:"slow_progression,omitempty"`
	ProgressStanding int  `json:"progress_standing,omitempty"`
	ProgressDowned   int  `json:"progress_downed,omitempty"`
	// ThreeRangerDeduction comes off each recruitment total when three play.
	ThreeRangerDeduction int  `json:"three_ranger_deduction,omitempty"`
	MagicBowsShoot       bool `json:"magic_bows_shoot,omitempty"`
	MissionSurvivesDeath bool `json:"mission_survives_death,omitempty"`
	FullRecoveryHeals    bool `json:"full_recovery_heals,omitempty"`
}

// ProgressPerScenario is what a companion earns for playing one game.
func (r HouseRules) ProgressPerScenario(downed bool) int {
	switch {
	case r.SlowProgression && downed:
		return r.ProgressDowned
	case r.SlowProgression:
		return max(r.ProgressStanding, 1)
	case downed:
		return 0
	}
	return 1
}
