package draft

import (
	"slices"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Draft keeps one form at a time. It is also the line that tells of a restored
// draft, so give it a place in the form; with nothing to tell it takes no room.
type Draft struct {
	paint.Composite
	keeper  *Keeper
	current *openForm // nil while it is closed

	news        *widgets.Text
	use, afresh *widgets.Button
}

// New makes the draft of a form that is part of a screen. Dialogs use Keep.
func (k *Keeper) New() *Draft {
	d := &Draft{keeper: k, news: widgets.Muted("")}
	d.use = widgets.NewButton("Use my draft", nil).Small()
	d.afresh = widgets.NewButton("Start afresh", d.startAfresh).WithIcon(theme.IconUndo).Quiet().Small()
	d.Init(d, paint.Row(paint.Grow(d.news), d.use, d.afresh))
	d.Hide()
	return d
}

// Open restores a form's draft and watches it from then on. Call it with the
// form blank, or showing the campaign's present values; to reuse the widgets of
// an open form, Close it before changing them.
func (d *Draft) Open(form Form) {
	d.Close()
	d.keeper.Save() // the same form may be open on another screen
	d.current = openWith(d.keeper, form)
	d.keeper.open = append(d.keeper.open, d)
	d.tellOfDraft()
}

// Close saves the draft, and stops watching its form.
func (d *Draft) Close() {
	if d.current == nil {
		return
	}
	d.current.save()
	d.current = nil
	d.keeper.open = slices.DeleteFunc(d.keeper.open, func(other *Draft) bool { return other == d })
	paint.SetVisible(d, false)
}

// Submit carries out the form's action. If that succeeds the draft is dropped,
// and a form that is still open is made blank.
func (d *Draft) Submit(action func() error) error {
	submitted := d.current
	if submitted == nil {
		return action()
	}
	err := submitted.submit(action)
	if err == nil && d.current == submitted {
		submitted.clear()
		d.tellOfDraft()
	}
	return err
}

func (d *Draft) tellOfDraft() {
	switch f := d.current; {
	case f.otherSubject() != "":
		d.tell("You left a draft here for "+f.otherSubject()+".", f.withheld, true)
	case len(f.withheld) > 0:
		d.tell("This has changed since your draft, and is shown as it is now.", f.withheld, true)
	case len(f.entered()) > 0:
		d.tell("Your draft is as you left it.", nil, true)
	default:
		paint.SetVisible(d, false)
	}
}

// tell shows the line, with a way to take any changes that are on offer.
func (d *Draft) tell(news string, offered changes, clearable bool) {
	d.news.SetText(news)
	d.use.OnTapped = func() {
		d.current.withheld = changes{}
		d.current.apply(offered)
		d.tellOfDraft()
		widgets.IgnoreDoubleClick()
	}
	paint.SetVisible(d.use, len(offered) > 0)
	paint.SetVisible(d.afresh, clearable)
	paint.SetVisible(d, true)
	widgets.RelayoutAround(d)
}

// startAfresh can be taken back for as long as the form stays open.
func (d *Draft) startAfresh() {
	dropped := d.current.draft()
	d.current.clear()
	d.tell("Started afresh.", dropped, false)
	widgets.IgnoreDoubleClick()
}
