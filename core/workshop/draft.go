package workshop

import (
	"cmp"
	"errors"
	"maps"

	"rangerbook/core/pack"
	"rangerbook/core/text"
)

// Draft is a pack that is being made. It is kept as the text of its files, sound or not.
type Draft struct {
	// Place is the page on show. Undo goes to the page of its edit.
	Place Place

	workshop *Workshop
	builtIn  *builtIn
	summary  Summary
	files    pack.Files
	past     history

	// source is what the pages' blanks change.
	source  *pack.Source
	spare   spares
	refusal error
	typing  string // what the last step typed in, if that is all it did

	faults  []fault
	checked bool
	dirty   bool
	unsaved error
	defines string // as last saved
}

func (w *Workshop) draft(summary Summary, files pack.Files, past history) (*Draft, error) {
	book, err := w.builtIn()
	if err != nil {
		return nil, err
	}
	d := &Draft{workshop: w, builtIn: book, summary: summary, past: past}
	if err := d.load(files); err != nil {
		return nil, err
	}
	d.LookForSpares()
	return d, nil
}

func (d *Draft) load(files pack.Files) error {
	source, err := files.Source()
	if err == nil {
		d.files, d.source, d.checked = files, source, false
	}
	return err
}

// ID is the draft's, in its data folder.
func (d *Draft) ID() ID { return d.summary.ID }

// Title is the pack's.
func (d *Draft) Title() string { return cmp.Or(d.source.Manifest.Title, "Untitled") }

// Files is the pack as it stands.
func (d *Draft) Files() pack.Files { return maps.Clone(d.files) }

// Unsaved says why the latest edits are not on the disk, if they are not.
func (d *Draft) Unsaved() error { return d.unsaved }

// Edit makes a change through the blanks, fields or actions of a page, as one step, and saves it.
// A change that is refused leaves nothing behind. Ask for the page again afterwards.
func (d *Draft) Edit(label string, change func()) error {
	err := d.Type("", label, change)
	d.save()
	return err
}

// Type is Edit for a key typed in some field. A run of them is one step, and waits for the Workshop's Save.
func (d *Draft) Type(field, label string, change func()) error {
	place := d.Place
	change()
	after, err := d.rewritten()
	if d.refusal = nil; err != nil {
		d.Place = place
		return errors.Join(err, d.load(d.files))
	}
	before := d.files
	if maps.Equal(before, after) {
		return nil
	}
	if last := len(d.past.Done) - 1; field != "" && field == d.typing {
		before, d.past.Done = d.past.Done[last].takenBack(before), d.past.Done[:last]
	}
	if maps.Equal(before, after) { // the typing has been rubbed out again
		field = ""
	} else {
		d.past.add(step{label, place, splicesBetween(before, after)})
	}
	d.files, d.typing, d.checked, d.dirty = after, field, false, true
	return nil
}

// rewritten is the files with the source's changes in them. They must be fit to open again.
func (d *Draft) rewritten() (pack.Files, error) {
	files := d.source.Files()
	for d.adoptSpares(files) {
		files = d.source.Files()
	}
	maps.DeleteFunc(files, func(_, text string) bool { return text == "" })
	changed := maps.Clone(files)
	maps.DeleteFunc(changed, func(name, text string) bool { return text == d.files[name] })
	if err := cmp.Or(files.WithinLimits(), changed.Readable()); err != nil {
		d.refuse(text.Refuse("That is more than a mission can hold: %s.", causeOf(err)))
	}
	return files, d.refusal
}

func (d *Draft) refuse(err error) { d.refusal = cmp.Or(d.refusal, err) }

// save turns the draft into a new one if another window has saved it since, so that neither loses a word.
func (d *Draft) save() {
	if !d.dirty {
		return
	}
	next := d.summary
	next.Title, next.Edited, next.Revision = d.Title(), d.workshop.now(), next.Revision+1
	saved := encodeSaved(next, d.files, d.past)
	next.ID, d.unsaved = d.workshop.store.Save(saved)
	if errors.Is(d.unsaved, ErrStale) {
		saved.ID = 0
		next.ID, d.unsaved = d.workshop.store.Save(saved)
	}
	if d.unsaved == nil {
		d.summary, d.dirty = next, false
		d.tellIfMade()
	}
}

// UndoLabel names the edit that Undo would take back, if there is one.
func (d *Draft) UndoLabel() string { return lastLabel(d.past.Done) }

// RedoLabel names the edit that Redo would make again, if there is one.
func (d *Draft) RedoLabel() string { return lastLabel(d.past.Undone) }

// Undo takes back the last edit, and gives its label.
func (d *Draft) Undo() (string, error) { return d.travel(&d.past.Done, &d.past.Undone, "undo") }

// Redo makes the last undone edit again, and gives its label.
func (d *Draft) Redo() (string, error) { return d.travel(&d.past.Undone, &d.past.Done, "redo") }

func (d *Draft) travel(from, to *[]step, verb string) (string, error) {
	last := len(*from) - 1
	if last < 0 {
		return "", text.Refuse("There is nothing to %s in this mission.", verb)
	}
	s := (*from)[last]
	if err := d.load(s.takenBack(d.files)); err != nil {
		return "", err
	}
	*from, *to = (*from)[:last], append(*to, s.reversed())
	d.Place, d.typing, d.dirty = s.Place, "", true
	d.save()
	return s.Label, nil
}
