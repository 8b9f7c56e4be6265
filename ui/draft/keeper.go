// Package draft keeps what has been typed or chosen in a form until the form is
// accepted, through Escape, other screens, other campaigns and restarts.
//
// A form lists its Parts once. The Keeper reads them as they stand, so no
// change has to be reported, and typing never waits for the disk.
package draft

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/ui/widgets"
)

// Store holds text by key, beside the campaigns and outside their history.
type Store interface {
	Setting(key string) string
	SetSetting(key, value string) error
}

// Keeper watches the forms that are open in a window.
type Keeper struct {
	store    Store
	campaign ledger.ID
	open     []*Draft
	// unsaved stands in for the store where a write has failed or is still to come.
	unsaved map[string]string
}

// NewKeeper keeps drafts in a store.
func NewKeeper(store Store) *Keeper { return &Keeper{store: store, unsaved: map[string]string{}} }

// Enter closes every form, and turns to a campaign's drafts.
func (k *Keeper) Enter(campaign ledger.ID) {
	for _, d := range slices.Clone(k.open) {
		d.Close()
	}
	if k.campaign = campaign; campaign != ledger.ThrowawayID {
		maps.DeleteFunc(k.unsaved, func(key, _ string) bool { return isThrowaway(key) })
	}
}

// Save writes each open form that has changed.
func (k *Keeper) Save() {
	for _, d := range k.open {
		d.current.save()
	}
}

// Keep gives a dialog a draft, which its main button clears.
func (k *Keeper) Keep(dialog *widgets.Dialog, form Form) *Draft {
	d := k.New()
	dialog.AttachDraft(d)
	d.Open(form)
	return d
}

// Question is a form of one text.
type Question struct{ Title, Label, Text, Action string }

// Ask puts a question. The form needs no parts.
func (k *Keeper) Ask(window fyne.Window, q Question, form Form, submit func(string) error) {
	field := widgets.NewField("")
	field.Set(q.Text)
	form.Parts = Parts{"text": Text(field)}
	k.Keep(widgets.Form(window, q.Title, q.Action, func() error { return submit(field.Text) }, widgets.Labelled(q.Label, field)), form)
	field.SelectSuggestion(q.Text)
}

// AskAtLength is Ask for several lines, under any content. The label stands in the empty field.
func (k *Keeper) AskAtLength(window fyne.Window, q Question, rows int, form Form, submit func(string) error, above ...fyne.CanvasObject) {
	field := widgets.NewTextArea(q.Label, rows)
	field.Set(q.Text)
	form.Parts = Parts{"text": Text(field)}
	k.Keep(widgets.Form(window, q.Title, q.Action, func() error { return submit(field.Text) }, append(above, field)...), form)
}

// Remember keeps a choice that no form submits, for every campaign. The empty text forgets it.
func (k *Keeper) Remember(name, text string) { k.write("choice/"+name, text) }

// Recall gives what Remember kept.
func (k *Keeper) Recall(name string) string { return k.read("choice/" + name) }

func (k *Keeper) key(form Form) string {
	campaign := k.campaign
	if form.Shared {
		campaign = 0
	}
	return fmt.Sprintf("draft/%d/%s/%s", campaign, form.Name, form.Of)
}

// isThrowaway reports a draft of a test game, which is never stored.
func isThrowaway(key string) bool {
	return strings.HasPrefix(key, fmt.Sprintf("draft/%d/", ledger.ThrowawayID))
}

func (k *Keeper) read(key string) string {
	if text, ok := k.unsaved[key]; ok {
		return text
	}
	return k.store.Setting(key)
}

// write falls back on memory: a folder that cannot be written to is reported
// when the form is submitted.
func (k *Keeper) write(key, text string) {
	delete(k.unsaved, key)
	if isThrowaway(key) || k.store.Setting(key) != text && k.store.SetSetting(key, text) != nil {
		k.unsaved[key] = text
	}
}
