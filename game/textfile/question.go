package textfile

// A Topic is something that a file can leave open, and that its reader must not guess.
type Topic string

const (
	Ways  Topic = "ways"  // whether the arcs of a list go one way or two
	Cost  Topic = "cost"  // which column or attribute holds an arc's cost
	Floor Topic = "floor" // which digit is the floor of a maze of 0 and 1
)

// These are the answers about Ways.
const (
	OneWay = "one"
	TwoWay = "two"
)

// Answers are what a user has said about one file. An empty field has not been answered.
type Answers struct {
	Cost  string `json:"cost,omitempty"`  // a column's or an attribute's name, a column's number, or NoCost
	Floor string `json:"floor,omitempty"` // 0 or 1
}

// NoCost is the answer that no column or attribute is the cost, so that every arc costs 1.
const NoCost = "none"

// A Question is the error of a file that could mean several things. It names no flag and no button:
// the command line and the window each offer its Choices in their own way.
type Question struct {
	Topic   Topic
	Why     string // what the file leaves open, as a phrase such as "no pair is listed both ways"
	Ask     string // a short question, such as "Which way do the arcs go?"
	Choices []Choice
	Place   string // set by File.Ask
}

// A Choice is one answer to a Question.
type Choice struct {
	Label  string // for a button
	Answer string // for Answers
}

func (q *Question) Error() string { return q.Place + ": " + q.Why + ". " + q.Ask }

// Ask returns a question about a line of the file, or about all of it if line is 0.
func (f File) Ask(line int, q Question) error {
	q.Place = f.place(line, 0)
	return &q
}
