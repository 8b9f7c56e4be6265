package sheet

// The words of forms that both the window and the phones have.
const (
	WoundSeveral = "Wound several"
)
