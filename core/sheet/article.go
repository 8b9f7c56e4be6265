package sheet

import (
	"fmt"

	"rangerbook/core/stat"
)

// Article is one entry in the reference. Its ID is "kind/id", as in "spell/heal".
type Article struct {
	ID    string       `json:"id"`
	Kind  string       `json:"kind"`
	Title string       `json:"title"`
	Text  string       `json:"text,omitempty"`
	Page  int          `json:"page,omitempty"`
	Book  string       `json:"book,omitempty"` // that Page is in, if not the one being played
	Stats []stat.Value `json:"stats,omitempty"`
	Rows  []Fact       `json:"rows,omitempty"`
}

// Cite refers to a page by some word for one, and names its book if that is given. Page 0 is no reference.
func Cite(word string, page int, book string) string {
	switch {
	case page == 0:
		return ""
	case book == "":
		return fmt.Sprintf("%s%d", word, page)
	}
	return fmt.Sprintf("%s%d (%s)", word, page, book)
}
