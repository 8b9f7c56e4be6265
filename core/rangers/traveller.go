package rangers

// Passport identifies a ranger across campaigns.
type Passport struct {
	ID string `json:"id"`
}
