package paint

import "rangerbook/ui/theme"

// BoxFlow hands out boxes side by side, starting a new line when one is full.
type BoxFlow struct {
	Room                 Box
	height, gap, lineGap float32
	x, y                 float32
}

// FlowOfBoxes is for things of one height, such as badges or keys.
func FlowOfBoxes(room Box, height float32) *BoxFlow {
	return &BoxFlow{Room: room, height: height, gap: Tight, lineGap: Tight}
}

// FlowOfWords is for short pieces of small text.
func FlowOfWords(room Box) *BoxFlow {
	return &BoxFlow{Room: room, height: theme.Small.LineHeight(), gap: Padding}
}

// Next is the place for something of the given width.
func (f *BoxFlow) Next(width float32) Box {
	if width = min(width, f.Room.W); f.x+width > f.Room.W {
		f.x, f.y = 0, f.y+f.height+f.lineGap
	}
	at := Box{f.Room.X + f.x, f.Room.Y + f.y, width, f.height}
	f.x += width + f.gap
	return at
}

// NextOf is the place for one of so many that share each line equally.
func (f *BoxFlow) NextOf(across int) Box {
	const rounding = 0.1 // or the last might not fit
	return f.Next((f.Room.W+f.gap)/float32(across) - f.gap - rounding)
}

// Drop moves what follows down, after something that ran over its box.
func (f *BoxFlow) Drop(by float32) { f.y += by }

// Taken is the height used so far.
func (f *BoxFlow) Taken() float32 {
	if f.x == 0 {
		return 0
	}
	return f.y + f.height
}
