// Tsugiban is a shogi study board. Usage: tsugiban [FILE...]
package main

import (
	"os"

	"tsugiban/app"
)

func main() { app.Run(os.Args[1:]) }
