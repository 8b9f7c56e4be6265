package livery

// Each icon is an SVG path on a 24 by 24 grid, drawn as an outline.
const (
	Company   = "M12 3L20 6V12C20 16.5 16.5 19.8 12 21.5C7.5 19.8 4 16.5 4 12V6ZM8 14L12 9L16 14"
	Missions  = "M3 6L9 4L15 6L21 4V18L15 20L9 18L3 20ZM9 4V18M15 6V20"
	Die       = "M12 2L21 7V17L12 22L3 17V7ZM12 7L17 16H7ZM12 2V7M21 17L17 16M3 17L7 16M3 7L12 7L21 7"
	After     = "M3 20V10C3 7 5 5 8 5H16C19 5 21 7 21 10V20ZM3 12H10M14 12H21M10 10H14V15H10Z"
	Journal   = "M4 21C7 13 11 8 15 7M7 16C5 9 12 3 21 3C20 11 15 17 7 16"
	Book      = "M12 6C10 4.5 6 4 3 5V19C6 18 10 18.5 12 20C14 18.5 18 18 21 19V5C18 4 14 4.5 12 6V20"
	Swords    = "M4 4L19 19M20 4L5 19M14 19L19 14M5 14L10 19"
	Undo      = "M9 4L4 9L9 14M4 9H14C22 9 22 20 14 20H9"
	Settings  = "M3 6H21M3 12H21M3 18H21M8 3.5V8.5M16 9.5V14.5M10 15.5V20.5"
	Menu      = "M4 6H20M4 12H20M4 18H20"
	Star      = "M12 2L14.5 9.5L22 12L14.5 14.5L12 22L9.5 14.5L2 12L9.5 9.5Z"
	Card      = "M5 3H19V21H5ZM12 8L15 12L12 16L9 12Z"
	Hourglass = "M5 3H19M5 21H19M7 3C7 13 17 11 17 21M17 3C17 13 7 11 7 21"
	Pencil    = "M4 20L5 15L16 4L20 8L9 19ZM13 7L17 11"
	Lock      = "M5 11H19V21H5ZM8 11V8C8 2 16 2 16 8V11"
	Warning   = "M12 3L22 20H2ZM12 9V14M12 16.8V17.2"
	Check     = "M4 13L9.5 18L20 6"
	Close     = "M6 6L18 18M18 6L6 18"
	Plus      = "M12 5V19M5 12H19"
	Minus     = "M5 12H19"
	Next      = "M9 5L16 12L9 19"
	Down      = "M6 9L12 16L18 9"
)

// Icons has them by the names that the phones' pages use.
var Icons = map[string]string{
	"company": Company, "missions": Missions, "die": Die, "after": After, "journal": Journal, "book": Book,
	"swords": Swords, "undo": Undo, "settings": Settings, "menu": Menu, "star": Star, "card": Card,
	"hourglass": Hourglass, "pencil": Pencil, "lock": Lock, "warning": Warning, "check": Check, "close": Close,
	"plus": Plus, "next": Next, "down": Down,
}
