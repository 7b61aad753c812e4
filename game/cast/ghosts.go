package cast

import (
	"searchlab/game/config"
	"searchlab/game/play"
)

// Hunts reports whether one of a game's ghosts hunts with a search, as all of a level's ghosts do.
func Hunts(game *play.Play, ghost int) bool {
	isSteered := ghost == 0 && game.Spec.You == config.Ghost && !play.ByPerson(game.Spec)
	return !isSteered && (game.Spec.GhostKind == play.HuntingGhosts || isChase(game))
}

// isChase reports whether a game is a level with ghosts. Only there have they routes before the first move.
func isChase(game *play.Play) bool { return len(game.Turns[0].Hunts) > 0 }
