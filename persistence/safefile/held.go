package safefile

import (
	"errors"
	"os"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// ErrHeld is why Windows would not replace a file in a folder that can be written to.
var ErrHeld = errors.New("another program has it open, or it is marked read-only; close it there, or choose another name")

// Windows' own numbers for failures, which Go does not match with those of Unix.
const (
	accessDenied     syscall.Errno = 5
	WriteProtect     syscall.Errno = 19
	sharingViolation syscall.Errno = 32
	HandleDiskFull   syscall.Errno = 39
	DiskFull         syscall.Errno = 112
)

// IsWindowsError reports that this is Windows, and that err is one of some of its failures.
func IsWindowsError(err error, codes ...syscall.Errno) bool {
	code, ok := errors.AsType[syscall.Errno](err)
	return ok && runtime.GOOS == "windows" && slices.Contains(codes, code)
}

// rename outwaits a virus scanner, which holds each new file for a moment.
func rename(from, to string) error {
	for wait := 5 * time.Millisecond; wait < 100*time.Millisecond; wait *= 2 {
		if err := os.Rename(from, to); !IsWindowsError(err, accessDenied, sharingViolation) {
			return err
		}
		time.Sleep(wait)
	}
	return ErrHeld
}
