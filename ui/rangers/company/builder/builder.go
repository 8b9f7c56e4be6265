// Package builder is where a ranger is made: the choices at the left, and the
// points and the sheet that they give always at the right.
package builder

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const (
	readyTab   = companyview.BuildReadyMade
	namePrompt = "The ranger's name"
)

// Exits are the ways out of the builder.
type Exits struct {
	Done      func(ranger string) // the ranger's id, or none if nothing was made
	FromPaper func()
	ToCustom  func() // where archetypes and the like are entered
}

// Builder keeps its draft until the ranger is made, wherever the player goes meanwhile.
type Builder struct {
	host  parts.Host
	exits Exits

	build      catalog.Build
	own        *catalog.Build // what a ready-made build displaced, if the player had begun one
	rebuilding string         // a ranger's id, or empty for a new one
	lentName   string         // a ready-made build's name, which stands until one is typed
	shown      companyview.Preview
	turnedTo   companyview.BuildSection // a section of the tab on show
	room       room

	content                     fyne.CanvasObject
	draft                       *draft.Draft
	title                       *widgets.Text
	tabs                        *widgets.Tabs
	ready                       starts
	readyPage                   fyne.CanvasObject
	splits, warnings            *widgets.Text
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
		name: widgets.NewField(namePrompt), preview: parts.NewPreview(host), draft: host.Drafts().New(),
		splits: widgets.Muted(""), warnings: widgets.NewText("", theme.Small, theme.Accent),
	}
	b.ready, b.choices = newStarts(b.startFrom), newChoices(b)
	b.readyPage = paint.Scroll(widgets.Muted("Take one as it stands, or change it in the other tabs. To build from nothing, go straight to them."), b.ready.List)
	b.tabs = widgets.NewTabs(b.turnTo)
	b.name.OnChanged = func(string) { b.change(b.build) }
	b.name.OnSubmitted = b.onNamed
	b.create = widgets.NewButton("", b.onCreate).Primary().WithIcon(theme.IconStar)
	b.cancel = widgets.NewButton("Cancel", func() { exits.Done("") })
	b.paper = widgets.NewButton("Bring one from paper", exits.FromPaper).WithIcon(theme.IconPencil).Quiet().Small()

	custom := widgets.NewButton("Beyond the book", exits.ToCustom).WithIcon(theme.IconBook).Quiet().Small()
	b.back = widgets.NewButton("Back to my own", b.onBack).WithIcon(theme.IconUndo).Small()

	left := paint.Column(paint.Row(paint.Grow(b.title), b.back, b.paper, custom), b.draft, b.tabs, paint.Grow(b.readyPage, b.choices.content))
	right := paint.Column(b.points, b.name, paint.Grow(b.preview), b.splits, b.warnings, paint.Row(b.cancel, paint.Grow(b.create)))
	b.content = paint.Inset(paint.Margin, paint.Wide, paint.Sides(newMeasured(left, b.onResized), right, 0.365, 350))
	b.load(catalog.Build{}, "", readyTab)
	return b
}

// Content implements screen.Screen.
func (b *Builder) Content() fyne.CanvasObject { return b.content }

// AskName gives the keyboard to the name.
func (b *Builder) AskName() { widgets.Focus(b.name) }

// Begin turns to a new ranger, and to his draft if one was begun.
func (b *Builder) Begin() {
	if b.rebuilding != "" {
		b.turnedTo = readyTab
	}
	b.load(catalog.Build{}, "", b.turnedTo)
}

// Reopen turns to the build that a ranger was made from.
func (b *Builder) Reopen(ranger string, build catalog.Build) {
	b.load(b.host.Company().Builder.StillOffered(build), ranger, companyview.BuildStats)
}

func (b *Builder) load(build catalog.Build, rebuilding string, tab companyview.BuildSection) {
	b.draft.Close()
	b.build, b.rebuilding, b.lentName, b.own = build, rebuilding, "", nil
	b.name.Set(build.Name)
	b.turnedTo = tab
	b.choices.reset()
	b.draft.Open(draft.Form{Name: "build", Of: rebuilding, About: build.Name, Parts: b.parts(), Show: b.Refresh})
}

func (b *Builder) onResized(size fyne.Size) {
	if now := roomIn(size); now != b.room {
		b.room = now
		b.choices.reset()
		b.Refresh()
	}
}

func (b *Builder) turnTo(tab int) {
	b.turnedTo = b.host.Company().Builder.Tabs(b.room == vast)[tab].Sections[0]
	b.choices.reset()
	b.change(b.build)
}

// startFrom takes a ready-made build, and its name unless the player has typed one.
func (b *Builder) startFrom(build catalog.Build) {
	b.lentName = build.Name
	if b.build.Begun() && !b.ready.holds() {
		b.own = new(b.build)
	}
	b.change(build)
	b.AskName()
}

func (b *Builder) onBack() {
	own := *b.own
	b.own, b.lentName = nil, ""
	b.change(own)
}

func (b *Builder) change(build catalog.Build) {
	b.build = build
	b.Refresh()
	paint.Relayout(b.content)
}

// Refresh implements screen.Screen.
func (b *Builder) Refresh() {
	view := b.host.Company()
	b.build.Name = cmp.Or(b.name.Text, b.lentName)
	b.shown = view.Builder.Preview(b.build, b.rebuilding)
	b.rebuilding = b.shown.Rebuilding
	b.points.set(b.shown.PointsLeft, b.shown.Spending)
	b.preview.Set(*b.shown.Band.Leader, nil)
	b.splits.SetText(b.shown.Splits)
	b.warnings.SetText(strings.Join(b.shown.Warnings, "\n"))
	b.showName()
	b.showTab(view.Builder)

	b.title.SetText(b.shown.Title)
	b.create.SetText(b.shown.Finish.Label)
	b.create.SetBlocked(text.Sentence(b.shown.Finish.Barred))
	paint.SetVisible(b.back, b.own != nil && b.turnedTo == readyTab)
	paint.SetVisible(b.paper, b.rebuilding == "")
	paint.SetVisible(b.cancel, !view.Bands.Empty())
}

// showName keeps a lent name out of the field, so that there is nothing to delete before typing.
func (b *Builder) showName() {
	prompt := namePrompt
	if b.lentName != "" {
		prompt = b.lentName + ", or type a name"
	}
	if prompt != b.name.PlaceHolder {
		b.name.SetPlaceHolder(prompt)
	}
}

func (b *Builder) showTab(view companyview.Builder) {
	tabs := view.Tabs(b.room == vast)
	at := slices.IndexFunc(tabs, func(tab companyview.BuildTab) bool { return slices.Contains(tab.Sections, b.turnedTo) })
	if at < 0 { // its content has gone
		at, b.turnedTo = 0, readyTab
	}
	b.tabs.SetNames(slice.Map(tabs, func(tab companyview.BuildTab) string { return tab.Name })...)
	b.tabs.Select(at)
	paint.SetVisible(b.readyPage, b.turnedTo == readyTab)
	paint.SetVisible(b.choices.content, b.turnedTo != readyTab)
	if b.turnedTo == readyTab {
		b.ready.set(view.ReadyMade(b.build))
	} else {
		b.choices.set(view.Page(b.build, tabs[at]))
	}
}

// onNamed has Enter make a finished ranger, and lead on to the choices of any other.
func (b *Builder) onNamed(string) {
	if b.shown.PointsLeft >= 1 {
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
