package main

import (
	"context"
	"log"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/scenes"
)

// In the browser there is only the window: the commands would add to the download.
func main() {
	if err := scenes.Run(context.Background(), lab.New(), config.Spec{}, "", python.Options{}); err != nil {
		log.Fatal(err)
	}
}
