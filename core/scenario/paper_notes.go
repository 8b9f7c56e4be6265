package scenario

import (
	"errors"
	"slices"
)

// WithForerunners puts before each note those that lead to it, so that a
// player who gives only the last of a chain loses nothing.
func (r *Runner) WithForerunners(numbers []int) []int {
	var all []int
	for _, number := range numbers {
		start := len(all)
		for note, err := r.Note(number); err == nil && !slices.Contains(all, note.Number); note, err = r.Note(note.After) {
			all = slices.Insert(all, start, note.Number)
		}
	}
	return all
}

// CheckNeeds says why the game on paper, as entered, cannot have led to the notes.
func (r *Runner) CheckNeeds(numbers []int) error {
	for _, number := range numbers {
		note, err := r.Note(number)
		if err != nil {
			return err
		}
		for _, need := range note.Needs {
			if !r.Holds(&need.If, Context{}) {
				return errors.New(need.Else)
			}
		}
	}
	return nil
}
