package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// Python's zlib and base64 made this sample of version 1.
const (
	version1 = "https://example.org/lab/#v1.eJwNyjsKwDAMBNG7bO0mpPNlwtoRdsA_JHchd4_KecwLE2qujem6pU_EI8CyDEFEUa6KgKUzNekuOjvHQze24jNom-ppWxbi-f1ISRpq"
	itsDemo  = `{"searchlab_demo":1,"scene":"graph","problem":"romania","algo":"astar","step":3}`
)

func TestALinkAsPeopleSendIt(t *testing.T) {
	packed, _ := Pack("http://localhost:8188/?week=2", itsDemo, true)
	for _, link := range []string{version1, packed, " " + version1 + "\r\n", "<" + version1 + ">", version1 + ".", version1[:60] + "\n  " + version1[60:]} {
		if demo, err := Unpack(link); !Is(link) || demo != itsDemo || Presents(link) != (link == packed) {
			t.Errorf("%q gave %q, %v", link, demo, err)
		}
	}
	for _, text := range []string{"#v1.#\n#S G#", "http://a http://b 1\nhttp://b http://c 2"} {
		if Is(text) {
			t.Errorf("%q was taken for a link", text)
		}
	}
}

func TestEveryCutOrSlipIsNoticed(t *testing.T) {
	for i := strings.Index(version1, "#") + 4; i < len(version1); i++ {
		for _, link := range []string{version1[:i], version1[:i] + "A" + version1[i+1:]} {
			if demo, err := Unpack(link); demo != itsDemo && (err == nil || !strings.Contains(err.Error(), "damaged")) {
				t.Errorf("%q gave %q, %v", link, demo, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	var bomb bytes.Buffer
	z := zlib.NewWriter(&bomb)
	_, _ = z.Write(make([]byte, largest+1))
	_ = z.Close()
	for fragment, want := range map[string]string{
		"":                                    "holds no scene",
		"#videos":                             "holds no scene",
		"#v3.abc":                             "of version 3",
		"#v1." + strings.Repeat("A", longest): "a million characters",
		"#v1." + base64.RawURLEncoding.EncodeToString(bomb.Bytes()): "32 MB",
	} {
		if _, err := Unpack("https://example.org/" + fragment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: %v, want %s", fragment, err, want)
		}
	}
	noise := make([]byte, longest)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	if _, err := Pack("https://example.org/", fmt.Sprintf(`"%x"`, noise), false); err == nil {
		t.Error("a link over the limit was made")
	}
	if _, err := Pack("javascript:alert(1)", itsDemo, false); err == nil {
		t.Error("a link was made to what is no site")
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(version1)
	f.Fuzz(func(t *testing.T, link string) {
		demo, err := Unpack(link)
		if again, packErr := Pack("https://example.org/", demo, false); err == nil && packErr == nil {
			if _, err := Unpack(again); err != nil {
				t.Error(err)
			}
		}
	})
}
