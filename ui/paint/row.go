package paint

import (
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/ui/theme"
)

// Row sets objects side by side, centred on its height, each as wide as it
// would like. Objects marked Grow take what is left. If room is short, the
// widest give way.
func Row(objects ...fyne.CanvasObject) *fyne.Container {
	arrange := func(objects []fyne.CanvasObject, size fyne.Size, place bool) (total fyne.Size) {
		var widths []float32
		if place {
			widths = rowWidths(objects, size.Width)
		}
		x := float32(0)
		for i, o := range objects {
			if place {
				height := minSizeAt(o, widths[i], true).Height
				Box{x, max(0, size.Height-height) / 2, widths[i], height}.Place(o)
				x += widths[i] + Gap
			}
			need := o.MinSize()
			total = fyne.NewSize(total.Width+need.Width+Gap, max(total.Height, need.Height))
		}
		total.Width = max(0, total.Width-Gap)
		return total
	}
	return container.New(&arrangement{arrange: arrange, wanted: sideBySide(Gap)}, objects...)
}

func sideBySide(gap float32) func([]fyne.CanvasObject) float32 {
	return func(objects []fyne.CanvasObject) (width float32) {
		for _, o := range objects {
			width += Round(wantedWidth(o)) + gap
		}
		return max(0, width-gap)
	}
}

func rowWidths(objects []fyne.CanvasObject, room float32) []float32 {
	least, wanted := make([]float32, len(objects)), make([]float32, len(objects))
	for i, o := range objects {
		least[i] = o.MinSize().Width
		if _, grows := o.(*grown); !grows {
			wanted[i] = wantedWidth(o)
		}
	}
	widths := make([]float32, len(objects))
	capAt := func(limit float32) (spare float32) {
		spare = room + Gap
		for i := range widths {
			widths[i] = max(least[i], min(wanted[i], limit))
			spare -= widths[i] + Gap
		}
		return spare
	}
	if spare := capAt(room); spare >= 0 {
		shareSpare(objects, widths, spare)
	} else {
		tooWide := sort.Search(int(room), func(limit int) bool { return capAt(float32(limit)) < 0 })
		capAt(float32(tooWide - 1))
	}
	return widths
}

// Flow sets objects side by side and starts a new line when one is full.
func Flow(objects ...fyne.CanvasObject) *fyne.Container {
	const gap = 6
	width := func(o fyne.CanvasObject, _ int, room float32) float32 { return min(Round(wantedWidth(o)), room) }
	return container.New(&arrangement{arrange: inLines(gap, width, false), wanted: sideBySide(gap)}, objects...)
}

// Grid sets objects in as many equal columns of at least minWidth as fit. The
// objects in a line are all as tall as its tallest.
func Grid(minWidth float32, objects ...fyne.CanvasObject) *fyne.Container {
	return grid(minWidth, GridGap, false, objects)
}

// GridGap is between the columns of a Grid.
const GridGap = 10

// DenseGrid is a Grid with a Tight gap, for many small cards.
func DenseGrid(minWidth float32, objects ...fyne.CanvasObject) *fyne.Container {
	return grid(minWidth, Tight, false, objects)
}

// Columns is a Grid that spreads few objects over its whole width.
func Columns(minWidth float32, objects ...fyne.CanvasObject) *fyne.Container {
	return grid(minWidth, GridGap, true, objects)
}

func grid(minWidth, gap float32, spread bool, objects []fyne.CanvasObject) *fyne.Container {
	width := func(_ fyne.CanvasObject, count int, room float32) float32 {
		columns := max(1, int((room+gap)/(theme.Scaled(minWidth)+gap)))
		if spread {
			// Four that would sit three and one sit two and two.
			lines := (count + columns - 1) / columns
			columns = (count + lines - 1) / lines
		}
		return (room+gap)/float32(columns) - gap
	}
	return container.New(&arrangement{arrange: inLines(gap, width, true), wanted: sideBySide(gap)}, objects...)
}

type widthIn func(o fyne.CanvasObject, count int, room float32) float32

