package pack

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"rangerbook/core/pack/decode"
	"rangerbook/core/slice"
)

// Fault is one thing wrong with a pack. Key leads to it within the file.
type Fault struct {
	File, Key, Cause string
	Line             int // 0 if it has none
}

func (f Fault) Error() string {
	where := f.Key
	if f.Line > 0 {
		where = strings.TrimSuffix(fmt.Sprintf("line %d, %s", f.Line, f.Key), ", ")
	}
	return strings.Join(slice.Without([]string{f.File, where, f.Cause}, ""), ": ")
}

// Faults is everything found wrong with a pack, one to a line.
type Faults []Fault

// maxShown keeps the message about a hopeless pack readable.
const maxShown = 30

func (f Faults) Error() string {
	lines := slice.Map(f[:min(len(f), maxShown)], func(fault Fault) string { return fault.Error() })
	if f.full() {
		lines = append(lines, "and more besides")
	}
	return strings.Join(lines, "\n")
}

// full reports whether there are more than will be shown.
func (f Faults) full() bool { return len(f) > maxShown }

func (f Faults) err() error {
	if len(f) == 0 {
		return nil
	}
	return f
}

// spot is a place in a pack at which faults can be noted.
type spot struct {
	faults    *Faults
	file, key string
	inUse     bool
}

// ifNew is the spot for a rule that 1.0.0 did not have. A pack that is in use
// already plays as it did, so it is not held to it.
func (s spot) ifNew() spot {
	if s.inUse {
		s.faults = new(Faults)
	}
	return s
}

func (s spot) at(keys ...string) spot {
	s.key = strings.Trim(s.key+"/"+strings.Join(keys, "/"), "/")
	return s
}

// need notes a fault unless ok, which it returns.
func (s spot) need(ok bool, format string, args ...any) bool {
	if !ok && !s.faults.full() {
		*s.faults = append(*s.faults, Fault{File: s.file, Key: s.key, Cause: fmt.Sprintf(format, args...)})
	}
	return ok
}

func (s spot) given(text string) bool { return s.need(strings.TrimSpace(text) != "", "it is missing") }

func (s spot) within(n, low, high int) {
	s.need(low <= n && n <= high, "%d is not from %d to %d", n, low, high)
}

// counts checks a key whose number cannot be negative.
func (s spot) counts(key string, n int) { s.at(key).within(n, 0, maxAmount) }

// known checks a reference, if one is made.
func (s spot) known(kind, id string, exists bool) {
	s.need(id == "" || exists, "there is no %s %q%s", kind, id, caseHint(id))
}

func caseHint(word string) string {
	if word != strings.ToLower(word) {
		return "; write it in lower case"
	}
	return ""
}

// oneOf checks a word from a closed list, if one is given.
func oneOf[T ~string](s spot, word T, words []T) {
	if word == "" || slices.Contains(words, word) || s.faults.full() {
		return
	}
	known := slice.Map(words, func(w T) string { return string(w) })
	s.need(false, "%q is not one of %v%s", word, words, cmp.Or(caseHint(string(word)), decode.Suggestion(string(word), slices.Values(known))))
}

// blame finds the file behind each line of an error that names none: the
// first whose coming makes attempt say that line.
func blame(files []*file, attempt func([]*file) error) Faults {
	said := map[int]string{}
	says := func(last int) string {
		if _, tried := said[last]; !tried {
			said[last] = ""
			if err := attempt(files[:last+1]); err != nil {
				said[last] = err.Error() + "\n"
			}
		}
		return said[last]
	}
	var faults Faults
	for line := range strings.Lines(says(len(files) - 1)) {
		i := sort.Search(len(files)-1, func(i int) bool { return strings.Contains(says(i), line) })
		if faults = append(faults, Fault{File: files[i].name, Cause: strings.TrimSpace(line)}); faults.full() {
			break
		}
	}
	return faults
}
