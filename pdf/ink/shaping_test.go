package ink

import (
	"bytes"
	"strings"
	"testing"

	"github.com/go-text/typesetting/fontscan"

	"rangerbook/core/geom"
)

// needs skips a test on a computer without the fonts that "make test" installs.
func needs(t *testing.T, letters string) {
	t.Helper()
	if lacking := regular.shape(letters).replaced; len(lacking) > 0 {
		t.Skipf("no font here has %q", string(lacking))
	}
}

func TestTheSystemsFontsAreLeftAloneUntilALetterNeedsThem(t *testing.T) {
	defer func(scan func() []fontscan.Footprint) { installed = scan }(installed)
	installed = func() []fontscan.Footprint {
		t.Error("the fonts were scanned")
		return nil
	}
	p := NewPen(geom.Rect{W: 100, H: 100}, "Zoë")
	p.NewPage()
	p.Label(geom.Rect{W: 50, H: 10}, Title.Of("Zoë Łęcka, Ἀλέξανδρος и Всеволод × 3\u200d"))
}

func TestRunsAreSetFromLeftToRight(t *testing.T) {
	for text, want := range map[string]string{
		"Mira":              "Mira",
		"אב גד":             "<אב גד",
		"אב 12 גד":          "< גד|12|<אב ",
		"אב, continued":     "<אב|, continued",
		"Sir אב 12 גד fell": "Sir |< גד|12|<אב | fell",
		" אב":               " |<אב",
	} {
		var got []string
		for _, r := range visualOrder(text) {
			if letters := strings.Trim(string(r.letters), "\u200e\u200f"); letters != "" {
				got = append(got, map[bool]string{true: "<"}[r.backwards]+letters)
			}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %q", text, strings.Join(got, "|"), want)
		}
	}
}

func TestHebrewBeginsAtTheRight(t *testing.T) {
	needs(t, "שו")
	// Shin is broad and vav narrow, so the second glyph starts close to the left only if vav is there.
	glyphs, shin := regular.shape("שו").pieces, regular.shape("ש").ems
	if word := glyphs[len(glyphs)-2]; len(word.glyphs) != 2 || word.glyphs[1].x > 0.7*shin {
		t.Errorf("got %d pieces, with %+v", len(glyphs), word)
	}
}

func TestArabicLettersJoin(t *testing.T) {
	needs(t, "س")
	if joined, alone := regular.shape("سسس").ems, regular.shape("س").ems; joined > 2.7*alone {
		t.Errorf("three letters take %.2f ems, and one %.2f", joined, alone)
	}
}

func TestOnlyWhatNoFontHasIsReplaced(t *testing.T) {
	needs(t, "狼سש")
	p := NewPen(geom.Rect{W: 100, H: 100}, "狼 🐺")
	p.NewPage()
	p.Text(5, 20, Title.Of("Wolf 狼 سلام שלום \u0378"))
	replaced, err := p.Finish(&bytes.Buffer{})
	if err != nil || string(replaced) != "\u0378" {
		t.Errorf("replaced %q: %v", string(replaced), err)
	}
}
