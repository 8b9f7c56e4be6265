// Package paint draws a widget with a Pen, however much it shows, and lays
// widgets out so that their height follows from their width. No text can then
// widen the window. docs/drawing.md is the guide.
package paint
