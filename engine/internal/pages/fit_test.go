package pages

import "testing"

func TestATableFitsTheMemory(t *testing.T) {
	bytes, err := memory()
	if err != nil {
		t.Fatal(err)
	}
	if got := Fit(1 << 30); got < 64 || uint64(got)<<20 > bytes/2 || Fit(64) != 64 || Fit(0) != 1 {
		t.Errorf("%d MB of %d bytes; %d for 64, %d for 0", got, bytes, Fit(64), Fit(0))
	}
}
