//go:build !amd64

package main

var gather, scatter = gatherPlain, scatterPlain
