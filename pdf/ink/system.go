package ink

import (
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// installed lists the computer's fonts. It is first called for a letter that the embedded ones lack.
var installed = sync.OnceValue(func() []fontscan.Footprint {
	cache, err := os.UserCacheDir()
	if err != nil || os.MkdirAll(cache, 0o700) != nil {
		cache = os.TempDir() // the scan fails unless it can keep its index
	}
	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), cache) // with none, the stand-ins say so
	return fonts
})

// opened holds the fonts that have been read, and nil for those that could not be.
var opened = map[fontscan.Location]*font.Face{}

func open(at fontscan.Location) *font.Face {
	if _, tried := opened[at]; !tried {
		opened[at] = read(at)
	}
	return opened[at]
}

func read(at fontscan.Location) *font.Face {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || int(at.Index) >= len(loaders) {
		return nil
	}
	parsed, err := font.NewFont(loaders[at.Index])
	if err != nil {
		return nil
	}
	return font.NewFace(parsed)
}

// systemFace finds the font that can draw the longest opening of some letters, and says how many that is.
func systemFace(letters []rune, weight font.Weight) (face *font.Face, covered int) {
	type candidate struct {
		*fontscan.Footprint
		covers int
	}
	var candidates []candidate
	for i := range installed() {
		c := candidate{Footprint: &installed()[i]}
		for c.covers < len(letters) && (c.Runes.Contains(letters[c.covers]) || c.covers > 0 && isFormat(letters[c.covers])) {
			c.covers++
		}
		// A Mac's font of last resort claims every letter, and draws a box for it.
		if c.covers > 0 && !strings.Contains(c.Family, "lastresort") {
			candidates = append(candidates, c)
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(b.covers-a.covers, cmp.Compare(unlikeness(a.Footprint, weight), unlikeness(b.Footprint, weight)),
			cmp.Compare(a.Location.File, b.Location.File), cmp.Compare(a.Location.Index, b.Location.Index))
	})
	for _, c := range candidates {
		if face := open(c.Location); face != nil && canDraw(face, letters[0]) {
			return face, c.covers
		}
	}
	return nil, 1
}

// unlikeness ranks fonts by how ill they would sit beside the embedded ones.
func unlikeness(f *fontscan.Footprint, weight font.Weight) float64 {
	score := math.Abs(float64(f.Aspect.Weight - weight))
	for _, fault := range []struct {
		applies bool
		cost    float64
	}{
		{f.Aspect.Style != font.StyleNormal, 500},
		{f.Aspect.Stretch != font.StretchNormal, 200},
		{strings.Contains(f.Family, "mono") || strings.Contains(f.Family, "nastaliq"), 400},
		{!strings.Contains(f.Family, "serif") && !strings.Contains(f.Family, "naskh"), 10},
	} {
		if fault.applies {
			score += fault.cost
		}
	}
	return score
}

func canDraw(face *font.Face, letter rune) bool {
	glyph, has := face.NominalGlyph(letter)
	outline, picture := shapeOf(face, glyph)
	return has && len(outline)+len(picture) > 0
}

// shapeOf is a glyph's outline, or else its PNG, as fonts of coloured emoji have.
func shapeOf(face *font.Face, glyph font.GID) (outline []font.Segment, picture []byte) {
	switch data := face.GlyphData(glyph).(type) {
	case font.GlyphOutline:
		return data.Segments, nil
	case font.GlyphSVG:
		return data.Outline.Segments, nil
	case font.GlyphBitmap:
		if data.Format == font.PNG {
			return nil, data.Data
		} else if data.Outline != nil {
			return data.Outline.Segments, nil
		}
	}
	return nil, nil
}
