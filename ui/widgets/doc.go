// Package widgets holds the controls and dialogs that screens are made of. They
// take values and emit callbacks. A Set method never fires a callback and costs
// almost nothing if the value is the same, so a screen can set everything on refresh.
package widgets
