package persistence

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"rangerbook/persistence/backup"
)

const crashLog = "crash.log"

func openCrashLog(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	return os.OpenFile(filepath.Join(dir, crashLog), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
}

// WatchForCrashes has the runtime log what nothing can recover from, such as a
// panic on another goroutine. Without a writable folder there is no log.
// The log is held open until stop is called.
func WatchForCrashes(dir string) (stop func()) {
	if log, err := openCrashLog(dir); err == nil {
		defer log.Close()
		_ = debug.SetCrashOutput(log, debug.CrashOptions{})
	}
	return func() { _ = debug.SetCrashOutput(nil, debug.CrashOptions{}) }
}

// LogPanic records a recovered panic, and returns the error to show for it.
// Call it from the deferred function, while the stack still shows the fault.
func LogPanic(dir string, value any) error {
	const apology = "Rangerbook stopped because of a fault of its own. Every step shown as done is saved"
	log, err := openCrashLog(dir)
	if err == nil {
		defer log.Close()
		_, err = fmt.Fprintf(log, "%s panic: %v\n\n%s\n", backup.Stamp(time.Now()), value, debug.Stack())
	}
	if err != nil {
		return fmt.Errorf("%s. The fault: %v", apology, value)
	}
	return fmt.Errorf("%s. The details are in %s", apology, log.Name())
}

// LastCrash tells of a crash since it was last asked, and is otherwise empty.
func (f *Folder) LastCrash() string {
	const key = "crash-seen"
	path := filepath.Join(f.dir, crashLog)
	log, err := os.Stat(path)
	if err != nil || log.Size() == 0 {
		return ""
	}
	seen := fmt.Sprint(log.Size(), log.ModTime().Unix())
	if f.Shelf.Setting(key) == seen {
		return ""
	}
	_ = f.Shelf.SetSetting(key, seen) // at worst the player is told twice
	return "Rangerbook stopped unexpectedly last time. Every step shown as done was saved. The details are in " + path + "."
}