func inLines(gap float32, widthOf widthIn, stretch bool) func([]fyne.CanvasObject, fyne.Size, bool) fyne.Size {
	return func(objects []fyne.CanvasObject, size fyne.Size, place bool) (total fyne.Size) {
		for rest := objects; len(rest) > 0; {
			var line []Box
			var x, tallest float32
			for _, o := range rest {
				width := widthOf(o, len(objects), size.Width)
				if x > 0 && x+width > size.Width+Slack {
					break
				}
				need := minSizeAt(o, width, place)
				line = append(line, Box{x, total.Height, width, need.Height})
				x, tallest, total.Width = x+width+gap, max(tallest, need.Height), max(total.Width, need.Width)
			}
			if place {
				placeLine(rest, line, tallest, stretch)
			}
			rest, total.Height = rest[len(line):], total.Height+tallest+gap
		}
		total.Height = max(0, total.Height-gap)
		return total
	}
}

func placeLine(objects []fyne.CanvasObject, line []Box, height float32, stretch bool) {
	for i, box := range line {
		if stretch {
			box.H = height
		}
		box.Y += (height - box.H) / 2
		box.Place(objects[i])
	}
}

// Sides sets two panes side by side at full height. The right one takes its
// part of the width, from 0 to 1, but no less than minRight.
func Sides(left, right fyne.CanvasObject, part, minRight float32) *fyne.Container {
	return Split(left, right, func(room float32) float32 { return max(room*part, theme.Scaled(minRight)) })
}

// Split is Sides with its own rule for the right pane's width.
func Split(left, right fyne.CanvasObject, rightWidth func(room float32) float32) *fyne.Container {
	arrange := func(objects []fyne.CanvasObject, size fyne.Size, place bool) (total fyne.Size) {
		boxes := []Box{{W: size.Width, H: size.Height}, {}}
		if len(objects) == 2 {
			width := Round(min(rightWidth(size.Width), size.Width-left.MinSize().Width-Wide))
			boxes[0].W, boxes[1] = size.Width-width-Wide, Box{size.Width - width, 0, width, size.Height}
			total.Width = Wide
		}
		for i, o := range objects {
			if place {
				boxes[i].Place(o)
			}
			need := o.MinSize()
			total = fyne.NewSize(total.Width+need.Width, max(total.Height, need.Height))
		}
		return total
	}
	return container.New(&arrangement{arrange: arrange, wanted: sideBySide(Wide)}, left, right)
}

// Narrow keeps an object to a readable width, in the middle of its room.
func Narrow(maxWidth float32, object fyne.CanvasObject) *fyne.Container {
	arrange := func(_ []fyne.CanvasObject, size fyne.Size, place bool) fyne.Size {
		if width := min(size.Width, theme.Scaled(maxWidth)); place {
			Box{(size.Width - width) / 2, 0, width, size.Height}.Place(object)
		}
		return object.MinSize()
	}
	wanted := func([]fyne.CanvasObject) float32 { return theme.Scaled(maxWidth) }
	return container.New(&arrangement{arrange: arrange, wanted: wanted}, object)
}

// Lanes sets objects in equal columns, each stacked by itself a Tight gap apart,
// so that an object which grows moves only those under it.
func Lanes(count func(width float32) int, laneOf func(object, count int) int) *fyne.Container {
	arrange := func(objects []fyne.CanvasObject, size fyne.Size, place bool) (total fyne.Size) {
		ends := make([]float32, max(1, count(size.Width)))
		width := (size.Width+Tight)/float32(len(ends)) - Tight
		for i, o := range objects {
			lane, need := laneOf(i, len(ends)), minSizeAt(o, width, place)
			if place {
				Box{float32(lane) * (width + Tight), ends[lane], width, need.Height}.Place(o)
			}
			total = total.Max(fyne.NewSize(need.Width, ends[lane]+need.Height))
			ends[lane] += Round(need.Height) + Tight
		}
		return total
	}
	return container.New(&arrangement{arrange: arrange, wanted: sideBySide(Tight)})
}
