package study

import "tsugiban/kifio"

// size returns the record's size. An edit that may add something knows it;
// after any other the record is measured, once.
func (d *Document) size() kifio.Size {
	known := &d.history.firstSize
	if done := d.history.done; len(done) > 0 {
		known = &done[len(done)-1].size
	}
	if *known == nil {
		*known = new(kifio.SizeOf(d.record))
	}
	return **known
}

// performWithinLimits performs an edit that gives the record a new size, unless
// that passes a limit of a file.
func (d *Document) performWithinLimits(e edit, after kifio.Size) error {
	if err := d.size().CheckGrowth(after); err != nil {
		return err
	}
	e.size = &after
	d.perform(e)
	return nil
}

// tellRefusal reports the error, if any, of an edit that returns none. The
// watchers then show the record as it still is.
func (d *Document) tellRefusal(err error) {
	if err == nil {
		return
	}
	d.notify()
	if d.OnRefused != nil {
		d.OnRefused(err)
	}
}
