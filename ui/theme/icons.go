package theme

import (
	"fmt"
	"hash/crc32"
	"image/color"

	"fyne.io/fyne/v2"

	"rangerbook/resources"
)

// Icon is an SVG path on a 24 by 24 grid, drawn as an outline.
type Icon string

// The icons.
const (
	IconCamp      Icon = "M2 20H22M4 20L13.5 3.5M20 20L10.5 3.5M9 20L12 14L15 20"
	IconCompany   Icon = "M12 3L20 6V12C20 16.5 16.5 19.8 12 21.5C7.5 19.8 4 16.5 4 12V6ZM8 14L12 9L16 14"
	IconMissions  Icon = "M3 6L9 4L15 6L21 4V18L15 20L9 18L3 20ZM9 4V18M15 6V20"
	IconDie       Icon = "M12 2L21 7V17L12 22L3 17V7ZM12 7L17 16H7ZM12 2V7M21 17L17 16M3 17L7 16M3 7L12 7L21 7"
	IconAfter     Icon = "M3 20V10C3 7 5 5 8 5H16C19 5 21 7 21 10V20ZM3 12H10M14 12H21M10 10H14V15H10Z"
	IconJournal   Icon = "M4 21C7 13 11 8 15 7M7 16C5 9 12 3 21 3C20 11 15 17 7 16"
	IconBook      Icon = "M12 6C10 4.5 6 4 3 5V19C6 18 10 18.5 12 20C14 18.5 18 18 21 19V5C18 4 14 4.5 12 6V20"
	IconSearch    Icon = "M4 10C4 2 16 2 16 10C16 18 4 18 4 10M14.5 14.5L21 21"
	IconSwords    Icon = "M4 4L19 19M20 4L5 19M14 19L19 14M5 14L10 19"
	IconUndo      Icon = "M9 4L4 9L9 14M4 9H14C22 9 22 20 14 20H9"
	IconRedo      Icon = "M15 4L20 9L15 14M20 9H10C2 9 2 20 10 20H15"
	IconPrint     Icon = "M7 8V3H17V8M7 17H3V8H21V17H17M7 13H17V21H7Z"
	IconSettings  Icon = "M3 6H21M3 12H21M3 18H21M8 3.5V8.5M16 9.5V14.5M10 15.5V20.5"
	IconPhone     Icon = "M8 2H16C17 2 18 3 18 4V20C18 21 17 22 16 22H8C7 22 6 21 6 20V4C6 3 7 2 8 2ZM10.5 18.5H13.5"
	IconMenu      Icon = "M4 6H20M4 12H20M4 18H20"
	IconImport    Icon = "M12 3V15M7 10L12 15L17 10M4 16V21H20V16"
	IconStar      Icon = "M12 2L14.5 9.5L22 12L14.5 14.5L12 22L9.5 14.5L2 12L9.5 9.5Z"
	IconCard      Icon = "M5 3H19V21H5ZM12 8L15 12L12 16L9 12Z"
	IconHourglass Icon = "M5 3H19M5 21H19M7 3C7 13 17 11 17 21M17 3C17 13 7 11 7 21"
	IconGrave     Icon = "M3 21H21M6 21V9C6 1 18 1 18 9V21M12 8V16M9 11H15"
	IconCamera    Icon = "M3 7H7.5L9 4H15L16.5 7H21V20H3ZM8 13.2C8 8 16 8 16 13.2C16 18.4 8 18.4 8 13.2"
	IconPencil    Icon = "M4 20L5 15L16 4L20 8L9 19ZM13 7L17 11"
	IconLock      Icon = "M5 11H19V21H5ZM8 11V8C8 2 16 2 16 8V11"
	IconWarning   Icon = "M12 3L22 20H2ZM12 9V14M12 16.8V17.2"
	IconCheck     Icon = "M4 13L9.5 18L20 6"
	IconClose     Icon = "M6 6L18 18M18 6L6 18"
	IconPlus      Icon = "M12 5V19M5 12H19"
	IconMinus     Icon = "M5 12H19"
	IconNext      Icon = "M9 5L16 12L9 19"
	IconBack      Icon = "M15 5L8 12L15 19"
	IconDown      Icon = "M6 9L12 16L18 9"
)

// Logo is the app's star.
var Logo = fyne.NewStaticResource("rangerbook.svg", resources.IconSVG)

type inkedIcon struct {
	icon  Icon
	color color.NRGBA
}

var inked = map[inkedIcon]fyne.Resource{}

// In is the icon drawn in one colour.
func (i Icon) In(c color.NRGBA) fyne.Resource {
	key := inkedIcon{i, c}
	if inked[key] == nil {
		inked[key] = svg(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="` + string(i) +
			`" fill="none" stroke="` + hex(c) + `" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"/></svg>`)
	}
	return inked[key]
}

// svg names a drawing after its content, since the toolkit caches pictures by name.
func svg(source string) fyne.Resource {
	content := []byte(source)
	return fyne.NewStaticResource(fmt.Sprintf("%08x.svg", crc32.ChecksumIEEE(content)), content)
}

// hex writes a colour for an SVG.
func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
