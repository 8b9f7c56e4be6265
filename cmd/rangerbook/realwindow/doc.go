// Package realwindow runs the built program on a virtual X display, as a player
// would: the main jobs, that every screen repaints, the ways out, the speed
// benchmarks and the manual's screenshots. It needs Linux with Xvfb and xdotool.
package realwindow
