// Package slice has the walks over a list that the standard library lacks.
package slice

import (
	"cmp"
	"slices"
)

// Map makes something of each value. No values give nil.
func Map[T, U any](values []T, of func(T) U) []U {
	all := slices.Grow([]U(nil), len(values))
	for _, value := range values {
		all = append(all, of(value))
	}
	return all
}

// Filter is a copy with only the values to keep.
func Filter[T any](values []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), func(value T) bool { return !keep(value) })
}

// Find is the first value that fits, or the zero value.
func Find[T any](values []T, fits func(T) bool) (found T) {
	if i := slices.IndexFunc(values, fits); i >= 0 {
		return values[i]
	}
	return found
}

// FindPointer points into the list at the first value that fits, or is nil.
func FindPointer[T any](values []T, fits func(*T) bool) *T {
	for i := range values {
		if fits(&values[i]) {
			return &values[i]
		}
	}
	return nil
}

// Count is how often a value occurs.
func Count[T comparable](values []T, value T) int {
	return CountFunc(values, func(other T) bool { return other == value })
}

// CountFunc is how many values fit.
func CountFunc[T any](values []T, fits func(T) bool) (n int) {
	for _, value := range values {
		if fits(value) {
			n++
		}
	}
	return n
}

// Without is a copy in which a value does not occur.
func Without[T comparable](values []T, value T) []T {
	return Filter(values, func(other T) bool { return other != value })
}

// WithoutOne leaves out the first occurrence of a value, and does not change the list that it is given.
func WithoutOne[T comparable](values []T, value T) []T {
	if i := slices.Index(values, value); i >= 0 {
		return slices.Concat(values[:i], values[i+1:])
	}
	return values
}

// RemoveAt deletes in place. An emptied list becomes nil, which a pack's file leaves out.
func RemoveAt[T any](values *[]T, i int) {
	if *values = slices.Delete(*values, i, i+1); len(*values) == 0 {
		*values = nil
	}
}

// AppendNew appends those values that are not there already.
func AppendNew[T comparable](values []T, more ...T) []T {
	for _, value := range more {
		if !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

// Distinct has each value once, in the order in which they first occur.
func Distinct[T comparable](values []T) []T { return AppendNew(nil, values...) }

// SortedSet has each value once, in ascending order.
func SortedSet[T cmp.Ordered](values []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(values)))
}
