package main

import (
	"fmt"

	"tsugiban/assets/release"
)

type versionCommand struct{}

func (*versionCommand) Help() string { return "Example:\n\n  tsugi version" }

func (*versionCommand) Run(c *console) error {
	_, err := fmt.Fprintln(c.out, "tsugi", release.Version)
	return err
}
