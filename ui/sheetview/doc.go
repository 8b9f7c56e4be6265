// Package sheetview holds a widget for each view model of core/sheet.
package sheetview
