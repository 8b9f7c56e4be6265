package rangers

// Career is the company's record of play.
type Career struct {
	Games int `json:"games,omitempty"`
}
