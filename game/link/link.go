// Package link packs a demo into the part of an address after #, which a browser sends to no server.
//
// A link is SITE#v2.DATA, or SITE#v2.present.DATA. DATA is the demo, compressed by zlib, in base64url.
// Version 1 differs only in holding an older demo.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// LocalSite is where links lead until the user gives a site of their own.
const LocalSite = "http://localhost:8188/"

const (
	longest = 1_000_000 // characters; browsers take at least this many
	largest = 32 << 20  // bytes, unpacked; as for a file

	presentMark = "present."
)

var (
	isSite = regexp.MustCompile(`^https?://[^\s#/][^\s#]*$`)
	isLink = regexp.MustCompile(`^\s*<?https?://(\S*#v\d+\.|\S*\s*$)`)

	asksForPresent = regexp.MustCompile(`#v\d+\.present\.`)
)

// Pack returns the link that opens a demo on a site.
func Pack(site, demo string, present bool) (string, error) {
	if !isSite.MatchString(site) {
		return "", errors.New("the site's address must begin with https:// or http://, and have no spaces and no #")
	}
	data, err := encode(demo)
	if err != nil {
		return "", fmt.Errorf("packing a link: %w", err)
	}

	link := site + "#v2."
	if present {
		link += presentMark
	}
	link += data
	if len(link) > longest || len(demo) > largest {
		return "", errors.New("this is too large for a link, whose limit is a million characters; save it as a demo instead")
	}
	return link, nil
}

func encode(demo string) (data string, err error) {
	var compact, packed bytes.Buffer
	if err := json.Compact(&compact, []byte(demo)); err != nil {
		return "", err
	}

	z := zlib.NewWriter(&packed) // writing to memory cannot fail
	_, _ = compact.WriteTo(z)
	_ = z.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes()), nil
}

// Is reports whether a text is meant to be a link.
func Is(text string) bool {
	const enoughToTell = 4096 // bytes
	return isLink.MatchString(text[:min(len(text), enoughToTell)])
}

// Presents reports whether a text is a link that asks for Present.
func Presents(text string) bool { return Is(text) && asksForPresent.MatchString(text) }

// Unpack returns a link's demo. Mail may have wrapped the link, or left a full stop after it.
func Unpack(link string) (demo string, err error) {
	if len(link) <= 2*longest { // no wrapping doubles a link's length
		link = strings.Join(strings.Fields(link), "")
		link = strings.TrimRight(strings.TrimPrefix(link, "<"), `.,;>)"`)
	}
	if len(link) > longest {
		return "", errors.New("the link is over the limit of a million characters")
	}

	_, fragment, _ := strings.Cut(link, "#")
	version, data, _ := strings.Cut(fragment, ".")
	if err := checkVersion(version); err != nil {
		return "", err
	}
	return decode(strings.TrimPrefix(data, presentMark))
}

// checkVersion returns an error unless this release reads a version, which is written as v2.
func checkVersion(version string) error {
	number, hasV := strings.CutPrefix(version, "v")
	isNumber := number != "" && strings.Trim(number, "0123456789") == ""
	if !hasV || !isNumber {
		return errors.New("the link holds no scene: one from Copy link has #v2. after the site's address")
	}
	if number != "1" && number != "2" {
		return fmt.Errorf("the link is of version %.9s, and this release reads versions 1 and 2", number)
	}
	return nil
}

func decode(data string) (demo string, err error) {
	var text []byte
	z, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(data)))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(z, largest+1))
	}

	switch {
	case len(text) > largest:
		return "", errors.New("the link unpacks to more than the limit of 32 MB")
	case err != nil:
		return "", errors.New("the link is damaged, or was cut short: copy all of it again")
	}
	return string(text), nil
}
