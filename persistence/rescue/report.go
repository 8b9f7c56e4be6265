package rescue

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/text"
)

const when = "2 January 2006 at 15:04"

// Loss is what a rescued campaign lacks. It is zero for one that is whole.
type Loss struct {
	State   bool // it cannot be opened
	Reached int  // the step where it stood, if it had to be put at another
	End     bool // later steps may have gone without trace
	Steps   int  // that undo cannot pass
	Lines   int  // of the journal
	Doubt   bool // some step's reports, edits or lines may be missing
}

// Whole reports whether every campaign is known to have come through with nothing missing.
func (r Result) Whole() bool {
	lacking := slices.ContainsFunc(r.Campaigns, func(c Campaign) bool { return c.Loss != Loss{} })
	return len(r.Campaigns) > 0 && !lacking && !r.othersPossible && r.draftLosses == nil
}

// Report tells the player how each campaign has fared, a line for each finding.
func (r Result) Report() []string {
	var whole, lines []string
	for _, c := range r.Campaigns {
		name := "“" + c.Name + "”"
		if c.Deleted {
			name += " (deleted)"
		}
		if c.Loss == (Loss{}) {
			whole = append(whole, name)
		} else {
			lines = append(lines, name+" "+strings.Join(c.losses(), " "))
		}
	}
	if len(whole) > 0 {
		lines = append([]string{"Rescued whole: " + strings.Join(whole, ", ") + "."}, lines...)
	}
	taken := r.Backup.Format(when)
	switch {
	case len(r.Campaigns) == 0:
		lines = []string{"No campaign could be read from it, and there is no sound backup."}
	case r.othersPossible && r.Backup.IsZero():
		lines = append(lines, "There is no sound backup, so any other campaign is lost.")
	case r.othersPossible:
		lines = append(lines, "The backup of "+taken+" was used. Any campaign begun since then and not named here is lost.")
	case r.settingsInDoubt:
		lines = append(lines, "Some settings and half-filled forms may be missing or out of date.")
	}
	return append(lines, r.draftLosses...)
}

func (c Campaign) losses() []string {
	loss := c.Loss
	var said []string
	switch {
	case loss.State:
		return []string{"could not be rescued, and no backup at hand holds it."}
	case loss.Reached > 0:
		said = append(said, fmt.Sprintf("had reached step %d, and is back at %s.", loss.Reached, c.where()))
	case loss.End:
		said = append(said, fmt.Sprintf("is back at %s. If you played further, that is lost.", c.where()))
	default:
		said = append(said, "stands where you left it.")
	}
	if loss.Steps > 0 {
		said = append(said, "Its history has lost "+text.Count(loss.Steps, "step")+", which undo and redo cannot pass.")
	}
	if loss.Lines > 0 {
		said = append(said, "Its journal has lost "+text.Count(loss.Lines, "line")+".")
	}
	if loss.Doubt {
		said = append(said, "Some of what was written since the last backup, such as a game's report, may be missing.")
	}
	return said
}

// where names the campaign's step so that the player can tell whether it was the last.
func (c Campaign) where() string {
	at := c.Position()
	if at == 0 || c.Steps[at-1].Label == lostLabel {
		return fmt.Sprint("step ", at)
	}
	return fmt.Sprintf("step %d (%s, %s)", at, c.Steps[at-1].Label, c.Steps[at-1].At.Local().Format(when))
}
