package app

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/command"
	"tsugiban/tsume/practice"
)

var (
	randomSeed  = flag.Uint64("random.seed", 1, "the seed of the random keys and clicks")
	randomSteps = flag.Int("random.steps", 40, "how many keys and clicks each screen gets")
)

// randomUser presses and clicks whatever is in view.
type randomUser struct {
	*rig
	random *rand.Rand
}

func oneOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// top returns the dialog or menu that takes the mouse, or else the window's content.
func (u randomUser) top() fyne.CanvasObject {
	if overlay := u.Frame.Canvas().Overlays().Top(); overlay != nil {
		return overlay
	}
	return u.Frame.Content()
}

func (u randomUser) click() string {
	targets := slices.DeleteFunc(shownIn[fyne.CanvasObject](u.top()), func(o fyne.CanvasObject) bool {
		_, tappable := o.(fyne.Tappable)
		_, mouseable := o.(desktop.Mouseable)
		return !tappable && !mouseable
	})
	target := oneOf(u.random, targets)
	at := fyne.PointEvent{Position: fyne.NewPos(u.random.Float32()*target.Size().Width, u.random.Float32()*target.Size().Height)}
	e := &desktop.MouseEvent{PointEvent: at, Button: oneOf(u.random, []desktop.MouseButton{1, 1, 1, desktop.MouseButtonSecondary})}
	if o, ok := target.(desktop.Hoverable); ok {
		o.MouseIn(e)
		defer o.MouseOut()
	}
	if o, ok := target.(desktop.Mouseable); ok {
		o.MouseDown(e)
		o.MouseUp(e)
	}
	if o, ok := target.(fyne.SecondaryTappable); ok && e.Button == desktop.MouseButtonSecondary {
		o.TappedSecondary(&at)
	} else if o, ok := target.(fyne.Tappable); ok && e.Button == desktop.MouseButtonPrimary {
		o.Tapped(&at)
	}
	return fmt.Sprintf("click %T", target)
}

func (u randomUser) press() string {
	key := oneOf(u.random, []fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyReturn, fyne.KeyEscape,
		fyne.KeySpace, fyne.KeyDelete, fyne.KeyName(rune('A' + u.random.IntN(26))), fyne.KeyName(rune('A' + u.random.IntN(26))),
	})
	switch focused := u.Frame.Canvas().Focused(); {
	case focused != nil && len(key) == 1:
		test.Type(focused, string(key))
	case focused != nil:
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	case len(key) == 1:
		u.menus.typedRune(rune(key[0]))
	default:
		u.menus.typedKey(&fyne.KeyEvent{Name: key})
	}
	return "press " + string(key)
}

func (u randomUser) choose() string {
	c := oneOf(u.random, slices.DeleteFunc(slices.Clone(u.menus.all), func(c command.Command) bool {
		return c.Do == nil || c.Name == quitName || c.Name == "menu.file_types"
	}))
	u.menus.run(c)
	return "choose " + c.Name
}

// move types a legal move, which clicks would seldom make.
func (u randomUser) move() string {
	s, ok := u.current.screen.(screen.Board)
	if !ok || s.Position() == nil || !u.can("menu.type_move") || u.top() != u.Frame.Content() {
		return u.click()
	}
	moves := s.Position().AppendLegal(nil)
	if len(moves) == 0 {
		return u.press()
	}
	m := oneOf(u.random, moves).String()
	u.typed(m)
	return "move " + m
}

func TestRandomKeysAndClicksBreakNothing(t *testing.T) {
	starts := map[string]func(*rig){
		"course": func(r *rig) { r.PractiseSet(practice.Course) }, "repertoire": (*rig).MakeRepertoire,
	}
	for i, first := range []string{
		"menu.library", "menu.sample", "menu.play_game", "menu.new_position", "menu.practice_home", "course",
		"practice.set.reviews", "repertoire", "menu.settings", "menu.home",
	} {
		t.Run(first, func(t *testing.T) {
			t.Cleanup(forgetSettings)
			u := randomUser{newLibraryRig(t), rand.New(rand.NewPCG(*randomSeed, uint64(i)))}
			u.tap("My results")
			u.awaitText("Who are you?")
			u.tap("I am taro")
			if start := starts[first]; start != nil {
				start(u.rig)
			} else {
				u.menu(first)
			}
			for range *randomSteps {
				did := oneOf(u.random, []func() string{u.click, u.click, u.click, u.press, u.press, u.move, u.move, u.choose})()
				t.Log(did)
				for range len(u.queue) {
					(<-u.queue)()
				}
				if u.closed || !slices.Contains(u.placesAndTabs(), u.current) {
					t.Fatalf("after %s, the window has no tab in view", did)
				}
			}
		})
	}
}
