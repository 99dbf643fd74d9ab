package app

import (
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/screen/batch"
	"tsugiban/app/internal/screen/editor"
	"tsugiban/app/internal/screen/guide"
	libraryscreen "tsugiban/app/internal/screen/library"
	"tsugiban/app/internal/screen/practice"
	studyscreen "tsugiban/app/internal/screen/study"
	variantscreen "tsugiban/app/internal/screen/variant"
)

// screenKinds lists what can fill a tab, in the order of its commands.
var screenKinds = []screen.Kind{
	studyscreen.Kind,
	editor.Kind,
	variantscreen.Kind,
	practice.Kind,
	libraryscreen.Kind,
	batch.Kind,
	guide.Kind,
}
