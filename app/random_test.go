package app

import (
	"flag"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/command"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

var (
	randomSeed  = flag.Uint64("random.seed", 1, "the seed of the random keys and clicks")
	randomSteps = flag.Int("random.steps", 20, "how many keys and clicks each screen gets")
	randomPause = flag.Duration("random.pause", 0, "the longest wait for background work after each step")
)

// randomUser presses and clicks whatever is in view.
type randomUser struct {
	*rig
	random *rand.Rand
}

// newRandomUser gives each test its own steps, whichever others run.
func newRandomUser(r *rig) randomUser {
	name := fnv.New64()
	_, _ = name.Write([]byte(r.t.Name()))
	r.t.Cleanup(forgetSettings)
	return randomUser{r, rand.New(rand.NewPCG(*randomSeed, name.Sum64()))}
}

func oneOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// top returns the dialog or menu that takes the mouse, or else the window's content.
func (u randomUser) top() fyne.CanvasObject {
	if overlay := u.Frame.Canvas().Overlays().Top(); overlay != nil {
		return overlay
	}
	return u.Frame.Content()
}

func (u randomUser) pointIn(o fyne.CanvasObject) fyne.PointEvent {
	return fyne.PointEvent{Position: fyne.NewPos(u.random.Float32()*o.Size().Width, u.random.Float32()*o.Size().Height)}
}

func (u randomUser) click() string {
	targets := slices.DeleteFunc(shownIn[fyne.CanvasObject](u.top()), func(o fyne.CanvasObject) bool {
		_, tappable := o.(fyne.Tappable)
		_, mouseable := o.(desktop.Mouseable)
		return !tappable && !mouseable
	})
	target := oneOf(u.random, targets)
	at := u.pointIn(target)
	e := &desktop.MouseEvent{PointEvent: at, Button: oneOf(u.random, []desktop.MouseButton{1, 1, 1, desktop.MouseButtonSecondary})}
	if o, ok := target.(desktop.Hoverable); ok {
		o.MouseIn(e)
		o.MouseMoved(e)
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

// drag may end outside what it began in.
func (u randomUser) drag() string {
	targets := shownIn[interface {
		fyne.CanvasObject
		fyne.Draggable
	}](u.top())
	if len(targets) == 0 {
		return u.click()
	}
	target := oneOf(u.random, targets)
	from, to := u.pointIn(target), u.pointIn(oneOf(u.random, []fyne.CanvasObject{target, u.top()}))
	mouseable, isMouseable := target.(desktop.Mouseable)
	if isMouseable {
		mouseable.MouseDown(&desktop.MouseEvent{PointEvent: from, Button: desktop.MouseButtonPrimary})
	}
	target.Dragged(&fyne.DragEvent{PointEvent: to, Dragged: fyne.NewDelta(to.Position.X-from.Position.X, to.Position.Y-from.Position.Y)})
	if isMouseable {
		mouseable.MouseUp(&desktop.MouseEvent{PointEvent: to, Button: desktop.MouseButtonPrimary})
	}
	target.DragEnd()
	return fmt.Sprintf("drag %T", target)
}

func (u randomUser) scroll() string {
	targets := shownIn[interface {
		fyne.CanvasObject
		fyne.Scrollable
	}](u.top())
	if len(targets) == 0 {
		return u.click()
	}
	target := oneOf(u.random, targets)
	target.Scrolled(&fyne.ScrollEvent{PointEvent: u.pointIn(target), Scrolled: fyne.NewDelta(0, 400*u.random.Float32()-200)})
	return fmt.Sprintf("scroll %T", target)
}

func (u randomUser) press() string {
	key := oneOf(u.random, []fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyReturn, fyne.KeyEscape,
		fyne.KeySpace, fyne.KeyDelete, fyne.KeyBackspace, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyName(oneOf(u.random, []rune("07-%歩𠮷"))),
		fyne.KeyName(rune('A' + u.random.IntN(26))), fyne.KeyName(rune('A' + u.random.IntN(26))), fyne.KeyName(rune('A' + u.random.IntN(26))),
	})
	runes := []rune(key)
	switch focused := u.Frame.Canvas().Focused(); {
	case focused != nil && len(runes) == 1:
		test.Type(focused, string(key))
	case focused != nil:
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	case len(runes) == 1:
		u.menus.typedRune(runes[0])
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

// wander takes some steps, and fails if one leaves the window empty. Any panic fails the test too.
func (u randomUser) wander(steps int) {
	for range steps {
		did := oneOf(u.random, []func() string{u.click, u.click, u.click, u.click, u.press, u.press, u.press, u.move, u.move, u.choose, u.drag, u.scroll})()
		u.t.Log(did)
		time.Sleep(time.Duration(u.random.Float64() * float64(*randomPause)))
		for range len(u.queue) {
			(<-u.queue)()
		}
		if u.closed || !slices.Contains(u.placesAndTabs(), u.current) {
			u.t.Fatalf("after %s, the window has no tab in view", did)
		}
	}
}

// everyScreen adds to kindsOfTab the panels, the exercises and the dialogs. They need a library.
func everyScreen() map[string]func(*rig) {
	screens := maps.Clone(kindsOfTab)
	screens["repertoire"] = (*rig).MakeRepertoire
	screens["weaknesses"] = func(r *rig) { r.ShowWeaknesses() }
	for _, name := range []string{"menu.home", "menu.settings", "menu.engines", "menu.keys"} {
		screens[name] = func(r *rig) { r.menu(name) }
	}
	for _, name := range []string{"menu.review_game", "menu.examine", "menu.openings", "menu.repertoire", "guess.title"} {
		screens[name] = func(r *rig) {
			r.OpenFiles([]string{r.path("1.kifu")})
			r.awaitTitle("1.kifu")
			r.menu(name)
		}
	}
	sets := []practice.Set{practice.Course, practice.Today, practice.Rush}
	for _, kind := range tsume.ExerciseKinds() {
		sets = append(sets, practice.OfKind(kind))
	}
	for _, set := range sets {
		screens[string(set)] = func(r *rig) {
			r.PractiseSet(set)
			r.until("an exercise", func() bool { return r.sfen() != "" && r.current == r.places[screen.Practice] })
		}
	}
	screens["drill"] = func(r *rig) {
		r.openFile("black.kifu", prepared)
		r.key(fyne.KeyD)
		r.tap("Use this as Black")
		r.awaitText("You know 0 of 3 positions.")
		r.menu("menu.drill")
		r.awaitText("Recall your move")
	}
	return screens
}

func TestRandomKeysAndClicksBreakNothing(t *testing.T) {
	// The steps soon lead elsewhere, so a long run begins again and again.
	const stepsInRound = 50
	for name, show := range everyScreen() {
		for done := 0; done < *randomSteps; done += stepsInRound {
			t.Run(fmt.Sprint(name, "+", done), func(t *testing.T) {
				u := newRandomUser(newLibraryRig(t).resumed())
				u.Reviewer.Time = time.Millisecond
				u.ChangeSettings(func(s *store.Settings) { s.AddName("taro") })
				u.NewBoard()
				show(u.rig)
				u.wander(min(stepsInRound, *randomSteps-done))
				if err := u.end(); err != nil {
					t.Error(err)
				}
			})
		}
	}
}
