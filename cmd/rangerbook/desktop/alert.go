package desktop

import "time"

// alertLasts is long enough to read in, and lets the process end where nobody is looking.
const alertLasts = 30 * time.Second

// Alert shows a message without OpenGL, for a program that is about to end. It returns once that has been dismissed, or has had its time.
func Alert(title, message string) {
	dismissed := make(chan struct{})
	go func() {
		defer close(dismissed)
		alert(title, message)
	}()
	select {
	case <-dismissed:
	case <-time.After(alertLasts):
	}
}
