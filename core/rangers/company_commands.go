package rangers

func companyCommands() []Command {
	return []Command{
		&CreateRanger{}, &RebuildRanger{}, &EnterVeteran{}, &Arrive{}, &Attend{},
		&Recruit{}, &Settle{}, &ExtraSpell{}, &PrepareSpells{},
		&SendToReserve{}, &Recall{}, &SameCompany{}, &Dismiss{}, &Inherit{}, &Disband{},
		&Rename{}, &SetNotes{},
		&MoveItem{}, &DropItem{}, &Resupply{}, &AddItem{}, &SetUses{}, &CureInjury{},
		&Correct{}, &RemoveCorrection{}, &SetCounts{}, &Amend{},
		&Define{}, &Undefine{}, &SetHouseRules{},
	}
}
