//go:build release

package desktop

import (
	"os"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"

	"rangerbook/persistence"
	"rangerbook/resources"
)

// TakeFiles has double-clicked files come to this program, as arguments. The packaged exe has no
// installer, so it registers the type for this user, and again whenever it has been moved or replaced.
func TakeFiles(func(path string)) []string {
	if exe, err := os.Executable(); err == nil {
		registerType(exe)
	}
	return nil
}

func registerType(exe string) {
	const class = resources.AppName + ".Export"
	changed := false
	for key, value := range map[string]string{
		persistence.Extension:         class,
		class:                         resources.AppName + " campaign or ranger",
		class + `\DefaultIcon`:        exe + ",0",
		class + `\shell\open\command`: `"` + exe + `" "%1"`,
	} {
		changed = register(key, value) || changed
	}
	if changed {
		const associationsChanged = 0x08000000
		_, _, _ = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify").Call(associationsChanged, 0, 0, 0)
	}
}

// register reports whether it changed anything. Where policy forbids it, Open with still works.
func register(path, value string) bool {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, `Software\Classes\`+path, registry.QUERY_VALUE|registry.SET_VALUE)
	if err != nil {
		return false
	}
	defer key.Close()
	was, _, _ := key.GetStringValue("")
	return was != value && key.SetStringValue("", value) == nil
}
