package app

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/command"
	"tsugiban/kifio/record"
)

func TestAFileIsMergedWholeOrNotAtAll(t *testing.T) {
	r := newRig(t)
	r.play("76歩", "84歩")
	doc := r.doc()
	r.write("damaged.kif", game+"3 ５五角打\n")
	r.answers <- "damaged.kif"
	r.menu("menu.merge_file")
	if why := r.answer("could not be merged", "OK"); !strings.Contains(why, "Line 4") || len(doc.Node().Siblings()) != 1 {
		t.Fatalf("told %q, with %d moves", why, len(doc.Node().Siblings()))
	}
	r.write("game.kif", game)
	r.answers <- "game.kif"
	r.menu("menu.merge_file")
	r.until("the merge", func() bool { return strings.HasPrefix(r.message().Text, "Merged 1 new move.") })

	fyne.CurrentApp().Clipboard().SetContent("▲７六歩△３四歩▲２六歩△４四歩")
	r.menu("menu.merge_clipboard")
	r.until("the pasted game", func() bool { return doc.Node().Move().String() == "2g2f" })
}

func TestMarkDeclareAndResign(t *testing.T) {
	r := newRig(t)
	r.play("76歩")
	r.menus.typedRune('？')
	if r.doc().Node().Annotation().Mark != "?" {
		t.Errorf("the comment is %q", r.doc().Node().Comment())
	}
	end := func(ending string) {
		endings := r.command("menu.ending").Children
		r.menus.run(endings[slices.IndexFunc(endings, func(c command.Command) bool { return strings.HasPrefix(c.Text(), ending) })])
	}
	end("入玉勝ち")
	if !strings.Contains(r.message().Text, "the king is not in the far three ranks") {
		t.Errorf("told %q", r.message().Text)
	}
	end("投了")
	if r.doc().Node().Ending() != record.Resigned || !strings.Contains(r.message().Text, "resigns") {
		t.Errorf("told %q", r.message().Text)
	}
}
