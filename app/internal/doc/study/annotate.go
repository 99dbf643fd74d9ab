package study

import "tsugiban/kifio/record"

// ToggleMark gives the move at the cursor a mark, or takes that mark off.
func (d *Document) ToggleMark(mark record.Mark) {
	d.annotate(func(a *record.Annotation) {
		if a.Mark == mark {
			mark = ""
		}
		a.Mark = mark
	})
}

// ToggleShape draws a shape at the cursor, or rubs it out if it is there.
func (d *Document) ToggleShape(s record.Shape) {
	d.annotate(func(a *record.Annotation) { a.ToggleShape(s) })
}

// ClearShapes rubs out all shapes at the cursor.
func (d *Document) ClearShapes() { d.annotate(func(a *record.Annotation) { a.Shapes = nil }) }

// annotate changes the comment at the cursor, as an edit that no typing joins.
func (d *Document) annotate(change func(*record.Annotation)) {
	a := d.Node().Annotation()
	before := a.Comment()
	change(&a)
	if a.Comment() != before {
		d.history.seal()
		d.SetComment(a.Comment())
		d.history.seal()
	}
}
