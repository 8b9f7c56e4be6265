package sheet

import "rangerbook/core/stat"

// Article is one entry in the reference. Its ID is "kind/id", as in "spell/heal".
type Article struct {
	ID    string       `json:"id"`
	Kind  string       `json:"kind"`
	Title string       `json:"title"`
	Text  string       `json:"text,omitempty"`
	Page  int          `json:"page,omitempty"`
	Stats []stat.Value `json:"stats,omitempty"`
	Rows  []Fact       `json:"rows,omitempty"`
}
