package free

// The words of forms that both the window and the phones have.
const (
	LabelOwnCondition   = "A condition of your own"
	LabelAgainstSpell   = "Against a spell"
	LabelAndThen        = "And then"
	LabelRuleToRemember = "Any rule to remember"
	LabelAttackBonus    = "Attack at plus"
	LabelBearings       = "Call the far edge of your table the top, and twelve o'clock."
	LabelExtraDamage    = "Extra damage"
	LabelFoundBy        = "Found by the band of"
	LabelFourSuits      = "Four suits"
	LabelInForce        = "In force"
	LabelRunsOut        = "It runs out at the end of turn %d."
	LabelLayItOn        = "Lay it on"
	LabelPlusOrMinus    = "Plus or minus"
	LabelStartAgain     = "Start again"
	LabelStartTimer     = "Start the timer"
	LabelTimerHint      = "The roof comes down"
	LabelToReach        = "To reach"
	LabelTimerTurns     = "Turns, with this one"
	LabelDiceHint       = "What it decides, if you like"
	LabelTimerName      = "What will happen"
	LabelWhoRolls       = "Who rolls"
)
