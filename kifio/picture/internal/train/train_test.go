package main

import (
	"math/rand/v2"
	"testing"

	"tsugiban/kifio/picture/internal/cnn"
)

func TestTheNetworkLearnsWhatThePainterDraws(t *testing.T) {
	families, err := readFamilies("../../../../assets/fonts")
	if err != nil {
		t.Fatal(err)
	}
	p, network := &painter{folders: [][]family{families}}, randomNetwork()
	l, optimizer := newLearner(network), newAdam()
	for range 120 {
		p.random, l.wrong = rand.New(rand.NewPCG(1, 1)), 0
		l.begin()
		l.learn(p.sample)
		optimizer.step(network, []*learner{l}, 0.001)
	}
	if l.wrong > 0 {
		t.Errorf("%d of the same %d samples are still wrong", l.wrong, cnn.Batch)
	}
}
