package paint

// BoxFlow hands out boxes side by side, starting a new line when one is full.
type BoxFlow struct {
	Box    Box
	Height float32
	x, y   float32
}

// Next is the place for something of the given width.
func (f *BoxFlow) Next(width float32) Box {
	width = min(width, f.Box.W)
	if f.x > 0 && f.x+width > f.Box.W {
		f.x, f.y = 0, f.y+f.Height+Tight
	}
	at := Box{X: f.Box.X + f.x, Y: f.Box.Y + f.y, W: width, H: f.Height}
	f.x += width + Tight
	return at
}

// Taken is the height used so far.
func (f *BoxFlow) Taken() float32 {
	if f.x == 0 {
		return 0
	}
	return f.y + f.Height
}
