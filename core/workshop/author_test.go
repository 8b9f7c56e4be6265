package workshop_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/form"
	"rangerbook/core/workshop"
	"rangerbook/resources"
)

// failer is what tests, benchmarks and properties have in common.
type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type memory struct {
	saved   map[workshop.ID]workshop.Saved
	failure error
}

func (m *memory) List() (all []workshop.Summary, err error) {
	for _, id := range slices.Sorted(maps.Keys(m.saved)) {
		all = append(all, m.saved[id].Summary)
	}
	return all, nil
}

func (m *memory) Load(id workshop.ID) (workshop.Saved, error) { return m.saved[id], nil }

func (m *memory) Save(s workshop.Saved) (workshop.ID, error) {
	switch {
	case m.failure != nil:
		return 0, m.failure
	case s.ID == 0:
		s.ID = workshop.ID(len(m.saved) + 1)
	case m.saved[s.ID].Revision != s.Revision-1:
		return 0, workshop.ErrStale
	}
	m.saved[s.ID] = s
	return s.ID, nil
}

var (
	store = &memory{saved: map[workshop.ID]workshop.Saved{}}
	shop  = newShop(store)
)

func newShop(store *memory) *workshop.Workshop {
	return workshop.New(store, must(resources.Content()), func() time.Time { return time.Time{} }, func() uint32 { return 7 })
}

func examplePack() pack.Files { return must(pack.Read(os.DirFS("../../docs/example-pack"))) }

// author works on a draft through its pages alone.
type author struct {
	failer
	*workshop.Draft
}

// begin starts a mission, at a tab of its first scenario.
func begin(t failer, tab workshop.Tab) author {
	a := author{t, must(shop.New("The Ford"))}
	a.open("Scenario 1", tab)
	return a
}

func (a author) open(name string, tab workshop.Tab) {
	a.Helper()
	i := slices.IndexFunc(a.Outline(), func(e workshop.Entry) bool { return e.Name == name })
	if i < 0 {
		a.Fatalf("the outline has no %q: %+v", name, a.Outline())
	}
	if a.Place = a.Outline()[i].Place; tab != "" {
		a.Place.Tab = tab
	}
}

func (a author) do(change func()) {
	a.Helper()
	if err := a.Edit("Edit", change); err != nil {
		a.Fatalf("refused: %v", err)
	}
}

func (a author) grid() *workshop.Block {
	blocks := a.Page().Blocks
	return blocks[slices.IndexFunc(blocks, func(b *workshop.Block) bool { return b.Add != nil })]
}

func (a author) add(lines ...string) {
	a.Helper()
	for _, line := range lines {
		a.do(func() { a.grid().Add(line) })
	}
}

func (a author) paste(rows string) (news string, err error) {
	err = a.Edit("Paste", func() { news = a.grid().Paste(rows) })
	return news, err
}

func (a author) act(label string, among []workshop.Action) {
	a.Helper()
	i := slices.IndexFunc(among, func(action workshop.Action) bool { return action.Label == label })
	if i < 0 {
		a.Fatalf("there is no %q among %+v", label, among)
	}
	a.do(among[i].Do)
}

func (a author) sections() (all []*form.Section) {
	for _, block := range a.Page().Blocks {
		all = append(all, block.Sentences)
		for _, row := range block.Rows {
			all = append(all, row.Lead, row.Happens)
		}
	}
	return slices.DeleteFunc(all, func(s *form.Section) bool { return s == nil })
}

func (a author) blanks() (all []form.Piece) {
	for _, s := range a.sections() {
		for _, line := range s.Lines {
			all = append(all, line.Pieces...)
		}
		all = append(all, s.More...)
	}
	return slices.DeleteFunc(all, func(p form.Piece) bool { return p.Pick == nil && p.Number == nil && p.Do == nil })
}

// blank is the last on the page that reads so.
func (a author) blank(words string) form.Piece {
	a.Helper()
	for _, piece := range slices.Backward(a.blanks()) {
		if piece.Text == words {
			return piece
		}
	}
	a.Fatalf("no blank reads %q in\n%s", words, a.read())
	return form.Piece{}
}

// fill answers a blank with a choice, a number, or the author's own words.
func (a author) fill(words, answer string) {
	a.Helper()
	piece := a.blank(words)
	a.do(func() {
		if piece.Number != nil {
			must(0, piece.Number.Type(answer))
			return
		}
		for _, group := range piece.Pick.Groups {
			for _, choice := range group.Choices {
				if choice.Name == answer {
					piece.Pick.Take(choice.ID)
					return
				}
			}
		}
		piece.Pick.Take(piece.Pick.Own(answer))
	})
}

// read is the page's sentences, with their faults.
func (a author) read() string {
	var lines []string
	for _, s := range a.sections() {
		for _, line := range s.Lines {
			lines = append(lines, strings.Repeat("  ", line.Depth)+strings.Join(append([]string{line.String()}, line.Faults...), " ! "))
		}
	}
	return strings.Join(lines, "\n")
}

func (a author) reads(lines ...string) {
	a.Helper()
	if want := strings.Join(lines, "\n"); !strings.Contains(a.read(), want) {
		a.Fatalf("the page reads\n%s\nand not\n%s", a.read(), want)
	}
}

// rows writes the grid as "name|title|text", with a slash between rows.
func (a author) rows() string {
	var rows []string
	for _, row := range a.grid().Rows {
		words := row.Name
		for _, cell := range row.Cells {
			words += "|" + cell.Pick.Chosen
		}
		rows = append(rows, words)
	}
	return strings.Join(rows, " / ")
}

func (a author) sound() {
	a.Helper()
	if _, err := must(resources.Content()).Check(a.Files()); err != nil {
		a.Fatalf("%s does not pass the check: %v", a.Title(), err)
	}
}

func (a author) says(toml string) {
	a.Helper()
	if all := fmt.Sprint(a.Files()); !strings.Contains(all, toml) {
		a.Fatalf("the pack does not say %s:\n%s", toml, all)
	}
}

// places lists every page.
func (a author) places() (all []workshop.Place) {
	was := a.Place
	for _, entry := range a.Outline() {
		a.Place, all = entry.Place, append(all, entry.Place)
		for i, tab := range a.Page().Tabs {
			if i > 0 {
				all = append(all, tab.Place)
			}
		}
	}
	a.Place = was
	return all
}
