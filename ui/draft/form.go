package draft

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
)

// Form says what a form holds, and whose it is.
type Form struct {
	// Name is the kind of form. It is stored.
	Name string
	// Of is the id of its subject, if it has one.
	Of string
	// About is the subject's name. After an undo an id can pass to another hero,
	// so a draft left under another name is offered and not restored.
	About string
	// Shared marks a form that belongs to no campaign.
	Shared bool
	Parts  Parts
	// Show, if there is one, brings the form up to date once its parts have been set.
	Show func()
}

// change is what the player made of one part.
type change struct {
	About string `json:"about,omitempty"`
	Was   string `json:"was,omitempty"`
	Now   string `json:"now"`
}

// changes are by the name of their part. A part left alone is not among them,
// so it follows the campaign.
type changes map[string]change

func (c changes) encode() string {
	if len(c) == 0 {
		return ""
	}
	return encode(c)
}

// openForm is a form from its opening until it is closed or accepted.
type openForm struct {
	Form
	keeper *Keeper
	key    string
	blank  Values
	// withheld are changes to values that have since changed, until the player asks for them.
	withheld   changes
	saved      string
	submitting bool
}

// openWith takes a form's present values for its blank ones, then restores its draft.
func openWith(k *Keeper, form Form) *openForm {
	f := &openForm{Form: form, keeper: k, key: k.key(form), blank: form.Parts.Read(), withheld: changes{}}
	var left changes
	_ = json.Unmarshal([]byte(k.read(f.key)), &left) // what cannot be read is no draft
	fitting := changes{}
	for name, c := range left {
		switch _, exists := f.Parts[name]; {
		case !exists || c.Now == f.blank[name]:
		case c == f.change(name, c.Now):
			fitting[name] = c
		default:
			f.withheld[name] = c
		}
	}
	f.apply(fitting)
	f.saved = f.draft().encode()
	return f
}

func (f *openForm) change(name, now string) change {
	return change{About: f.About, Was: cmp.Or(f.blank[name], f.Parts[name].implied), Now: now}
}

// entered is how the form differs from a blank one.
func (f *openForm) entered() changes {
	entered := changes{}
	for name, now := range f.Parts.Read() {
		if now != f.blank[name] {
			entered[name] = f.change(name, now)
		}
	}
	return entered
}

func (f *openForm) draft() changes {
	all := maps.Clone(f.withheld)
	maps.Copy(all, f.entered())
	return all
}

// otherSubject is the name under which withheld changes were made, if that is not the present one.
func (f *openForm) otherSubject() string {
	for _, name := range slices.Sorted(maps.Keys(f.withheld)) {
		if about := f.withheld[name].About; about != f.About {
			return about
		}
	}
	return ""
}

func (f *openForm) apply(c changes) {
	values := Values{}
	for name, change := range c {
		values[name] = change.Now
	}
	if f.Parts.Write(values); len(c) > 0 && f.Show != nil {
		f.Show()
	}
}

// clear makes the form blank again.
func (f *openForm) clear() {
	back := f.entered()
	for name := range back {
		back[name] = change{Now: f.blank[name]}
	}
	f.withheld = changes{}
	f.apply(back)
}

func (f *openForm) save() {
	if now := f.draft().encode(); now != f.saved && !f.submitting {
		f.saved = now
		f.keeper.write(f.key, now)
	}
}

// submit drops the stored draft once an action has succeeded. Meanwhile it is
// out of sight, since the action may open the same form for the next entry.
func (f *openForm) submit(action func() error) error {
	before := f.keeper.read(f.key)
	f.keeper.unsaved[f.key], f.submitting = "", true
	err := action()
	f.submitting = false
	if err != nil {
		f.keeper.write(f.key, before)
		f.save()
		return err
	}
	f.saved = ""
	f.keeper.write(f.key, "")
	return nil
}
