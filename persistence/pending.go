package persistence

import (
	"sync"
	"time"
)

// backupDelay runs from a change to its backup, unless the folder closes first.
const backupDelay = 15 * time.Minute

// pendingBackup makes one backup for any number of changes, in the background.
type pendingBackup struct {
	backUp func() error

	running sync.Mutex // held throughout a backup
	mutex   sync.Mutex // guards timer
	timer   *time.Timer
}

func (p *pendingBackup) schedule() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.timer == nil {
		p.timer = time.AfterFunc(backupDelay, func() {
			if p.finish() != nil {
				p.schedule() // Close reports a failure that lasts
			}
		})
	}
}

// finish makes the backup now, if one is owed.
func (p *pendingBackup) finish() error {
	p.running.Lock()
	defer p.running.Unlock()
	p.mutex.Lock()
	timer := p.timer
	p.timer = nil
	p.mutex.Unlock()
	if timer == nil {
		return nil
	}
	timer.Stop()
	return p.backUp()
}
