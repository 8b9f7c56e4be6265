// Package builder is where a ranger is made: the choices at the left, and the
// points and the sheet that they give always at the right.
package builder

import (
	"cmp"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// readyTab comes before a tab for each kind of choice.
const readyTab = 0

// Exits are the ways out of the builder.
type Exits struct {
	Done      func(ranger string) // the ranger's id, or none if nothing was made
	FromPaper func()
}

// Builder keeps its draft until the ranger is made, wherever the player goes meanwhile.
type Builder struct {
	host  parts.Host
	exits Exits

	build      catalog.Build
	own        *catalog.Build // what a ready-made build displaced, if the player had begun one
	rebuilding string         // a ranger's id, or empty for a new one
	lentName   string         // the name that a ready-made build filled in
	shown      companyview.Preview

	content                     fyne.CanvasObject
	draft                       *draft.Draft
	title                       *widgets.Text
	tabs                        *widgets.Tabs
	ready                       *readyMade
	choices                     *choices
	points                      *pointsGauge
	name                        *widgets.Field
	preview                     *parts.Preview
	create, cancel, paper, back *widgets.Button
}

// New builds the page, with an empty draft.
func New(host parts.Host, exits Exits) *Builder {
	b := &Builder{
		host: host, exits: exits, title: widgets.Title(""), points: newPointsGauge(),
		name: widgets.NewField("The ranger's name"), preview: parts.NewPreview(host), draft: host.Drafts().New(),
	}
	b.ready, b.choices = newReadyMade(b.startFrom), newChoices(b.change)
	b.tabs = widgets.NewTabs(b.turnTo, append([]string{"Ready-made"}, host.Company().Builder.Tabs()...)...)
	b.name.OnChanged = func(string) { b.change(b.build) }
	b.name.OnSubmitted = b.onNamed
	b.create = widgets.NewButton("", b.onCreate).Primary().WithIcon(theme.IconStar)
	b.cancel = widgets.NewButton("Cancel", func() { exits.Done("") })
	b.paper = widgets.NewButton("Bring one from paper", exits.FromPaper).WithIcon(theme.IconPencil).Quiet().Small()

	b.back = widgets.NewButton("Back to my own", b.onBack).WithIcon(theme.IconUndo).Small()

	left := paint.Column(paint.Row(paint.Grow(b.title), b.back, b.paper), b.draft, b.tabs, paint.Grow(b.ready.content, b.choices.content))
	right := paint.Column(b.points, b.name, paint.Grow(b.preview), paint.Row(b.cancel, paint.Grow(b.create)))
	b.content = paint.Inset(paint.Margin, paint.Wide, paint.Sides(left, right, 0.365, 350))
	b.load(catalog.Build{}, "", readyTab)
	return b
}

// Content implements screen.Screen.
func (b *Builder) Content() fyne.CanvasObject { return b.content }

// Begin turns to a new ranger, and to his draft if one was begun.
func (b *Builder) Begin() {
	tab := b.tabs.Selected()
	if b.rebuilding != "" {
		tab = readyTab
	}
	b.load(catalog.Build{}, "", tab)
}

// Reopen turns to the build that a ranger was made from.
func (b *Builder) Reopen(ranger string, build catalog.Build) { b.load(build, ranger, readyTab+1) }

func (b *Builder) load(build catalog.Build, rebuilding string, tab int) {
	b.draft.Close()
	b.build, b.rebuilding, b.lentName, b.own = build, rebuilding, "", nil
	b.name.Set(build.Name)
	b.tabs.Select(tab)
	b.draft.Open(draft.Form{Name: "build", Of: rebuilding, About: build.Name, Parts: b.parts(), Show: b.Refresh})
}

func (b *Builder) turnTo(int) {
	b.choices.scroll.ScrollToTop()
	b.change(b.build)
}

// startFrom takes a ready-made build, and its name unless the player has typed one.
func (b *Builder) startFrom(build catalog.Build) {
	if b.name.Text == "" || b.name.Text == b.lentName {
		b.lentName = build.Name
		b.name.Set(build.Name)
		b.name.TypedShortcut(&fyne.ShortcutSelectAll{}) // so that typing replaces it
	}
	if b.build.Begun() && !b.ready.holds() {
		b.own = new(b.build)
	}
	b.change(build)
	widgets.Focus(b.name)
}

func (b *Builder) onBack() {
	own := *b.own
	b.own = nil
	b.name.Set(own.Name)
	b.change(own)
}

func (b *Builder) change(build catalog.Build) {
	b.build = build
	b.Refresh()
	paint.Relayout(b.content)
}

// Refresh implements screen.Screen.
func (b *Builder) Refresh() {
	view, tab := b.host.Company(), b.tabs.Selected()
	b.build.Name = b.name.Text
	b.shown = view.Builder.Preview(b.build, b.rebuilding)
	b.rebuilding = b.shown.Rebuilding
	b.points.set(b.shown.PointsLeft, b.shown.Spending)
	b.preview.Set(*b.shown.Band.Leader, b.shown.Warnings)
	paint.SetVisible(b.ready.content, tab == readyTab)
	paint.SetVisible(b.choices.content, tab != readyTab)
	if tab == readyTab {
		b.ready.set(view.Builder.ReadyMade(b.build))
	} else {
		b.choices.set(view.Builder.Tab(b.build, tab-1), b.shown.Band.Facts)
	}

	b.title.SetText(b.shown.Title)
	b.create.SetText(b.shown.Finish.Label)
	b.create.SetBlocked(widgets.Sentence(b.shown.Finish.Barred))
	paint.SetVisible(b.back, b.own != nil && tab == readyTab)
	paint.SetVisible(b.paper, b.rebuilding == "")
	paint.SetVisible(b.cancel, !view.Bands.Empty())
}

// onNamed has Enter make a finished ranger, and lead on to the choices of any other.
func (b *Builder) onNamed(string) {
	if b.shown.PointsLeft > 0 {
		widgets.Focus(b.tabs)
		return
	}
	b.create.Press()
}

func (b *Builder) onCreate() {
	if b.draft.Submit(func() error { return b.host.Do(b.shown.Finish.Command) }) != nil {
		return
	}
	made := cmp.Or(b.rebuilding, b.host.Company().Bands.Newest())
	b.load(catalog.Build{}, "", readyTab)
	b.exits.Done(made)
}

func (b *Builder) parts() draft.Parts {
	unnamed := func() catalog.Build {
		build := b.build
		build.Name = ""
		return build
	}
	return draft.Parts{
		"name":      draft.Text(b.name),
		"lent name": draft.Value(&b.lentName),
		"build":     draft.Via(unnamed, func(build catalog.Build) { b.build = b.host.Company().Builder.StillOffered(build) }),
		"own": draft.Via(func() *catalog.Build { return b.own }, func(own *catalog.Build) {
			if b.own = own; own != nil {
				*own = b.host.Company().Builder.StillOffered(*own)
			}
		}),
	}
}
