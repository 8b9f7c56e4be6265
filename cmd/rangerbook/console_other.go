//go:build !windows

package main

// attachConsole has nothing to do where every program keeps its terminal.
func attachConsole() {}
