package rangers

// Passport identifies a hero across campaigns.
type Passport struct {
	ID      string `json:"id"`
	Visitor bool   `json:"visitor,omitempty"`
}

// IsVisitor reports whether a hero's home is another campaign.
func (h *Hero) IsVisitor() bool { return h.Passport != nil && h.Passport.Visitor }
