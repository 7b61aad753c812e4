package textfile

// A Misfit is a fault that comes with a few lines that would work. They end its message.
type Misfit struct {
	Fault   error
	Example string
}

func (m *Misfit) Error() string { return m.Fault.Error() + ". These lines would work:\n" + m.Example }
func (m *Misfit) Unwrap() error { return m.Fault }
