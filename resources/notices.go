package resources

import (
	_ "embed"
	"strings"
)

// notices is written by "make notices", from the modules that the program is built of.
//
//go:embed NOTICES.txt
var notices string

// noticeMark begins the line that names a part.
const noticeMark = "\n\n>>>>>>>> "

// Notice is the licence of some code or a font in the program.
type Notice struct{ Part, Text string }

// Notices lists those of every part.
func Notices() (all []Notice) {
	for _, section := range strings.Split(notices, noticeMark)[1:] {
		part, text, _ := strings.Cut(section, "\n\n")
		all = append(all, Notice{part, text})
	}
	return all
}
