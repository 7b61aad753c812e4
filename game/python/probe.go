//go:build !js

package python

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
)

// probe starts Python as it would be for a student, and has it try to read, write and connect,
// on a file and a port of our own. It returns nil if all three were refused, and a probeFailure
// if one was not or Python did not work. Any other error means that nothing was learnt.
func (r *Runtime) probe(ctx context.Context) error {
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return fmt.Errorf("opening a port to test the confinement: %w", err)
	}
	defer listener.Close()

	folder, err := newScratch(nil, nil)
	if err != nil {
		return err
	}
	decoy := filepath.Join(folder.path, "decoy")
	if err := os.WriteFile(decoy, nil, 0o600); err != nil {
		folder.remove()
		return fmt.Errorf("making a file to test the confinement: %w", err)
	}

	var complaints bytes.Buffer
	c, err := r.run(folder, "probe", &complaints)
	if err != nil {
		return err
	}
	patient, cancel := context.WithTimeout(ctx, startPatience)
	defer cancel()
	defer context.AfterFunc(patient, func() { c.stop() })()
	fmt.Fprintln(c.input, listener.Addr().(*net.TCPAddr).Port, decoy)
	answer, _ := bufio.NewReader(c.output).ReadBytes('\n') // what is cut short is no list
	ending := c.stop()

	var notRefused []string
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case patient.Err() != nil:
		return fmt.Errorf("the test of the confinement did not end within %v", startPatience)
	case json.Unmarshal(answer, &notRefused) != nil:
		cause := cmp.Or(lastLine(complaints.String()), ending.String())
		return probeFailure(fmt.Sprintf("%s does not work when it is confined (%s)", r.python.Executable, cause))
	case len(notRefused) > 0:
		return gotThrough(notRefused)
	}
	return nil
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndex(text, "\n")+1:]
}
