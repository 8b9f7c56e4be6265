package campaigns

import (
	"strings"

	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// ShowNotice tells how the campaigns came through a rescue, unless it has told that already.
func (m *Manager) ShowNotice() {
	notice := m.folder.Notice()
	if notice == "" || notice == m.noticed {
		return
	}
	m.noticed = notice
	cause, findings, _ := strings.Cut(notice, "\n")
	content := paint.Column()
	for finding := range strings.Lines(findings) {
		content.Add(widgets.NewPanel(widgets.Body(strings.TrimSpace(finding))))
	}
	dialog := widgets.NewDialog(m.host.Window(), "About your campaigns", 620, widgets.Body(cause), content)
	dialog.AddAtLeft(widgets.NewButton("See the backups", m.Backups))
	dialog.OnClosed(func() { m.report(m.folder.DismissNotice()) })
	dialog.Open()
}
