package geom

// Axis is a chart's scale, from zero to a round number.
type Axis struct{ Step, End int }

// NewAxis reaches most in no more than so many round steps.
func NewAxis(most, steps int) Axis {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if step*steps >= most {
				return Axis{step, max(1, (most+step-1)/step) * step}
			}
		}
	}
}
