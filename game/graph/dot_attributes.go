package graph

import (
	"html"
	"maps"
	"regexp"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot/ast"
)

// attributes holds values without their quotes. A label is kept as it is written, for shown.
// The maps are shared, and never changed.
type attributes map[string]string

func (a attributes) with(list []*ast.Attr) attributes {
	if len(list) == 0 {
		return a
	}
	merged := make(attributes, len(a)+len(list))
	maps.Copy(merged, a)
	for _, attr := range list {
		key := attributeName(attr.Key)
		if isLabel(key) {
			merged[key] = attr.Val
		} else {
			merged[key] = unquote(attr.Val)
		}
	}
	return merged
}

// attributeName lets our own attributes have any letter case. To Graphviz, Dir is not dir.
func attributeName(id string) string {
	name := unquote(id)
	lower := strings.ToLower(name)
	if lower == name || isForDrawing(lower) || isLabel(lower) {
		return name
	}
	return lower
}

func isLabel(key string) bool {
	return key == "label" || key == "xlabel" || key == "headlabel" || key == "taillabel"
}

// isForDrawing reports whether an attribute is one of Graphviz's that can never be a cost.
func isForDrawing(key string) bool {
	switch key {
	case "arrowhead", "arrowsize", "arrowtail", "class", "color", "colorscheme", "comment", "constraint",
		"decorate", "dir", "fillcolor", "fontcolor", "fontname", "fontsize", "head_lp", "headclip", "headport",
		"height", "id", "key", "labelangle", "labeldistance", "labelfloat", "labelfontcolor", "labelfontname",
		"labelfontsize", "layer", "lhead", "lp", "ltail", "minlen", "nojustify", "penwidth", "pos", "radius",
		"samehead", "sametail", "shape", "showboxes", "style", "tail_lp", "tailclip", "tailport", "width", "xlp":
		return true
	}
	for _, ending := range []string{"tooltip", "target", "href", "url", "draw_"} {
		if strings.HasSuffix(key, ending) {
			return true
		}
	}
	return false
}

func (a attributes) invisible() bool { return strings.Contains(a["style"], "invis") }

// arrows reports which ends of an edge Graphviz draws an arrowhead on.
func (a attributes) arrows(directed bool) (head, tail bool) {
	switch a["dir"] {
	case "forward":
		head = true
	case "back":
		tail = true
	case "both":
		head, tail = true, true
	case "none":
	default:
		head = directed
	}
	return head && a["arrowhead"] != "none", tail && a["arrowtail"] != "none"
}

// identity returns what Graphviz tells two ids apart by. It keeps a doubled backslash doubled.
func identity(id string) string { return withoutQuotes(id, `\\`) }

// unquote returns the text of an id, with one backslash for two, as quote writes them.
func unquote(id string) string { return withoutQuotes(id, `\`) }

func withoutQuotes(id, doubledBackslash string) string {
	isEnclosed := strings.HasPrefix(id, `"`) || strings.HasPrefix(id, "<")
	if !isEnclosed || len(id) < 2 {
		return id
	}
	id = id[1 : len(id)-1]
	if !strings.Contains(id, `\`) {
		return id
	}
	return strings.NewReplacer(`\\`, doubledBackslash, `\"`, `"`, "\\\n", "").Replace(id)
}

// entity matches the likes of &amp; and &#53;, which Graphviz draws as one character.
var entity = regexp.MustCompile(`&#?\w+;`)

// shown returns the text that Graphviz draws for a label, with a line end for each break.
// names holds what escapes such as \N stand for: each one's letter, and then its text.
func (r *reader) shown(label string, names ...string) string {
	if strings.HasPrefix(label, "<") {
		return withoutTags(unquote(label))
	}
	text := identity(label)
	if strings.Contains(text, `\`) {
		text = withoutEscapes(text, names)
	}
	return r.withoutEntities(text)
}

// withoutEntities leaves versions 1 and 2 of our own files alone, since they wrote & for itself.
func (r *reader) withoutEntities(text string) string {
	if !strings.Contains(text, "&") || r.version() == "1" || r.version() == "2" {
		return text
	}
	return entity.ReplaceAllStringFunc(text, html.UnescapeString)
}

func withoutEscapes(text string, names []string) string {
	pairs := []string{`\\`, `\`, `\n`, "\n", `\l`, "\n", `\r`, "\n"}
	for i := 0; i < len(names); i += 2 {
		pairs = append(pairs, `\`+names[i], names[i+1])
	}
	pairs = append(pairs, `\`, "") // before any other letter, a backslash is dropped
	return strings.NewReplacer(pairs...).Replace(text)
}

// withoutTags returns the text of an HTML label. What is raised or lowered is
// set off by ^ or _, so that 10<sup>2</sup> is not 102.
func withoutTags(label string) string {
	var text strings.Builder
	for part := range strings.SplitSeq(label, "<") {
		tag, rest, isTag := strings.Cut(part, ">")
		tag = strings.ToLower(tag)
		afterDigit := strings.TrimRight(text.String(), digits) != text.String()
		switch {
		case !isTag:
			rest = part
		case strings.HasPrefix(tag, "br") || tag == "/td":
			text.WriteString("\n")
		case tag == "sup" && afterDigit:
			text.WriteString("^")
		case tag == "sub" && afterDigit:
			text.WriteString("_")
		}
		text.WriteString(rest)
	}
	return html.UnescapeString(text.String())
}
