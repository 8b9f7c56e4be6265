// Package workshop is the screen on which players make missions of their own.
package workshop

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/text"
	"rangerbook/core/workshop"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Host is the window, as the Workshop needs it.
type Host interface {
	screen.Host
	// Refresh shows the screen again, with its Undo and Redo.
	Refresh()
	Ledger() *ledger.Ledger
}

// page is the list of missions, or the one that is open.
type page struct {
	host    Host
	shop    *workshop.Workshop
	content *fyne.Container
	list    *list
	bench   *bench // made when a mission is first opened
	draft   *workshop.Draft
}

// New builds the screen.
func New(host Host) screen.Screen {
	p := &page{host: host, shop: host.Workshop()}
	p.list = newList(p)
	p.content = paint.Inset(0, 0, p.list.content)
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Refresh() {
	if paint.SetVisible(p.list.content, p.draft == nil); p.bench != nil {
		paint.SetVisible(p.bench.content, p.draft != nil)
	}
	if p.draft == nil {
		p.list.refresh()
	} else {
		p.bench.refresh()
	}
}

// Steps implements screen.Undoer.
func (p *page) Steps() screen.Steps {
	if p.draft == nil {
		return nil
	}
	return p.draft
}

// Visit implements screen.Visitor.
func (p *page) Visit(item string) {
	if id, ok := strings.CutPrefix(item, screen.ItemPack); ok {
		p.open(p.copyInstalled(id))
	} else if id, ok := strings.CutPrefix(item, screen.ItemScenario); ok {
		p.open(p.shop.CopyScenario(id))
	} else if id, ok := strings.CutPrefix(item, screen.ItemDraft); ok {
		number, _ := text.WholeNumber("a mission", id) // the Workshop itself wrote it
		p.open(p.shop.Open(workshop.ID(number)))
	} else if p.draft != nil {
		p.draft.LookForSpares()
		p.Refresh()
	}
}

func (p *page) installed() (all []pack.Files) {
	all, _ = p.host.Ledger().Packs() // a campaign that lacks its packs does not open
	return all
}

func (p *page) copyInstalled(id string) (*workshop.Draft, error) {
	for _, files := range p.installed() {
		if manifest, err := files.Manifest(); err == nil && manifest.ID == id {
			return p.shop.Copy(files)
		}
	}
	return nil, text.Refuse("This campaign has no such pack.")
}

// open turns to a draft, or with none to the list.
func (p *page) open(d *workshop.Draft, err error) {
	if err != nil {
		p.host.Caution(text.Sentence(err))
		return
	}
	if p.draft = d; p.bench == nil {
		p.bench = newBench(p)
		p.content.Add(p.bench.content)
	}
	widgets.IgnoreDoubleClick()
	p.host.Refresh()
}
