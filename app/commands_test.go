package app

import (
	"testing"

	"tsugiban/app/internal/store/learner"
)

// kindsOfTab bring each kind of screen to the front.
var kindsOfTab = map[string]func(*rig){
	"study": func(r *rig) {
		r.menu("menu.new")
		r.play("76歩")
	},
	"practice page": func(r *rig) { r.menu("menu.practice_home") },
	"progress page": func(r *rig) { r.menu("menu.progress") },
	"practice": func(r *rig) {
		r.practise(learner.OfLength(3))
		r.until("a problem", r.practising)
	},
	"variant game": func(r *rig) {
		r.menu("variant.board.klein")
		r.playVariant("e4e3")
	},
	"lessons": func(r *rig) { r.menu("variant.lessons") },
	"editor":  func(r *rig) { r.menu("menu.new_position") },
}

func TestNoKeyMeansTwoThingsAtOnce(t *testing.T) {
	for kind, show := range kindsOfTab {
		t.Run(kind, func(t *testing.T) {
			r := newRig(t)
			show(r)
			taken := map[stroke]string{}
			for _, c := range r.menus.commands {
				for _, key := range c.keys {
					if !c.isEnabled() {
						continue
					}
					if other, clash := taken[key]; clash {
						t.Errorf("%s is both %s and %s", key.key, other, c.label)
					}
					taken[key] = c.label
				}
			}
		})
	}
}
