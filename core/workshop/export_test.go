package workshop

// Unchecked is Page with no faults on it, for the tests that ask for thousands.
func (d *Draft) Unchecked() *Page {
	d.faults, d.checked = nil, true
	defer func() { d.checked = false }()
	return d.Page()
}
