package raster

import "image"

// Blur averages each pixel with the square within reach of it, by running
// totals: one down each column, and one along the row of those. Blurring with
// x/image/draw's scalers doubles the cost of the map.
func Blur(mask *image.Alpha, reach int) {
	width, height, side := mask.Rect.Dx(), mask.Rect.Dy(), 2*reach+1
	sharp, soft := mask.Pix, make([]uint8, len(mask.Pix))
	columns, weight := make([]int, width+side), 1<<24/(side*side)
	tally := func(y, sign int) {
		if y >= 0 && y < height {
			for x, cover := range sharp[y*width:][:width] {
				columns[reach+x] += sign * int(cover)
			}
		}
	}
	for y := range reach {
		tally(y, 1)
	}
	for y := range height {
		tally(y+reach, 1)
		total, row := 0, soft[y*width:][:width]
		for _, column := range columns[:side] {
			total += column
		}
		for x := range row {
			row[x] = uint8(total * weight >> 24)
			total += columns[x+side] - columns[x]
		}
		tally(y-reach, -1)
	}
	mask.Pix = soft
}
