// Package widgets holds the parts that screens are made of. They take values
// and emit callbacks. A Set method never fires a callback and costs almost
// nothing if the value is the same, so a screen can set everything on refresh.
//
// Most parts are one widget drawn with a Pen, however much they show. Their
// height follows from their width, so arrange them with this package's
// layouts, and no text can widen the window.
package widgets
