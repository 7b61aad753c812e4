package tab

// A Receiver is a Scene that is offered whatever the user brings while it is on show,
// before the window opens that. One that only wants problems passes it to [Shell.OpenInto].
type Receiver interface {
	// Receive reports whether the scene has taken a delivery.
	Receive(Delivery) (taken bool)
	// TakesFolders reports whether the Open dialog should offer a whole folder just now.
	TakesFolders() bool
}

// A Delivery is what the user has dropped, chosen or pasted. It has either Paths or Text.
type Delivery struct {
	Paths []string // of files or folders
	Text  string   // a link, or anything else that was pasted
}

// A Handover is the error of a scene that leaves a file to a [Receiver]. The window hands the file on.
// It shows the Reason only if there is no file to hand on, as for text that was pasted.
type Handover struct{ Scene, Reason string }

func (h *Handover) Error() string { return h.Reason }
