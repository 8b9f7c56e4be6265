package phone

import (
	"rangerbook/core/ledger"
	"rangerbook/core/text"
)

// author is a phone, or with the number 0 the host.
type author struct {
	number int
	name   string
}

var theHost = author{name: "the host"}

// authors remembers who made the latest steps, which the history does not keep.
type authors struct {
	ledger *ledger.Ledger
	// What it knows holds only at one revision: a redo or another process leaves it behind.
	revision int64
	steps    []author
	// last made the last change, and undid says whether that was an undo.
	last  author
	undid bool
}

// note is told of each step and each undo, once it is saved.
func (a *authors) note(by author, undo bool) {
	if a.revision != a.ledger.Revision()-1 {
		a.steps = nil
	}
	if a.revision, a.last, a.undid = a.ledger.Revision(), by, undo; undo {
		a.steps = a.steps[:max(len(a.steps)-1, 0)]
	} else {
		a.steps = append(a.steps, by)
	}
}

func (a *authors) current() bool { return a.revision == a.ledger.Revision() }

// ofLastStep is who made the step that an undo would take back.
func (a *authors) ofLastStep() (by author, known bool) {
	if !a.current() || len(a.steps) == 0 {
		return by, false
	}
	return a.steps[len(a.steps)-1], true
}

// whose describes the last step to a phone, as in "Mira's step". It is empty for one of its own.
func (a *authors) whose(number int) string {
	switch by, known := a.ofLastStep(); {
	case !known:
		return "an earlier step"
	case by.number != number:
		return by.name + "'s step"
	}
	return ""
}

// undoneFor tells of an undo by somebody else, until play moves on.
func (a *authors) undoneFor(number int) string {
	if !a.current() || !a.undid || a.last.number == number {
		return ""
	}
	return text.UpperFirst(a.last.name) + " undid: " + a.ledger.RedoLabel()
}

// Latest says what a phone has done, while that is the last thing to have happened.
func (h *Host) Latest() string {
	switch a := &h.authors; {
	case !a.current() || a.last.number == theHost.number:
		return ""
	case a.undid:
		return a.undoneFor(theHost.number)
	default:
		return a.last.name + "'s phone: " + h.ledger.UndoLabel()
	}
}

// Author names whoever made the last step on a phone. It is empty if nobody is known to have.
func (h *Host) Author() string {
	if by, _ := h.authors.ofLastStep(); by.number != theHost.number {
		return by.name
	}
	return ""
}
