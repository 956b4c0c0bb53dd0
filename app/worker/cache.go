package worker

import "reflect"

// Held returns the engine's one value of type T, which starts as the zero value.
// A package keeps its caches there, under a type of its own.
func Held[T any](e *Engine) *T {
	key := reflect.TypeFor[T]()
	if e.held[key] == nil {
		e.held[key] = new(T)
	}
	return e.held[key].(*T)
}

// Memo remembers one value, and what it was computed from.
type Memo[V any] struct {
	of       any
	settings any
	value    V
}

// Get computes the value anew, unless of is the same (by ==) and settings are equal (by content) to those of the last call.
func (m *Memo[V]) Get(of, settings any, compute func() (V, error)) (V, error) {
	if m.of != nil && m.of == of && reflect.DeepEqual(m.settings, settings) {
		return m.value, nil
	}
	*m = Memo[V]{} // frees the old value before the new one is made
	value, err := compute()
	if err == nil {
		*m = Memo[V]{of: of, settings: settings, value: value}
	}
	return value, err
}
