package filedialog

import (
	"reflect"
	"testing"
)

func TestRequestsForCocoa(t *testing.T) {
	kif, all := Filter{"KIF", []string{"kif"}}, Filter{"All", []string{"*"}}
	for _, c := range []struct{ request, want Request }{
		{Request{Filters: []Filter{kif, all}}, Request{}},
		{Request{Filters: []Filter{kif}}, Request{Filters: []Filter{kif}}},
		{Request{Save: true, Name: "a.kif", Filters: []Filter{kif}}, Request{Save: true, Name: "a.kif"}},
		{Request{Folder: "/My Games/棋譜 #1?%"}, Request{Folder: "file:///My%20Games/%E6%A3%8B%E8%AD%9C%20%231%3F%25"}},
	} {
		if got := c.request.forCocoa(); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%+v: got %+v", c.request, got)
		}
	}
}
