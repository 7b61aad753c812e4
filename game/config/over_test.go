package config

import (
	"reflect"
	"testing"
)

// fill gives every field below v a value that depends on n. It writes into the memory that v already has.
func fill(v reflect.Value, n int, depth int) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), n, depth)
		}
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		fill(v.Elem(), n, depth)
	case reflect.Slice:
		if depth == 0 { // a Change holds a Spec, which holds Changes
			return
		}
		if v.IsNil() {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		fill(v.Index(0), n, depth-1)
	case reflect.Map:
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
		v.SetMapIndex(reflect.ValueOf("width"), reflect.ValueOf(n))
	case reflect.Bool:
		v.SetBool(true)
	default: // a number, or a string of one character
		v.Set(reflect.ValueOf(n).Convert(v.Type()))
	}
}

func filled(n int) (s Spec) {
	fill(reflect.ValueOf(&s).Elem(), n, 3)
	return s
}

// A new field of Spec fails this test until Over and Clone know it.
func TestOverKnowsEveryField(t *testing.T) {
	t.Parallel()
	top, base := filled(1), filled(2)
	for name, got := range map[string]Spec{
		"over nothing":       top.Over(Spec{}),
		"under nothing":      Spec{}.Over(top),
		"over another value": top.Over(base),
	} {
		if !reflect.DeepEqual(got, filled(1)) {
			t.Errorf("%s: %+v", name, got)
		}

		fill(reflect.ValueOf(&got).Elem(), 3, 3)
		if !reflect.DeepEqual(top, filled(1)) || !reflect.DeepEqual(base, filled(2)) {
			t.Fatalf("%s: the result shares memory with what it was made from", name)
		}
	}
}

func TestEachParameterIsASettingOfItsOwn(t *testing.T) {
	t.Parallel()
	own := Spec{}.WithParameter("width", 3).WithParameter(HybridSize, 6)
	lent := Spec{}.WithParameter(HybridSize, 9).Over(own)
	if want := map[string]int{"width": 3, HybridSize: 9}; !reflect.DeepEqual(lent.Parameters, want) {
		t.Errorf("laid over: %v, want %v", lent.Parameters, want)
	}

	loan := Loan{Lent: lent, Own: own}
	returned := loan.Return(lent.WithParameter("width", 5))
	if want := map[string]int{"width": 5, HybridSize: 6}; !reflect.DeepEqual(returned.Parameters, want) {
		t.Errorf("returned: %v, want %v", returned.Parameters, want)
	}
}
