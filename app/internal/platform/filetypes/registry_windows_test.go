package filetypes

import (
	"crypto/rand"
	"errors"
	"testing"

	"golang.org/x/sys/windows/registry"
)

// scratchClasses returns a key that Explorer does not read.
func scratchClasses(t *testing.T) classes {
	const parent classes = "Software"
	name := "TsugibanTest-" + rand.Text()
	t.Cleanup(func() { must(t, parent.removeTree(name)) })
	return classes(parent.path(name))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (c classes) offers(extension string) bool {
	k, err := registry.OpenKey(registry.CURRENT_USER, c.path(extension+openWith), registry.QUERY_VALUE)
	if err != nil {
		return false
	}
	_, _, err = k.GetStringValue(recordType)
	return errors.Join(err, k.Close()) == nil
}

func TestRegisterFollowsTheProgram(t *testing.T) {
	c := scratchClasses(t)
	must(t, c.register(`C:\old\Tsugiban.exe`, "Shogi record"))
	must(t, c.register(`C:\将棋 の道具\Tsugiban.exe`, "将棋の棋譜"))
	for _, extension := range Extensions {
		kind := c.get(extension, "")
		if got := c.get(kind+`\shell\open\command`, ""); got != `"C:\将棋 の道具\Tsugiban.exe" "%1"` {
			t.Errorf("%s opens with %s", extension, got)
		}
		if got := c.get(kind, ""); got != "将棋の棋譜" || !c.offers(extension) {
			t.Errorf("%s is called %q; offered: %v", extension, got, c.offers(extension))
		}
	}
}

func TestUnregisterLeavesOtherProgramsTheirTypes(t *testing.T) {
	c := scratchClasses(t)
	must(t, c.unregister())
	must(t, c.set(".kif", "", "Earlier.Record"))
	for range 2 {
		must(t, c.register(`C:\Tsugiban.exe`, "Shogi record"))
	}
	must(t, c.set(".csa", "", "Later.Record"))
	must(t, c.unregister())

	want := map[string]string{".kif": "Earlier.Record", ".csa": "Later.Record"}
	for _, extension := range Extensions {
		if got := c.get(extension, ""); got != want[extension] || c.offers(extension) {
			t.Errorf("%s is %q, want %q; offered: %v", extension, got, want[extension], c.offers(extension))
		}
	}
	if _, err := registry.OpenKey(registry.CURRENT_USER, c.path(recordType), registry.READ); !errors.Is(err, registry.ErrNotExist) {
		t.Errorf("the type is still there: %v", err)
	}
}
