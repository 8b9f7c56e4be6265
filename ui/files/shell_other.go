//go:build !windows

package files

// openInShell declines where the toolkit's URL serves.
func openInShell(string) bool { return false }
