package searchcheck

import (
	"strings"

	"searchlab/game/homework/homeworktest"
)

// A style is one way to write the four searches. Each is right as it stands, and has the same holes,
// in capitals, into which a test puts a fault.
type style struct {
	name, frontier string // frontier is the variable that a walkthrough should find
	code           string
}

func styles() []style {
	return []style{
		{"tuples", "fringe", tupleStyle},
		{"objects", "agenda", objectStyle},
		{"built-ins", "todo", builtInStyle},
	}
}

// with fills a style's holes. Changes come in pairs, of a hole and its code; the other holes get right code.
func (s style) with(changes ...string) homeworktest.Files {
	right := []string{
		"EARLY_GOAL", "False", "EARLY_MARK", "False", "SKIP", "True", "FILTER", "False", "SHARE", "False",
		"DFS_KIND", "'stack'", "BFS_KIND", "'queue'", "UCS_RANK", "g + step", "ASTAR_RANK", "g + step + h",
		"DEFAULT", "None", "FINISH", "",
	}
	return homeworktest.Files{"search.py": strings.NewReplacer(append(changes, right...)...).Replace(s.code)}
}

const tupleStyle = `import util

def explore(problem, kind, rank=None, heuristic=None, seen=DEFAULT):
    if seen is None: seen = set()
    fringe = {'stack': util.Stack, 'queue': util.Queue, 'heap': util.PriorityQueue}[kind]()
    def add(node):
        fringe.push(node, node[3]) if kind == 'heap' else fringe.push(node)
    start = problem.getStartState()
    add((start, [], 0, 0))
    if EARLY_MARK: seen.add(start)
    while not fringe.isEmpty():
        at, plan, g, f = fringe.pop()
        print("popped", at)
        if problem.isGoalState(at):
            return plan FINISH
        if not EARLY_MARK:
            if SKIP and at in seen: continue
            seen.add(at)
        for to, act, step in problem.getSuccessors(at):
            if (EARLY_MARK or FILTER) and to in seen: continue
            if EARLY_MARK: seen.add(to)
            longer = plan if SHARE else list(plan)
            longer.append(act)
            if EARLY_GOAL and problem.isGoalState(to): return longer
            h = heuristic(to, problem) if heuristic else 0
            add((to, longer, g + step, rank(g, f, step, h) if rank else 0))
    return []

def depthFirstSearch(problem): return explore(problem, DFS_KIND)
def breadthFirstSearch(problem): return explore(problem, BFS_KIND)
def uniformCostSearch(problem): return explore(problem, 'heap', lambda g, f, step, h: UCS_RANK)
def aStarSearch(problem, heuristic): return explore(problem, 'heap', lambda g, f, step, h: ASTAR_RANK, heuristic)
`

// This one takes successors from the last, and gives a tie to the newest node.
const objectStyle = `import itertools, queue

class Node:
    def __init__(self, place, moves, g, f):
        self.place, self.moves, self.g, self.f = place, moves, g, f

def run(problem, kind, rank, heuristic=lambda state, problem: 0, closed=DEFAULT):
    closed = [] if closed is None else closed
    agenda = {'stack': queue.LifoQueue, 'queue': queue.Queue, 'heap': queue.PriorityQueue}[kind]()
    ticket = itertools.count(0, -1)
    agenda.put((0, next(ticket), Node(problem.getStartState(), [], 0, 0)))
    remember = closed.append if isinstance(closed, list) else closed.add
    while not agenda.empty():
        node = agenda.get()[2]
        if SKIP and node.place in closed:
            continue
        if problem.isGoalState(node.place):
            return node.moves FINISH
        remember(node.place)
        for place, move, step in reversed(problem.getSuccessors(node.place)):
            if (FILTER or SKIP) and place in closed:
                continue
            if EARLY_MARK and any(entry[2].place == place for entry in agenda.queue):
                continue
            if SHARE:
                node.moves += [move]
            f = rank(node.g, node.f, step, heuristic(place, problem))
            child = Node(place, node.moves if SHARE else node.moves + [move], node.g + step, f)
            if EARLY_GOAL and problem.isGoalState(place):
                return child.moves
            agenda.put((f, next(ticket), child))

def depthFirstSearch(problem): return run(problem, DFS_KIND, lambda *_: 0)
def breadthFirstSearch(problem): return run(problem, BFS_KIND, lambda *_: 0)
def uniformCostSearch(problem): return run(problem, 'heap', lambda g, f, step, h: UCS_RANK)
def aStarSearch(problem, heuristic): return run(problem, 'heap', lambda g, f, step, h: ASTAR_RANK, heuristic)
`

// This one gives a tie to the state whose name comes first.
const builtInStyle = `from collections import deque
from heapq import heappush, heappop

def solve(problem, kind, rank, heuristic=None, visited=DEFAULT):
    if visited is None:
        visited = set()
    first = (0, problem.getStartState(), [], 0)
    todo = deque([first]) if kind == 'queue' else [first]
    reached = {first[1]: True}
    while todo:
        f, state, actions, g = heappop(todo) if kind == 'heap' else todo.pop() if kind == 'stack' else todo.popleft()
        if problem.isGoalState(state):
            return actions FINISH
        if not SKIP or state not in visited:
            visited.add(state)
            for child, action, step in problem.getSuccessors(state):
                if EARLY_GOAL and problem.isGoalState(child):
                    return actions + [action]
                if not (EARLY_MARK and child in reached or FILTER and child in visited):
                    reached[child] = True
                    if SHARE:
                        actions.append(action)
                    h = heuristic(child, problem) if heuristic else 0
                    entry = (rank(g, f, step, h), child, actions[:] if SHARE else actions + [action], g + step)
                    heappush(todo, entry) if kind == 'heap' else todo.append(entry)

def depthFirstSearch(problem): return solve(problem, DFS_KIND, lambda *_: 0)
def breadthFirstSearch(problem): return solve(problem, BFS_KIND, lambda *_: 0)
def uniformCostSearch(problem): return solve(problem, 'heap', lambda g, f, step, h: UCS_RANK)
def aStarSearch(problem, heuristic): return solve(problem, 'heap', lambda g, f, step, h: ASTAR_RANK, heuristic)
`
