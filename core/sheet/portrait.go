package sheet

import "rangerbook/core/emblem"

// Photo names a stored JPEG by its digest. The empty one is no photo.
type Photo string

// Photos reads stored photos. One that is lost, or was left out of an export, is an error.
type Photos func(Photo) ([]byte, error)

// Portrait is a figure's face: its photo, and the emblem that is shown without one.
type Portrait struct {
	Photo  Photo         `json:"photo,omitempty"`
	Emblem emblem.Emblem `json:"-"`
	// Figure and Kind are the ids by which it can be given a photo: its own, and that of all its kind. Either may be empty.
	Figure, Kind string `json:"-"`
}

// IsZero leaves a portrait with no photo out of JSON.
func (p Portrait) IsZero() bool { return p.Photo == "" }

// Shown reports whether there is anything to draw.
func (p Portrait) Shown() bool { return p.Emblem.Device != 0 }

// Sitter is a figure, or a kind of figure, that can be given a photo.
type Sitter struct {
	Name string
	// Group is its band, or the heading over its kind.
	Group    string
	Portrait Portrait
	// Own is the photo that it has been given, where Portrait may have that of its kind.
	Own Photo

	// The rest is for a figure. XP is all that a leader has ever earned.
	Kind, Notes string
	XP          int
	// Fallen marks one who has died or retired, and Nameless one that goes by its kind and a number.
	Leader, Fallen, Nameless bool
	// Left marks one who was dismissed, withdrew or went home.
	Left bool
}
