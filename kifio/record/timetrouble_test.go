package record

import (
	"fmt"
	"testing"
	"time"

	"tsugiban/board"
)

func TestTimeTrouble(t *testing.T) {
	start := board.Even.Position()
	moves, _ := new(start).PlayUSI("7g7f", "3c3d", "2g2f", "8c8d")
	for control, want := range map[string]string{
		"10分+30秒": "map[3:true] true", "各１０分切れ負け": "map[3:true] true", "00:10+30": "map[3:true] true", "600+0+5": "map[3:true] true",
		"3分": "map[1:true 3:true] true", "1時間": "map[] true", "0分+10秒": "map[] false", "": "map[] false",
	} {
		r := New(start)
		r.SetHeaders([]Header{{"持ち時間", control}})
		for n := range r.Root().AppendLine(start, moves).Line() {
			n.SetTime(Time{Spent: time.Duration(10+260*(n.Ply()%2)) * time.Second})
		}
		if got := fmt.Sprint(r.TimeTrouble()); got != want {
			t.Errorf("%q: got %s", control, got)
		}
	}
}
