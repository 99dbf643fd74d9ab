package filedialog

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestMain makes the test program a helper whose dialog acts on the request's title.
func TestMain(m *testing.M) {
	serveIfHelper(func(r Request, several bool) ([]string, error) {
		switch r.Title {
		case "cancel":
			return nil, nil
		case "fail":
			return nil, errors.New("no display")
		case "wait":
			time.Sleep(time.Minute)
		}
		if !several {
			return []string{r.Folder}, nil
		}
		return append([]string{r.Folder, r.Name}, r.Filters[0].patterns()...), nil
	})
	os.Exit(m.Run())
}

func TestAnyNameSurvivesTheHelper(t *testing.T) {
	r := Request{Folder: "/\x8a\xfb\x95\x88/棋譜", Name: "two\nlines \xff.kif\n", Filters: []Filter{{"Records", []string{"kif", "csa"}}}}
	for several, want := range map[bool][]string{false: {r.Folder}, true: {r.Folder, r.Name, "*.kif", "*.csa"}} {
		if got, err := showInHelper(t.Context(), r, several); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestCancellingGivesNoPaths(t *testing.T) {
	if got, err := showInHelper(t.Context(), Request{Title: "cancel"}, true); got != nil || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAFailedHelperGivesItsReason(t *testing.T) {
	if _, err := showInHelper(t.Context(), Request{Title: "fail"}, true); err == nil || !strings.Contains(err.Error(), "no display") {
		t.Errorf("got %v", err)
	}
}

func TestTheHelperEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if got, err := showInHelper(ctx, Request{Title: "wait"}, false); got != nil || err == nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAllFilesIncludesThoseWithoutAnExtension(t *testing.T) {
	if got := (Filter{"All", []string{"*"}}).patterns(); !slices.Equal(got, []string{"*"}) {
		t.Errorf("got %q", got)
	}
}
