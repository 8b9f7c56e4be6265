package pdf_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/jung-kurt/gofpdf"

	"rangerbook/core/sheet"
	"rangerbook/pdf"
	"rangerbook/resources"
)

const mm = 72 / 25.4

// tester is what *testing.T and *rapid.T have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A box is in points, from the bottom left corner of the page.
type box struct{ left, bottom, right, top float64 }

type run struct {
	box
	text string
}

type page struct {
	box
	runs  []run
	boxes []box
}

type printed struct {
	pages    []page
	replaced []rune
	bytes    []byte
}

var (
	mediaBox   = regexp.MustCompile(`/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]`)
	pageStream = regexp.MustCompile(`/Contents \d+ 0 R>>\nendobj\n\d+ 0 obj\n<</Filter /FlateDecode /Length (\d+)>>\nstream\n`)
	fontRef    = regexp.MustCompile(`/F(\w+) (\d+) 0 R`)
	operator   = regexp.MustCompile(`/F(\w+) ([\d.]+) Tf|BT (\S+) (\S+) Td \(|^(\S+) (\S+) (\S+) (\S+) re `)
)

// ruler measures text by gofpdf's own tables, which layout does not use.
var ruler = sync.OnceValue(func() *gofpdf.Fpdf {
	doc := gofpdf.New("P", "pt", "A4", "")
	for name, file := range map[string][]byte{
		"regular": resources.FontRegular, "bold": resources.FontBold,
		"italic": resources.FontItalic, "display": resources.FontDisplay,
	} {
		doc.AddUTF8FontFromBytes(name, "", bytes.Clone(file))
	}
	return doc
})

// printAndRead writes a document and reads its text and boxes back from the bytes.
func printAndRead(t tester, document sheet.Document, paper pdf.Paper) printed {
	t.Helper()
	var file bytes.Buffer
	replaced, err := pdf.Write(&file, document, paper)
	if err != nil {
		t.Fatalf("Write: %v", err)
	}
	out := printed{replaced: replaced, bytes: file.Bytes()}
	raw := file.String()
	fonts := map[string]string{}
	for _, ref := range fontRef.FindAllStringSubmatch(raw, -1) {
		_, object, _ := strings.Cut(raw, "\n"+ref[2]+" 0 obj\n")
		_, name, _ := strings.Cut(object, "/BaseFont /utf8")
		fonts[ref[1]], _, _ = strings.Cut(name, "\n")
	}
	size := mediaBox.FindStringSubmatch(raw)
	for _, at := range pageStream.FindAllStringIndex(raw, -1) {
		stream, err := zlib.NewReader(strings.NewReader(raw[at[1]:]))
		if err != nil {
			t.Fatalf("page stream: %v", err)
		}
		content, _ := io.ReadAll(stream)
		p := readPage(string(content), fonts)
		p.box = box{0, 0, number(size[1]), number(size[2])}
		out.pages = append(out.pages, p)
	}
	return out
}

func number(s string) float64 {
	n, _ := strconv.ParseFloat(s, 64)
	return n
}

func readPage(content string, fonts map[string]string) (p page) {
	const ascent, descent = 0.7, 0.2
	size := 0.0
	for {
		line, rest, more := strings.Cut(content, "\n")
		if !more {
			return p
		}
		var m []string
		if strings.Contains(line, "BT ") || strings.Contains(line, " re ") {
			m = operator.FindStringSubmatch(line)
		}
		switch {
		case m == nil:
		case m[1] != "":
			size = number(m[2])
			ruler().SetFont(fonts[m[1]], "", size)
		case m[3] != "":
			var text string
			_, rest, _ = strings.Cut(content, m[0])
			text, rest = readString(rest)
			x, y := number(m[3]), number(m[4])
			p.runs = append(p.runs, run{box{x, y - descent*size, x + ruler().GetStringWidth(text), y + ascent*size}, text})
		default:
			x, y := number(m[5]), number(m[6])
			p.boxes = append(p.boxes, box{x, y + number(m[8]), x + number(m[7]), y})
		}
		content = rest
	}
}

func readString(content string) (text, rest string) {
	var raw []byte
	i := 0
	for ; content[i] != ')'; i++ {
		c := content[i]
		if c == '\\' {
			i++
			if c = content[i]; c == 'r' {
				c = '\r'
			}
		}
		raw = append(raw, c)
	}
	units := make([]uint16, len(raw)/2)
	for n := range units {
		units[n] = binary.BigEndian.Uint16(raw[2*n:])
	}
	return string(utf16.Decode(units)), content[i:]
}
