//go:build !darwin && !(windows && release)

package desktop

// TakeFiles has nothing to do where an installer registers the type and files come as arguments.
func TakeFiles(func(path string)) []string { return nil }
