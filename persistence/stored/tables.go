package stored

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/tidwall/gjson"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/core/workshop"
	"rangerbook/persistence/sqlitefile"
)

const (
	integer = sqlitefile.Integer
	text    = sqlitefile.Text
	blob    = sqlitefile.Blob
)

type row struct{ sqlitefile.Row }

func (r row) campaign() ledger.ID       { return ledger.ID(r.At(0).Int) }
func (r row) number(column int) int     { return int(r.At(column).Int) }
func (r row) bytes(column int) []byte   { return r.At(column).Bytes }
func (r row) text(column int) string    { return string(r.At(column).Bytes) }
func (r row) time(column int) time.Time { return time.UnixMilli(r.At(column).Int) }

// Campaign is where a campaign stands. Its State is empty if that is lost.
type Campaign struct {
	ledger.Summary
	Revision int64
	State    []byte
}

// Seed is that of the campaign's dice, which never changes. It is "" if the state is unsound.
func (c Campaign) Seed() string {
	if !gjson.ValidBytes(c.State) {
		return ""
	}
	return gjson.GetBytes(c.State, "play.dice.seed").Raw
}

// Campaigns lists the deleted too.
func (d Database) Campaigns() Rows[Campaign] {
	columns := withID(sqlitefile.Null, text, text, text, integer, integer, integer, integer, text)
	return read(d, "campaigns", columns, func(r row) (Campaign, bool) {
		summary := ledger.Summary{
			ID: ledger.ID(r.ID), Name: r.text(1), Game: r.text(3), Deleted: r.number(4) != 0, Played: r.time(5), Position: r.number(7),
		}
		return Campaign{summary, r.At(6).Int, r.bytes(8)}, summary.Name != "" && !r.At(7).Lost
	})
}

// StepRow is a step of the present line, or one that was set aside.
type StepRow struct {
	Campaign       ledger.ID
	Branch, Number int
	Label          string
	At             time.Time
	Patches        []byte // for Inflate
	// Lines is the journal's length after a step of the present line.
	Lines int
	// Story is that of a step that was set aside, or nil if it is lost.
	Story *ledger.Story
}

// Steps lists the steps of every campaign's present line.
func (d Database) Steps() Rows[StepRow] {
	return read(d, "steps", withID(integer, integer, text, integer, integer, blob), func(r row) (StepRow, bool) {
		step := StepRow{Campaign: r.campaign(), Number: r.number(1), Label: r.text(2), At: r.time(3), Lines: r.number(4), Patches: r.bytes(5)}
		return step, !r.At(4).Lost
	})
}

// StepsSetAside lists the steps of every branch.
func (d Database) StepsSetAside() Rows[StepRow] {
	return read(d, "branch_steps", withID(integer, integer, integer, text, integer, blob, text), func(r row) (StepRow, bool) {
		step := StepRow{Campaign: r.campaign(), Branch: r.number(1), Number: r.number(2), Label: r.text(3), At: r.time(4), Patches: r.bytes(5)}
		if json.Unmarshal(r.bytes(6), &step.Story) != nil {
			step.Story = nil
		}
		return step, !r.At(4).Lost
	})
}

// Of is something that belongs to a campaign.
type Of[T any] struct {
	Campaign ledger.ID
	Value    T
}

// Branches says where each line of steps that was set aside joins on.
func (d Database) Branches() Rows[Of[ledger.Branch]] {
	return read(d, "branches", withoutID(integer, integer, integer, integer, integer), func(r row) (Of[ledger.Branch], bool) {
		branch := ledger.Branch{ID: r.number(1), Parent: r.number(2), Fork: r.number(3), Last: r.number(4)}
		return Of[ledger.Branch]{r.campaign(), branch}, r.Whole()
	})
}

// Lines lists the journals.
func (d Database) Lines() Rows[Of[ledger.Entry]] {
	return read(d, "lines", withoutID(integer, integer, integer, text, text), func(r row) (Of[ledger.Entry], bool) {
		line := sheet.Line{Kind: sheet.LineKind(r.text(3)), Text: r.text(4)}
		return Of[ledger.Entry]{r.campaign(), ledger.Entry{Line: line, Index: r.number(1), Step: r.number(2)}}, r.Whole()
	})
}

// Told is a part of one step's story, other than its lines.
type Told struct {
	Campaign ledger.ID
	Step     int
	ledger.Story
}

// Reports lists the finished games.
func (d Database) Reports() Rows[Told] {
	return read(d, "reports", withID(integer, integer, text), func(r row) (Told, bool) {
		told := Told{Campaign: r.campaign(), Step: r.number(1)}
		err := json.Unmarshal(r.bytes(2), &told.Reports)
		return told, err == nil
	})
}

// Records lists the finished missions and the changes to notes.
func (d Database) Records() Rows[Told] {
	return read(d, "records", withID(integer, text, integer, text), func(r row) (Told, bool) {
		told := Told{Campaign: r.campaign(), Step: r.number(2)}
		// A record's kind is its key in a story.
		err := json.Unmarshal(fmt.Appendf(nil, `{%q:%s}`, r.text(1), r.bytes(3)), &told.Story)
		return told, err == nil
	})
}

// Packs lists the players' packs whose text still gives their digest.
func (d Database) Packs() Rows[Of[pack.Files]] {
	return read(d, "packs", withID(integer, text, text), func(r row) (Of[pack.Files], bool) {
		var files pack.Files
		err := json.Unmarshal(r.bytes(2), &files)
		return Of[pack.Files]{r.campaign(), files}, err == nil && files.Digest() == r.text(1)
	})
}

// Drafts lists the Workshop's. One whose work is damaged has no Files.
func (d Database) Drafts() Rows[workshop.Saved] {
	return read(d, "drafts", withID(sqlitefile.Null, text, integer, integer, integer, blob), func(r row) (workshop.Saved, bool) {
		saved := workshop.Saved{Summary: workshop.Summary{ID: workshop.ID(r.ID), Title: r.text(1), Deleted: r.number(2) != 0, Edited: r.time(3), Revision: r.At(4).Int}}
		saved.Files, saved.History = Inflate(r.bytes(5))
		return saved, !r.At(4).Lost
	})
}

// Setting is a preference or a form's draft.
type Setting struct{ Key, Value string }

// Settings lists them all.
func (d Database) Settings() Rows[Setting] {
	return read(d, "settings", withoutID(text, text), func(r row) (Setting, bool) { return Setting{r.text(0), r.text(1)}, r.Whole() })
}
