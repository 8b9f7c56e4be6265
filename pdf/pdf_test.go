package pdf_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/core/sheet"
	"rangerbook/pdf"
)

func sheets(bands ...sheet.Band) sheet.Document {
	return sheet.Document{Title: "Border Watch", Bands: bands}
}

func everything() sheet.Document {
	aid := brief()
	aid.Plan = plan()
	document := sheets(ordinaryBand(), warband())
	document.Cards, document.Brief, document.Chronicle = []sheet.Band{ordinaryBand()}, aid, chronicle(7, 2)
	return document
}

func TestTheSameDocumentGivesTheSameBytes(t *testing.T) {
	first, second := printAndRead(t, everything(), pdf.A4), printAndRead(t, everything(), pdf.A4)
	if !bytes.Equal(first.bytes, second.bytes) {
		t.Fatal("two printings differ")
	}
}

func TestEveryKindOfPageFitsBothPapers(t *testing.T) {
	for paper, size := range map[pdf.Paper][2]float64{pdf.A4: {210, 297}, pdf.Letter: {8.5 * 25.4, 11 * 25.4}} {
		out := printAndRead(t, everything(), paper)
		out.mustBeTidy(t)
		if !out.pages[0].measures(size[0], size[1]) {
			t.Errorf("%s measures %v", paper, out.pages[0].box)
		}
	}
}

func TestNamesPrintInAnyScriptOrWithAStandIn(t *testing.T) {
	for _, c := range []struct{ name, printed, replaced string }{
		{"Zoë Łęcka", "Zoë Łęcka", ""},
		{"E\u0301owyn", "Éowyn", ""},
		{"Ἀλέξανδρος Всеволод", "Ἀλέξανδρος Всеволод", ""},
		{"Wolf \u0378 \U000e0fff \u0378", "Wolf ◊ ◊ ◊", "\u0378\U000e0fff"}, // no script has these
		{"A\tB\x00C\u200dD\ufe0f\r\nE", "A BCD E", ""},
		{"Bad \xff\u0378", "Bad \ufffd◊", "\u0378"},
		{`100%s (a\b) {nb}`, `100%s (a\b) {nb}`, ""},
	} {
		band := ordinaryBand()
		band.Leader.Name = c.name
		out := printAndRead(t, sheet.Document{Title: c.name, Bands: []sheet.Band{band}}, pdf.A4)
		out.mustSay(t, c.printed+"Ranger")
		if string(out.replaced) != c.replaced {
			t.Errorf("%q: replaced %q, want %q", c.name, string(out.replaced), c.replaced)
		}
	}
}

func TestTheNoticeNamesWhatWasReplaced(t *testing.T) {
	if got := pdf.Notice(nil); got != "" {
		t.Errorf("a notice about nothing: %q", got)
	}
	if got := pdf.Notice([]rune("狼🐺")); !strings.HasSuffix(got, ": 狼 🐺") {
		t.Errorf("got %q", got)
	}
	if got := pdf.Notice([]rune("一二三四五六七八九十百千万億")); !strings.HasSuffix(got, "千 and 2 more") {
		t.Errorf("got %q", got)
	}
}

func TestPaperNamesIgnoreCase(t *testing.T) {
	if paper, err := pdf.ParsePaper(" Letter"); paper != pdf.Letter || err != nil {
		t.Errorf("got %q, %v", paper, err)
	}
}

func TestARefusedPrintWritesNothing(t *testing.T) {
	var file bytes.Buffer
	if _, err := pdf.Write(&file, everything(), "a3"); err == nil || !strings.Contains(err.Error(), "a4 or letter") {
		t.Errorf("unknown paper: %v", err)
	}
	if _, err := pdf.Write(&file, sheet.Document{}, pdf.A4); err == nil {
		t.Error("an empty document was accepted")
	}
	if file.Len() > 0 {
		t.Errorf("%d bytes were written", file.Len())
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "sheet.pdf"))
	if err != nil {
		t.Fatal(err)
	}
	file.Close()
	if _, err := pdf.Write(file, sheets(ordinaryBand()), pdf.A4); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

func benchmark(b *testing.B, document sheet.Document) {
	for b.Loop() {
		if _, err := pdf.Write(io.Discard, document, pdf.A4); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSheet(b *testing.B) { benchmark(b, sheets(ordinaryBand())) }

func BenchmarkSheetsOfFourRangers(b *testing.B) {
	benchmark(b, sheets(ordinaryBand(), ordinaryBand(), ordinaryBand(), ordinaryBand()))
}

func BenchmarkChronicleOf100Games(b *testing.B) {
	benchmark(b, sheet.Document{Title: "Border Watch", Chronicle: chronicle(100, 4)})
}
