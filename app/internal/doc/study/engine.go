package study

// Engine returns the name of the engine whose scores and mistakes the user has
// chosen to see, or nil. The name is "" for scores that give none.
func (d *Document) Engine() *string { return d.engine }

// ChooseEngine changes Engine. It is no edit.
func (d *Document) ChooseEngine(name string) {
	d.engine = &name
	d.notify()
}
