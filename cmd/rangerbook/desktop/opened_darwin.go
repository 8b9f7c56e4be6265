package desktop

/*
#cgo LDFLAGS: -framework Cocoa
void listenToFinder(void);
*/
import "C"

// The Finder names a file in an event, where other systems give an argument. The first
// comes while the window is being made, so it waits. All of this is on the main thread.
var (
	waiting []string
	opened  = func(path string) { waiting = append(waiting, path) }
)

func init() { C.listenToFinder() }

//export finderOpened
func finderOpened(path *C.char) { opened(C.GoString(path)) }

// TakeFiles has double-clicked files come to this program, and gives those that have come already.
func TakeFiles(open func(path string)) []string {
	opened = open
	return waiting
}
