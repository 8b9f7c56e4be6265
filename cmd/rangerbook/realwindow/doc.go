// Package realwindow runs the built program on a virtual X display, as a player
// would: one test from first start to a printed sheet, the speed benchmarks, and
// the manual's screenshots. It needs Linux with Xvfb and xdotool.
package realwindow
