package lesson

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"searchlab/game/config"
)

// splitWords splits at spaces, except between double quotes.
func splitWords(text string) []string {
	list := regexp.MustCompile(`(?:"[^"]*"|\S)+`).FindAllString(text, -1)
	for i, word := range list {
		list[i] = strings.ReplaceAll(word, `"`, "")
	}
	return list
}

// apply changes a Spec by settings such as algo=bfs. Their names are those of a demo's fields.
func apply(spec config.Spec, settings []string) (config.Spec, error) {
	spec = spec.Clone()
	for _, setting := range settings {
		name, value, ok := strings.Cut(setting, "=")
		name = strings.ReplaceAll(strings.ToLower(name), "-", "_")
		if name == "problem" {
			spec.Text = ""
		}
		if !ok || !set(&spec, name, value) {
			return spec, fmt.Errorf("%q is not a setting such as scene=graph, problem=romania, algo=bfs or depth=2", setting)
		}
	}
	return spec, nil
}

// hybridSetting is a lesson's name for the hybrid search's parameter, which is not a field of a Spec.
const hybridSetting = "hybrid"

// fieldOf finds a Spec's field by its JSON name.
func fieldOf(spec *config.Spec, name string) (reflect.Value, bool) {
	if name == hybridSetting { // this copy can be read, but not set
		return reflect.ValueOf(spec.Parameters[config.HybridSize]), true
	}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[config.Spec]()) {
		if tag, _, _ := strings.Cut(field.Tag.Get("json"), ","); tag == name && !field.Anonymous {
			return reflect.ValueOf(spec).Elem().FieldByIndex(field.Index), true
		}
	}
	return reflect.Value{}, false
}

func checkSettings(names []string) error {
	for _, name := range names {
		if _, ok := fieldOf(&config.Spec{}, name); !ok {
			return fmt.Errorf("%q is not the name of a setting, such as algo, depth or text", name)
		}
	}
	return nil
}

// set reads a value as its field's type.
func set(spec *config.Spec, name, value string) bool {
	if name == hybridSetting {
		size, err := strconv.Atoi(value)
		*spec = spec.WithParameter(config.HybridSize, size)
		return err == nil
	}

	target, ok := fieldOf(spec, name)
	if !ok {
		return false
	}
	switch to := target.Addr().Interface().(type) {
	case *string:
		*to = value
	case *config.Role:
		*to = config.Role(value)
	case *[]string:
		*to = strings.Split(value, ",")
	default:
		return json.Unmarshal([]byte(strings.ToLower(value)), to) == nil
	}
	return true
}

// fill replaces each {fact settings} in a text.
func fill(text string, value func(query []string) (string, error)) (filled string, err error) {
	if !strings.Contains(text, "{") {
		return text, nil
	}
	filled = regexp.MustCompile(`\{[^{}]*\}`).ReplaceAllStringFunc(text, func(braced string) string {
		v, valueErr := value(splitWords(braced[1 : len(braced)-1]))
		err = cmp.Or(err, valueErr)
		return v
	})
	return filled, err
}
