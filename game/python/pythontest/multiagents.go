package pythontest

import "strings"

// agentsBase is what the course's multiAgents.py comes with.
const agentsBase = `import util
from game import Agent, Directions

def scoreEvaluationFunction(state):
    return state.getScore()

class MultiAgentSearchAgent(Agent):
    def __init__(self, evalFn="scoreEvaluationFunction", depth="2"):
        self.index = 0
        self.evaluationFunction = util.lookup(evalFn, globals())
        self.depth = int(depth)
`

// MultiAgents is a right multiAgents.py with one method for each player, and changes as for Search.
func MultiAgents(changes ...string) string {
	return strings.NewReplacer(changes...).Replace(agentsBase + `
BIG = float("inf")

class MinimaxAgent(MultiAgentSearchAgent):
    prunes = False

    def getAction(self, state):
        alpha, choice = -BIG, None
        for action in state.getLegalActions(0):
            worth = self.value(state.generateSuccessor(0, action), 1, 0, alpha, BIG)
            if worth > alpha or choice is None:
                alpha, choice = worth, action
        return choice

    def value(self, state, agent, rounds, alpha, beta):
        if agent == state.getNumAgents():
            agent, rounds = 0, rounds + 1
        if state.isWin() or state.isLose() or rounds == self.depth:
            return self.evaluationFunction(state)
        if agent == 0:
            return self.pacman(state, rounds, alpha, beta)
        return self.ghost(state, agent, rounds, alpha, beta)

    def pacman(self, state, rounds, alpha, beta):
        high = -BIG
        for action in state.getLegalActions(0):
            high = max(high, self.value(state.generateSuccessor(0, action), 1, rounds, alpha, beta))
            if self.prunes and high > beta:
                return high
            alpha = max(alpha, high)
        return high

    def ghost(self, state, agent, rounds, alpha, beta):
        low = BIG
        for action in state.getLegalActions(agent):
            low = min(low, self.value(state.generateSuccessor(agent, action), agent + 1, rounds, alpha, beta))
            print("low is", low)
            if self.prunes and low < alpha:
                return low
            beta = min(beta, low)
        return low

class AlphaBetaAgent(MinimaxAgent):
    prunes = True

class ExpectimaxAgent(MinimaxAgent):
    def ghost(self, state, agent, rounds, alpha, beta):
        total, actions = 0, state.getLegalActions(agent)
        for action in actions:
            total += self.value(state.generateSuccessor(agent, action), agent + 1, rounds, alpha, beta)
        return total / len(actions)
`)
}

// MultiAgentsByPly is another right multiAgents.py. It has one function, which counts moves
// and returns a value with an action.
func MultiAgentsByPly(changes ...string) string {
	return strings.NewReplacer(changes...).Replace(agentsBase + `
def search(me, state, style, ply=0, a=-999999, b=999999):
    agents = state.getNumAgents()
    who = ply % agents
    moves = [move for move in state.getLegalActions(who) if move != Directions.STOP]
    if not moves or ply >= me.depth * agents:
        return me.evaluationFunction(state), None

    found = []
    for move in moves:
        child = state.getNextState(who, move)
        found.append((search(me, child, style, ply + 1, a, b)[0], move))
        if who == 0:
            a = max(a, found[-1][0])
        else:
            b = min(b, found[-1][0])
        if style == "cuts" and a > b:
            break

    if who and style == "chance":
        return sum(worth for worth, _ in found) / len(found), None
    return (min if who else max)(found, key=lambda pair: pair[0])

class MinimaxAgent(MultiAgentSearchAgent):
    def getAction(self, state):
        return search(self, state, "plain")[1]

class AlphaBetaAgent(MultiAgentSearchAgent):
    def getAction(self, state):
        return search(self, state, "cuts")[1]

class ExpectimaxAgent(MultiAgentSearchAgent):
    def getAction(self, state):
        return search(self, state, "chance")[1]
`)
}
