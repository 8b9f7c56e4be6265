package page

import (
	"fmt"
	"image/color"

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
		css += fmt.Sprintf(".paint.%s { background: %s; }\n", name, hex(livery.Paint(string(name))))
	}
	return css
}

func variables(p livery.Palette) string {
	return fmt.Sprintf(":root { --rail: %s; --page: %s; --panel: %s; --raised: %s; --well: %s; --line: %s; --edge: %s; ",
		hex(p.Rail), hex(p.Page), hex(p.Panel), hex(p.Raised), hex(p.Well), hex(p.Line), hex(p.Edge)) +
		fmt.Sprintf("--text: %s; --muted: %s; --accent: %s; --on-accent: %s; --good: %s; --bad: %s; --cool: %s; }\n",
			hex(p.Text), hex(p.Muted), hex(p.Accent), hex(p.OnAccent), hex(p.Good), hex(p.Bad), hex(p.Cool))
}

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
