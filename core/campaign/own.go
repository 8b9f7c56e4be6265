package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/pack"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// ownCommand is a command that any game's campaign takes.
type ownCommand interface {
	apply(*Campaign) (label string, err error)
}

// Note writes the player's own words in the journal.
type Note struct {
	Text string `json:"text"`
}

// Verb implements Command.
func (Note) Verb() string { return "note" }

func (n Note) apply(c *Campaign) (string, error) {
	note, err := noteText(n.Text)
	c.runner.Journal.Lines = append(c.runner.Journal.Lines, sheet.Line{Kind: sheet.LineNote, Text: note})
	return "Write a note", err
}

func noteText(note string) (string, error) {
	if note = strings.TrimSpace(note); note == "" {
		return "", errors.New("the note is empty")
	}
	return note, text.Fits("a note", note, scenario.MaxText)
}

// EditNote gives a note new words. Notes are numbered from 1 as they are
// written, and a deleted one keeps its number.
type EditNote struct {
	Note int    `json:"note"`
	Text string `json:"text"`
}

// Verb implements Command.
func (EditNote) Verb() string { return "edit-note" }

func (e EditNote) apply(c *Campaign) (string, error) {
	note, err := noteText(e.Text)
	c.rewrite = &EditNote{e.Note, note}
	return "Edit a note", err
}

// Label names the step by the note's opening words: the new ones, or for a deletion the old.
func (e EditNote) Label(old string) string {
	const most = 30
	verb, words := "Edit", text.Tidy(cmp.Or(e.Text, old))
	if e.Text == "" {
		verb = "Delete"
	}
	if letters := []rune(words); len(letters) > most {
		words = strings.TrimSpace(string(letters[:most])) + "…"
	}
	return fmt.Sprintf("%s the note ‘%s’", verb, words)
}

// DeleteNote takes a note out of the journal.
type DeleteNote struct {
	Note int `json:"note"`
}

// Verb implements Command.
func (DeleteNote) Verb() string { return "delete-note" }

func (d DeleteNote) apply(c *Campaign) (string, error) { //nolint:unparam // an ownCommand
	c.rewrite = &EditNote{Note: d.Note}
	return "Delete a note", nil
}

// ErrInstalled refuses a pack that the campaign has, in that very version.
var ErrInstalled = errors.New("that pack is installed already")

// UsePack adds a stored pack to the campaign, in place of an older copy if one
// is named. The campaign must then be bound again.
type UsePack struct {
	Digest   string `json:"digest"`
	Title    string `json:"title,omitempty"`
	Replaces string `json:"replaces,omitempty"`
	// Kept is what the pack has been given of the older copy.
	Kept pack.Orphans `json:"-"`
}

// Verb implements Command.
func (UsePack) Verb() string { return "use-pack" }

func (u UsePack) apply(c *Campaign) (string, error) {
	if slices.Contains(c.State.Packs, u.Digest) {
		return "", ErrInstalled
	}
	c.State.Packs = append(slices.DeleteFunc(c.State.Packs, func(d string) bool { return d == u.Replaces }), u.Digest)
	c.runner.Journal.Tell(sheet.LinePlain, "Installed the pack "+u.Title+".")
	if !u.Kept.None() {
		c.notice = "This version drops things that the campaign uses, so they are kept as they were: " +
			cmp.Or(strings.Join(u.Kept.Names, ", "), "parts of the game in progress") + "."
		c.runner.Journal.Tell(sheet.LinePlain, c.notice)
	}
	return "Install " + u.Title, nil
}
