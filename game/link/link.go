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

const (
	longest = 1_000_000 // characters; browsers take at least this many
	largest = 32 << 20  // bytes, unpacked; as for a file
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
	var compact, packed bytes.Buffer
	if err := json.Compact(&compact, []byte(demo)); err != nil {
		return "", fmt.Errorf("packing a link: %w", err)
	}
	z := zlib.NewWriter(&packed) // writing to memory cannot fail
	_, _ = compact.WriteTo(z)
	_ = z.Close()
	link := site + "#v2."
	if present {
		link += "present."
	}
	link += base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(link) > longest || len(demo) > largest {
		return "", errors.New("this is too large for a link, whose limit is a million characters; save it as a demo instead")
	}
	return link, nil
}

// Is reports whether a text is meant to be a link.
func Is(text string) bool { return isLink.MatchString(text[:min(len(text), 4096)]) }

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
	if number, ok := strings.CutPrefix(version, "v"); !ok || number == "" || strings.Trim(number, "0123456789") != "" {
		return "", errors.New("the link holds no scene: one from Copy link has #v2. after the site's address")
	} else if number != "1" && number != "2" {
		return "", fmt.Errorf("the link is of version %.9s, and this release reads versions 1 and 2", number)
	}
	var text []byte
	z, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(strings.TrimPrefix(data, "present."))))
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
