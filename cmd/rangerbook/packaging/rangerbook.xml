<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
	<mime-type type="application/x-rangerbook">
		<comment>Rangerbook campaign or ranger</comment>
		<glob pattern="*.rangerbook"/>
	</mime-type>
</mime-info>
