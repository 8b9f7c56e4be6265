package pdf

import "slices"

// A block is a strip of known height that is never divided.
type block struct {
	height float64
	draw   func(p *pen, x, y float64) // nil for a space
	keep   bool                       // stays with the next block
}

// A flow is blocks one under another. Pages and columns break between them.
type flow []block

func drawing(height float64, draw func(p *pen, x, y float64)) flow {
	return flow{{height: height, draw: draw}}
}

func space(height float64) flow { return flow{{height: height}} }

func join(flows ...flow) flow { return slices.Concat(flows...) }

// spaced joins the flows that have anything in them, with a space between.
func spaced(gap float64, flows ...flow) flow {
	var all flow
	for _, f := range flows {
		if len(all) > 0 && len(f) > 0 {
			all = append(all, block{height: gap})
		}
		all = append(all, f...)
	}
	return all
}

func (f flow) height() float64 {
	total := 0.0
	for _, b := range f {
		total += b.height
	}
	return total
}

func (f flow) draw(p *pen, x, y float64) {
	for _, b := range f {
		if b.draw != nil {
			b.draw(p, x, y)
		}
		y += b.height
	}
}

// leadingIn keeps the whole flow with whatever follows it.
func (f flow) leadingIn() flow {
	for i := range f {
		f[i].keep = true
	}
	return f
}

// together keeps a short flow in one piece, and a long one's opening.
func (f flow) together() flow {
	const mostBlocks = 6
	f[:max(0, min(len(f)-1, mostBlocks))].leadingIn()
	return f
}

// unbroken keeps a flow in one piece, unless it is so tall as to leave a large gap.
func (f flow) unbroken() flow {
	const tallest = 60
	if len(f) > 0 && f.height() <= tallest {
		f[:len(f)-1].leadingIn()
	}
	return f
}

func (f flow) indented(by float64) flow {
	return each(f, func(b block) block {
		if draw := b.draw; draw != nil {
			b.draw = func(p *pen, x, y float64) { draw(p, x+by, y) }
		}
		return b
	})
}

// marked adds a drawing, such as a bullet, at the top left corner of the flow.
func (f flow) marked(mark func(p *pen, x, y float64)) flow {
	return join(drawing(0, mark).leadingIn(), f)
}

// take splits off as much as fits the room and ends at a fair place, which may be nothing.
func (f flow) take(room float64) (head, rest flow) {
	const rounding = 1e-6
	end := 0
	for i, b := range f {
		if room -= b.height; room < -rounding {
			break
		}
		if !b.keep || i == len(f)-1 {
			end = i + 1
		}
	}
	return f.cut(end)
}

// takeSome is take for when no more room is to be had: it always makes progress.
func (f flow) takeSome(room float64) (head, rest flow) {
	if head, rest = f.take(room); len(head) > 0 || len(f) == 0 {
		return head, rest
	}
	end := 1
	for end < len(f) && f[:end+1].height() <= room {
		end++
	}
	return f.cut(end)
}

func (f flow) cut(at int) (head, rest flow) {
	head, rest = f[:at:at], f[at:]
	for len(rest) > 0 && rest[0].draw == nil {
		rest = rest[1:]
	}
	return head, rest
}

// beside sets flows side by side, each already indented to its place. They make
// one block, or several if they are too tall to be sure of fitting a page.
func beside(flows ...flow) flow {
	const tallest = 150
	var rows flow
	flows = slices.Clone(flows)
	for slices.ContainsFunc(flows, func(f flow) bool { return len(f) > 0 }) {
		heads := make([]flow, len(flows))
		for i := range flows {
			heads[i], flows[i] = flows[i].takeSome(tallest)
		}
		rows = append(rows, block{height: slices.Max(each(heads, flow.height)), draw: func(p *pen, x, y float64) {
			for _, head := range heads {
				head.draw(p, x, y)
			}
		}})
	}
	return rows
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
