// Searchlab is a game and teaching app for AI search. With no arguments it
// opens its window; see searchlab --help for the commands.
//
// To read the algorithms, start at ai/search/loop.go and ai/adversarial/minimax.go.
// docs/architecture.md is the map of all the rest.
package main

import (
	"os"

	"searchlab/game/lab"
	"searchlab/scenes/cli"
)

func main() {
	builtIn := lab.New() // every problem, search, heuristic and agent
	os.Exit(cli.Main(builtIn, os.Args[1:]))
}
