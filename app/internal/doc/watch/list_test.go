package watch

import "testing"

func TestAWatcherLeavesEvenDuringANotification(t *testing.T) {
	var l List[func()]
	var heard string
	var removeB func()
	l.Add(func() { heard += "a"; removeB() })
	removeB = l.Add(func() { heard += "b" })
	removeC := l.Add(func() { heard += "c" })
	Notify(&l)
	removeC()
	Notify(&l)
	if heard != "aca" {
		t.Errorf("heard %q", heard)
	}
}
