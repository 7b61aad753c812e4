package lab

import (
	"math/big"
	"time"

	"searchlab/game/internal/algo"
	"searchlab/game/internal/classic"
	"searchlab/game/internal/config"
	"searchlab/game/internal/domain"
	"searchlab/game/internal/mark"
	"searchlab/game/internal/play"
	"searchlab/game/internal/prose"
	"searchlab/game/internal/run"
	"searchlab/game/internal/survivor"
)

// Each name here is documented where it is defined, as in: go doc searchlab/game/internal/domain Rules

// Numbers and lists in words, and finding things by name.
type (
	Info      = prose.Info
	Described = prose.Described
)

func Count(n int) string                                       { return prose.Count(n) }
func Duration(d time.Duration) string                          { return prose.Duration(d) }
func Huge(n *big.Int) string                                   { return prose.Huge(n) }
func List(words []string) string                               { return prose.List(words) }
func Number(x float64) string                                  { return prose.Number(x) }
func Plural(n int, thing string) string                        { return prose.Plural(n, thing) }
func Sentence(phrase string) string                            { return prose.Sentence(phrase) }
func Names[T Described](list []T) []string                     { return prose.Names(list) }
func Find[T Described](list []T, kind, name string) (T, error) { return prose.Find(list, kind, name) }

// What to run, as plain data.
type (
	Spec        = config.Spec
	Change      = config.Change
	Reply       = config.Reply
	Loan        = config.Loan
	Working     = config.Working
	Answer      = config.Answer
	Course      = config.Course
	Convention  = config.Convention
	NamedCourse = config.NamedCourse
	Scheme      = config.Scheme
	NamedScheme = config.NamedScheme
	Choice      = config.Choice
)

const (
	WestFirst        = config.WestFirst
	LastFirst        = config.LastFirst
	CloseOnJoin      = config.CloseOnJoin
	OldestFirst      = config.OldestFirst
	NoReopen         = config.NoReopen
	TestOnGeneration = config.TestOnGeneration
	StrictCut        = config.StrictCut
	FlatWins         = config.FlatWins
)

func Conventions() []Convention               { return config.Conventions() }
func Choices() []Choice                       { return config.Choices() }
func Schemes() []NamedScheme                  { return config.Schemes() }
func ParseScheme(text string) (Scheme, error) { return config.ParseScheme(text) }
func Courses() []NamedCourse                  { return config.Courses() }
func Demo(spec Spec) string                   { return config.Demo(spec) }
func ParseCourse(text string) (Course, error) { return config.ParseCourse(text) }

// The searches.
type (
	Algorithm = algo.Algorithm
	Method    = algo.Method
	Need      = algo.Need
	Order     = algo.Order
	Parameter = algo.Parameter
	Promise   = algo.Promise
)

const (
	ByItsOwnRule       = algo.ByItsOwnRule
	ByNewest           = algo.ByNewest
	ByOldest           = algo.ByOldest
	ByG                = algo.ByG
	ByH                = algo.ByH
	ByF                = algo.ByF
	NeverOptimal       = algo.NeverOptimal
	IfCostsAreEqual    = algo.IfCostsAreEqual
	AlwaysOptimal      = algo.AlwaysOptimal
	IfHeuristicIsSound = algo.IfHeuristicIsSound
)

func RepeatChecks() []Info { return algo.RepeatChecks() }

// A search at work, and its sentences.
type (
	Run          = run.Run
	Problem      = run.Problem
	Block        = run.Block
	Tone         = run.Tone
	Audit        = run.Audit
	Overestimate = run.Overestimate
	Violation    = run.Violation
)

const (
	Grey   = run.Grey
	Blue   = run.Blue
	Orange = run.Orange
	Green  = run.Green
	Clear  = run.Clear
)

// Posing each kind of problem.
type (
	Domain                 = domain.Domain
	Knob                   = domain.Knob
	Rules[S comparable]    = domain.Rules[S]
	Action[S comparable]   = domain.Action[S]
	Estimate[S comparable] = domain.Estimate[S]
	Heuristic              = domain.Heuristic
	Situation              = domain.Situation
	Bench                  = domain.Bench
)

func GraphHeuristics() []Info               { return domain.GraphHeuristics() }
func HeuristicsOf(p Problem) []Info         { return domain.HeuristicsOf(p) }
func PuzzleHeuristics(side int) []Info      { return domain.PuzzleHeuristics(side) }
func RaceBudget(p Problem) int              { return domain.RaceBudget(p) }
func SpanningTree() Info                    { return domain.SpanningTree() }
func Unsuited(p Problem, a Algorithm) error { return domain.Unsuited(p, a) }

// The built-in families of problems.
type Generator = classic.Generator

func Generators() []Generator { return classic.Generators() }

// Marking a trace.
type (
	Check    = mark.Check
	Settings = mark.Settings
)

func Matters(convention string, p Problem, m Method) bool { return mark.Matters(convention, p, m) }

// A game of the Arcade.
type (
	Play     = play.Play
	Turn     = play.Turn
	Thought  = play.Thought
	Survival = survivor.Decision
	Agent    = play.Agent
	Player   = play.Player
)

const (
	Reflex        = play.Reflex
	Replan        = play.Replan
	PlanOnce      = play.PlanOnce
	Survivor      = play.Survivor
	You           = play.You
	DefaultRounds = play.DefaultRounds
)

func Best() Info                   { return play.Best() }
func GhostKinds() []Info           { return play.GhostKinds() }
func Outside(command string) Agent { return play.Outside(command) }
func Person() Agent                { return play.Person() }

// The names of two algorithms, and the hybrid's default size.
const (
	Hybrid        = "hybrid"
	Jump          = "jps"
	DefaultHybrid = 4
)

// These three know only the built-in problems. A Lab's methods know those that were added to it, too.

func Load(spec Spec) (Spec, error)    { return New().Load(spec) }
func Open(spec Spec) (Problem, error) { return New().Open(spec) }
func Problems() []Info                { return New().Problems() }
