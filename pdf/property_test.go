package pdf_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

// TestMain makes the property tests quick and repeatable, unless flags say otherwise.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.checks": "10", "rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// An author makes up bands in which no word is used twice, so that each can be looked for.
type author struct {
	*rapid.T
	words []string
}

func (a *author) upTo(most int) int { return rapid.IntRange(0, most).Draw(a.T, "number") }

func (a *author) text(mostWords int) string {
	first := len(a.words)
	letters := strings.Repeat([]string{"i", "W", "Ж", "ǻ"}[a.upTo(3)], a.upTo(9))
	for range 1 + a.upTo(mostWords-1) {
		a.words = append(a.words, fmt.Sprintf("q%d%sz", len(a.words), letters))
	}
	return strings.Join(a.words[first:], []string{" ", " ", ", "}[a.upTo(2)])
}

func some[T any](a *author, most int, one func() T) []T {
	items := make([]T, a.upTo(most))
	for i := range items {
		items[i] = one()
	}
	return items
}

func (a *author) entry() sheet.Entry {
	return sheet.Entry{Name: a.text(12), Text: a.text(60), Uses: a.upTo(30), Spent: a.upTo(3), Page: a.upTo(200)}
}

func (a *author) fact() sheet.Fact { return sheet.Fact{Label: a.text(2), Value: a.text(3)} }

func (a *author) figure() sheet.Figure {
	f := companion(a.text(14), a.text(3))
	f.Stats[0].Parts = append(f.Stats[0].Parts, stat.Part{Source: "Wounds", By: -0.5 * float64(a.upTo(30))})
	f.MaxHealth, f.Health, f.Slots = a.upTo(60), a.upTo(60), a.upTo(8)
	f.Facts, f.Notes = some(a, 8, a.fact), a.text(300)
	f.Abilities, f.Spells, f.Items = some(a, 10, a.entry), some(a, 10, a.entry), some(a, 6, a.entry)
	f.Traits, f.Injuries = some(a, 2, a.entry), some(a, 2, a.entry)
	return f
}

func TestAnyBandPrintsWholeAndTidy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := &author{T: t}
		band := sheet.Band{Title: "Band", Followers: some(a, 7, a.figure)}
		document := sheet.Document{Title: longName(a.upTo(1))}
		switch kind := a.upTo(2); {
		case kind == 0:
			leader := a.figure()
			band.Leader, band.Reserves = &leader, some(a, 2, a.figure)
			document.Bands = []sheet.Band{band}
		case kind == 1 || len(band.Followers) == 0:
			band.Facts = some(a, 8, a.fact)
			document.Bands = []sheet.Band{band}
		default:
			document.Cards = []sheet.Band{band}
		}
		out := printAndRead(t, document, papers[a.upTo(1)])
		out.mustBeTidy(t)
		out.mustSay(t, a.words...)
	})
}
