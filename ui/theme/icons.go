package theme

import (
	"fmt"
	"hash/crc32"
	"image/color"

	"fyne.io/fyne/v2"

	"rangerbook/resources"
	"rangerbook/ui/livery"
)

// Icon is an SVG path on a 24 by 24 grid, drawn as an outline.
type Icon string

// The icons.
const (
	IconCamp      Icon = "M2 20H22M4 20L13.5 3.5M20 20L10.5 3.5M9 20L12 14L15 20"
	IconCompany   Icon = livery.Company
	IconMissions  Icon = livery.Missions
	IconDie       Icon = livery.Die
	IconAfter     Icon = livery.After
	IconJournal   Icon = livery.Journal
	IconBook      Icon = livery.Book
	IconSearch    Icon = "M4 10C4 2 16 2 16 10C16 18 4 18 4 10M14.5 14.5L21 21"
	IconSwords    Icon = livery.Swords
	IconUndo      Icon = livery.Undo
	IconRedo      Icon = "M15 4L20 9L15 14M20 9H10C2 9 2 20 10 20H15"
	IconPrint     Icon = "M7 8V3H17V8M7 17H3V8H21V17H17M7 13H17V21H7Z"
	IconSettings  Icon = livery.Settings
	IconPhone     Icon = "M8 2H16C17 2 18 3 18 4V20C18 21 17 22 16 22H8C7 22 6 21 6 20V4C6 3 7 2 8 2ZM10.5 18.5H13.5"
	IconMenu      Icon = livery.Menu
	IconImport    Icon = "M12 3V15M7 10L12 15L17 10M4 16V21H20V16"
	IconStar      Icon = livery.Star
	IconCard      Icon = livery.Card
	IconHourglass Icon = livery.Hourglass
	IconGrave     Icon = "M3 21H21M6 21V9C6 1 18 1 18 9V21M12 8V16M9 11H15"
	IconCamera    Icon = "M3 7H7.5L9 4H15L16.5 7H21V20H3ZM8 13.2C8 8 16 8 16 13.2C16 18.4 8 18.4 8 13.2"
	IconFolder    Icon = "M3 5H9.5L11.5 8H21V19H3Z"
	IconPencil    Icon = livery.Pencil
	IconLock      Icon = livery.Lock
	IconWarning   Icon = livery.Warning
	IconCheck     Icon = livery.Check
	IconClose     Icon = livery.Close
	IconPlus      Icon = livery.Plus
	IconMinus     Icon = livery.Minus
	IconNext      Icon = livery.Next
	IconBack      Icon = "M15 5L8 12L15 19"
	IconDown      Icon = livery.Down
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
			`" fill="none" stroke="` + livery.Hex(c) + `" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"/></svg>`)
	}
	return inked[key]
}

// svg names a drawing after its content, since the toolkit caches pictures by name.
func svg(source string) fyne.Resource {
	content := []byte(source)
	return fyne.NewStaticResource(fmt.Sprintf("%08x.svg", crc32.ChecksumIEEE(content)), content)
}
