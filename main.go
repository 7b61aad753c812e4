// Searchlab is a game and teaching app for AI search. With no arguments it
// opens its window; see searchlab --help for the commands.
package main

import (
	"os"

	"searchlab/game/lab"
	"searchlab/scenes/cli"
)

func main() { os.Exit(cli.Main(lab.New(), os.Args[1:])) }
