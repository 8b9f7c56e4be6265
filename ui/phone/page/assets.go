package page

import (
	"fmt"
	"image/color"
	"maps"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/ui/livery"
)

// Asset is the style sheet, the script or a font.
func Asset(name string) ([]byte, error) {
	data, err := files.ReadFile("assets/" + name)
	if err != nil {
		return nil, ErrNotFound
	}
	if name == "phone.css" {
		data = append([]byte(colours()), data...)
	}
	return data, nil
}

// colours are the window's, as a style sheet.
func colours() string {
	css := variables(livery.Ink) + "@media (prefers-color-scheme: light) {\n" + variables(livery.Parchment) + "}\n"
	for _, name := range sheet.Colours {
		css += fmt.Sprintf(".paint.%s { background: %s; }\n", name, livery.Hex(livery.Paint(string(name))))
	}
	return css
}

func variables(p livery.Palette) string {
	colours := map[string]color.NRGBA{
		"rail": p.Rail, "page": p.Page, "panel": p.Panel, "raised": p.Raised, "well": p.Well, "line": p.Line, "edge": p.Edge,
		"text": p.Text, "muted": p.Muted, "accent": p.Accent, "on-accent": p.OnAccent, "good": p.Good, "bad": p.Bad, "cool": p.Cool,
	}
	css := ":root { "
	for _, name := range slices.Sorted(maps.Keys(colours)) {
		css += fmt.Sprintf("--%s: %s; ", name, livery.Hex(colours[name]))
	}
	return css + "}\n"
}
