package cast

import (
	"cmp"
	"strings"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/play"
)

// A Remark is a line, and who speaks it.
type Remark struct {
	Who  Character
	At   grid.Cell // where the speaker stands
	Line string
}

// Hunts reports whether one of a game's ghosts hunts with a search, as all of a level's ghosts do.
func Hunts(game *play.Play, ghost int) bool {
	isSteered := ghost == 0 && game.Spec.You == config.Ghost && !play.ByPerson(game.Spec)
	return !isSteered && (game.Spec.GhostKind == play.HuntingGhosts || isChase(game))
}

// isChase reports whether a game is a level with ghosts. Only there have they routes before the first move.
func isChase(game *play.Play) bool { return len(game.Turns[0].Hunts) > 0 }

// GhostSearch names the search that one of a game's ghosts hunts with.
func GhostSearch(game *play.Play, ghost int) string {
	names := strings.Split(cmp.Or(game.Spec.GhostAlgo, play.DefaultGhostSearch), ",")
	return strings.TrimSpace(names[min(ghost, len(names)-1)])
}

// RemarkAt returns what a character says at a turn of a level's game, if any speaks.
// The speaker is a ghost that hunts, or else the agent, if that plans with a character's search.
func RemarkAt(game *play.Play, turn int) (remark Remark, spoken bool) {
	now := &game.Turns[turn]
	if turn > 0 || len(now.Hunts) == 0 {
		return Remark{}, false
	}
	who, found := Of(GhostSearch(game, 0))
	at := now.Ghosts[0].At
	line := who.Say(Plan{Board: now.Board, From: at, Route: now.Hunts[0], Hunting: true})
	return Remark{Who: who, At: at, Line: line}, found
}
