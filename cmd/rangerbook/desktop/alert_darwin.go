package desktop

import (
	"fmt"
	"os/exec"
)

func alert(title, message string) {
	show := fmt.Sprintf("display alert (item 1 of argv) message (item 2 of argv) as critical giving up after %.0f", alertLasts.Seconds())
	_ = exec.Command("osascript", "-e", "on run argv", "-e", show, "-e", "end run", title, message).Run()
}
