//go:build browser && !js

package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// A driven is a browser that is driven by WebDriver: https://www.w3.org/TR/webdriver2/
type driven struct {
	t         *testing.T
	session   string // its address
	downloads string
}

type object = map[string]any

// WebDriver's codes for two keys.
const enterKey, ctrlKey = "\ue007", "\ue009"

func startFirefox(t *testing.T, geckodriver string) driven {
	downloads := t.TempDir()
	const inChosenFolder = 2
	d := startDriver(t, geckodriver, object{"moz:firefoxOptions": object{"prefs": object{
		"browser.download.folderList":      inChosenFolder,
		"browser.download.dir":             downloads,
		"browser.download.alwaysOpenPanel": false,
		"webgl.force-enabled":              true, // with no GPU too
	}}})
	d.downloads = downloads
	return d
}

func startWebKit(t *testing.T, driver string) driven { return startDriver(t, driver, object{}) }

func startDriver(t *testing.T, program string, capabilities object) driven {
	port := freePort(t)
	driver := exec.Command(program, fmt.Sprint("--port=", port))
	driver.Env = append(os.Environ(), "XDG_DATA_HOME="+t.TempDir(), "XDG_CACHE_HOME="+t.TempDir())
	must(t, driver.Start())
	t.Cleanup(func() {
		_ = driver.Process.Kill()
		_ = driver.Wait()
	})

	d := driven{t: t, session: fmt.Sprint("http://127.0.0.1:", port)}
	for began := time.Now(); d.send("GET", "/status", nil, nil) != nil; time.Sleep(100 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal(program, "does not answer")
		}
	}

	var started struct{ SessionID string }
	capabilities["timeouts"] = object{"script": (20 * time.Minute).Milliseconds()}
	must(t, d.send("POST", "/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &started))
	d.session += "/session/" + started.SessionID
	t.Cleanup(func() { _ = d.send("DELETE", "", nil, nil) })

	var bars image.Point
	size := d.Evaluate(`(outerWidth - innerWidth) + " " + (outerHeight - innerHeight)`)
	_, err := fmt.Sscan(size, &bars.X, &bars.Y)
	must(t, err)
	d.post("/window/rect", object{"width": Width + bars.X, "height": Height + bars.Y})
	return d
}

func freePort(t *testing.T) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// send sends a command, and decodes the answer into value unless that is nil.
func (d driven) send(method, command string, parameters object, value any) error {
	var body []byte
	if parameters != nil {
		body, _ = json.Marshal(parameters) // they are plain data
	}
	request, err := http.NewRequest(method, d.session+command, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()

	answer := struct{ Value any }{}
	if reply.StatusCode == http.StatusOK {
		answer.Value = value
		return json.NewDecoder(reply.Body).Decode(&answer)
	}
	_ = json.NewDecoder(reply.Body).Decode(&answer) // the status says enough without it
	return fmt.Errorf("%s: %s: %v", command, reply.Status, answer.Value)
}

func (d driven) post(command string, parameters object) {
	d.t.Helper()
	must(d.t, d.send("POST", command, parameters, nil))
}

func (d driven) Open(address string) {
	d.t.Helper()
	d.post("/url", object{"url": "about:blank"})
	d.post("/url", object{"url": address})
}

// Evaluate goes through the page's own eval, because Firefox runs a driver's script beside the page.
func (d driven) Evaluate(script string) (value string) {
	d.t.Helper()
	call := object{"script": "return window.eval(arguments[0])", "args": []string{asText(script)}}
	must(d.t, d.send("POST", "/execute/sync", call, &value))
	return value
}

func (d driven) act(device string, actions ...object) {
	d.post("/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (d driven) Drag(from, to image.Point) {
	d.act("pointer",
		object{"type": "pointerMove", "x": from.X, "y": from.Y}, object{"type": "pointerDown", "button": 0},
		object{"type": "pointerMove", "x": to.X, "y": to.Y}, object{"type": "pointerUp", "button": 0})
}

func down(key string) object { return object{"type": "keyDown", "value": key} }
func up(key string) object   { return object{"type": "keyUp", "value": key} }

func (d driven) Type(text string) {
	for _, key := range strings.Split(strings.ReplaceAll(text, "\r", enterKey), "") {
		d.act("key", down(key), up(key))
	}
}

func (d driven) Chord(key string) { d.act("key", down(ctrlKey), down(key), up(key), up(ctrlKey)) }

func (d driven) Screenshot() (picture []byte) {
	must(d.t, d.send("GET", "/screenshot", nil, &picture))
	return picture
}

func (d driven) Downloads() string { return d.downloads }
