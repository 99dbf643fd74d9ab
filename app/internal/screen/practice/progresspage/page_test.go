package progresspage

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/progress"
)

var today = progress.DayOf(time.Date(2026, 3, 14, 0, 0, 0, 0, time.UTC))

func untouched() progress.Snapshot {
	return progress.Snapshot{Today: today, Lengths: []progress.Group{
		{Length: 1, Total: 200}, {Length: 3, Total: 1000}, {Length: 5, Total: 1000}, {Length: 7, Total: 1000}, {Length: 9, Total: 1000},
	}}
}

func practised() progress.Snapshot {
	s := progress.Snapshot{
		Today: today, Streak: 9, Due: 1, Typical: 42 * time.Second, Days: map[progress.Day]progress.Tally{},
		Own: progress.Group{Total: 37, Clean: 25, WithHints: 4, ToReview: 8, Typical: 754 * time.Second},
		Lengths: []progress.Group{
			{Length: 1, Total: 200, Clean: 196, WithHints: 4, Typical: 6 * time.Second},
			{Length: 3, Total: 1000, Clean: 1000, Typical: 31 * time.Second},
			{Length: 5, Total: 1000, Clean: 312, WithHints: 61, ToReview: 44, Typical: 95 * time.Second},
			{Length: 7, Total: 1000, Clean: 9, WithHints: 1, ToReview: 1, Typical: 251 * time.Second},
			{Length: 9, Total: 1000},
		},
	}
	for i := range 40 {
		if i%10 != 9 {
			s.Days[today-progress.Day(i)] = progress.Tally{Solved: 2 + i*7%23, Hinted: i * 3 % 5, Failed: (i*5 + 3) % 7, Time: 14 * time.Minute}
		}
	}
	return s
}

func open(t *testing.T, locale string, snapshot progress.Snapshot) *Page {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	words.Use(locale)
	t.Cleanup(func() { words.Use("en") })
	page := New(snapshot)
	page.Resize(page.MinSize())
	return page
}

func texts(page *Page) (all []string) {
	for _, o := range test.WidgetRenderer(page).Objects() {
		if text, ok := o.(*canvas.Text); ok {
			all = append(all, text.Text)
		}
	}
	return all
}

func TestPageTellsTheSnapshot(t *testing.T) {
	away := practised()
	away.Today += 100
	for _, c := range []struct {
		locale       string
		snapshot     progress.Snapshot
		want, absent []string
	}{
		{"en", practised(), []string{"9 days", "1612", "42s", "373 / 1000", "583", "Others", "12m 34s", "7 Mar"}, []string{"Your first problem is waiting"}},
		{"ja", practised(), []string{"9日", "1問", "5手詰", "1分35秒", "3/7", "今日"}, nil},
		{"en", untouched(), []string{"Your first problem is waiting", "0 / 200"}, []string{"Others", "Today"}},
		{"en", away, []string{"Welcome back"}, []string{"Today"}},
	} {
		page := open(t, c.locale, practised())
		page.Set(c.snapshot)
		got := texts(page)
		for _, text := range slices.Concat(c.want, c.absent) {
			if slices.Contains(got, text) != slices.Contains(c.want, text) {
				t.Errorf("%q is wrongly shown or missing in %q", text, got)
			}
		}
	}
}

func TestNothingIsCutOff(t *testing.T) {
	for _, locale := range []string{"en", "ja"} {
		for _, snapshot := range []progress.Snapshot{practised(), untouched()} {
			page := open(t, locale, snapshot)
			for _, size := range []fyne.Size{page.MinSize(), {Width: 880, Height: 480}, {Width: 1260, Height: 720}, {Width: 3800, Height: 2000}} {
				page.Resize(size)
				for _, text := range texts(page) {
					if text == "" || strings.Contains(text, "…") || strings.Contains(text, "progress.") {
						t.Errorf("%s at %v: %q", locale, size, text)
					}
				}
				for _, o := range test.WidgetRenderer(page).Objects() {
					if end := o.Position().Add(o.Size()); end.X > size.Width || end.Y > size.Height {
						t.Errorf("%s at %v: a %T reaches %v", locale, size, o, end)
					}
				}
			}
		}
	}
}

func TestShares(t *testing.T) {
	for _, c := range []struct {
		counts []int
		want   []float32
	}{
		{[]int{0, 0}, []float32{0, 0}},
		{[]int{1, 0, 3}, []float32{25, 0, 75}},
		{[]int{1, 1, 998}, []float32{5, 5, 90}},
	} {
		got := shares(c.counts, 100, 5)
		if !slices.EqualFunc(got, c.want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.01 }) {
			t.Errorf("%v: got %v", c.counts, got)
		}
	}
}
