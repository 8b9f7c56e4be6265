package catalog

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

// Switch is one house rule, for a screen to show. On points into the rules it came from.
type Switch struct {
	Name    string
	Detail  string
	On      *bool // nil for a rule that is only a number
	Numbers []Setting
}

// Setting is a number that belongs to a house rule.
type Setting struct {
	Name        string
	Value       *int
	Least, Most int
}

// Switches lists the house rules, bound to r.
func (r *HouseRules) Switches() []Switch {
	return []Switch{
		{Name: "Two-handed weapons take two slots", Detail: "As in later printings.", On: &r.TwoHandedTwoSlots},
		{Name: "The first dagger or throwing knife takes no slot", Detail: "As in later printings.", On: &r.FirstKnifeFree},
		{
			Name: "Companion rewards run to 100 points", Detail: "At 10, 20 and so on to 80, then 100, as in later printings.", On: &r.SlowProgression,
			Numbers: []Setting{{"Points for ending a game standing", &r.ProgressStanding, 1, 10}, {"Points if downed", &r.ProgressDowned, 0, 10}},
		},
		{
			Name: "Recruitment with three rangers", Detail: "The book takes 0 from each total, which may be a misprint.",
			Numbers: []Setting{{"Points taken off", &r.ThreeRangerDeduction, 0, 100}},
		},
		{Name: "Magic bows and crossbows give +1 Shoot", Detail: "The book gives them +1 Fight.", On: &r.MagicBowsShoot},
		{Name: "A co-op mission goes on after a ranger dies", Detail: "The book ends it at once.", On: &r.MissionSurvivesDeath},
		{Name: "Full Recovery always restores all Health", Detail: "Even where a mission limits healing.", On: &r.FullRecoveryHeals},
	}
}
