package app

import (
	"os"
	"strings"
	"testing"
)

func openedRig(t *testing.T) *rig {
	r := newRig(t)
	r.OpenFiles([]string{r.write("a.kif", game)})
	r.awaitTitle("a.kif")
	return r
}

func TestAChangedFileIsReadAgain(t *testing.T) {
	for name, notice := range map[string]func(*rig){
		"on Open":      func(r *rig) { r.OpenFiles([]string{r.path("a.kif")}) },
		"on returning": (*rig).checkFile,
	} {
		r := openedRig(t)
		r.doc().Step(1)
		r.write("a.kif", game+"3 ２六歩(27)\n")
		notice(r)
		r.until(name, func() bool { return len(r.doc().Line()) == 4 })
		if len(r.tabs) != 1 || r.doc().Node().Ply() != 1 || r.current.modified() || !strings.Contains(r.Notices.Text(), "read again") {
			t.Errorf("%s: %d tabs at move %d; %s", name, len(r.tabs), r.doc().Node().Ply(), r.Notices.Text())
		}
	}
}

func TestUnsavedWorkIsNotReloadedUnasked(t *testing.T) {
	r := openedRig(t)
	r.play("26歩")
	mine := r.current
	r.write("a.kif", game+"*theirs\n")
	r.checkFile()
	r.until("the notice", func() bool { return strings.Contains(r.Notices.Text(), "keeps your version") })
	r.OpenFiles([]string{r.path("a.kif")})
	r.answer("changed by another program", "Keep my version")
	if r.current != mine {
		t.Fatal("the work is gone")
	}
	r.OpenFiles([]string{r.path("a.kif")})
	r.answer("changed by another program", "Read the file again")
	if r.doc().Record().Root().Last().Comment() != "theirs" || r.current.modified() {
		t.Error("the tab is stale")
	}
}

func TestTheOnlyCopyIsNotClosedUnasked(t *testing.T) {
	for name, spoil := range map[string]func(*rig){
		"deleted": func(r *rig) { _ = os.Remove(r.path("a.kif")) },
		"emptied": func(r *rig) { r.write("a.kif", "") },
	} {
		for _, end := range []func(*rig){(*rig).quit, func(r *rig) { r.closeTab(r.current) }} {
			r := openedRig(t)
			spoil(r)
			end(r)
			if text := r.answer("Save the changes to a.kif?", "Cancel"); !strings.Contains(text, "changed or removed") || r.closed {
				t.Errorf("%s: %s", name, text)
			}
		}
	}
}

func TestAPSNFileOpensAsACopy(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("a.psn", "[Sente \"A\"]\n1.P7g-7f\n")})
	r.awaitTitle("● a (copy)")
	if r.current.path() != "" || len(r.doc().Line()) != 2 {
		t.Errorf("the tab saves to %q", r.current.path())
	}
}
