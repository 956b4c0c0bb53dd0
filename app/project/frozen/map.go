// Package frozen has collections that are never changed in place, so that an edit can share them with the project before it.
package frozen

import (
	"maps"
	"slices"
)

// Map is a map that is never changed, held by pointer so that == compares
// versions of it. A nil *Map is empty.
type Map[K comparable, V any] map[K]V

// Get returns the value for key, or the zero value.
func (m *Map[K, V]) Get(key K) V { return m.All()[key] }

// All returns the entries, for reading only.
func (m *Map[K, V]) All() map[K]V {
	if m == nil {
		return nil
	}
	return *m
}

// With returns a copy with one entry set.
func (m *Map[K, V]) With(key K, value V) *Map[K, V] { return m.WithAll(map[K]V{key: value}) }

// WithAll returns a copy with these entries set.
func (m *Map[K, V]) WithAll(entries map[K]V) *Map[K, V] {
	next := make(Map[K, V], len(m.All())+len(entries))
	maps.Copy(next, m.All())
	maps.Copy(next, entries)
	return &next
}

// Without returns a copy that lacks key.
func (m *Map[K, V]) Without(key K) *Map[K, V] {
	next := m.WithAll(nil)
	delete(*next, key)
	return next
}

// Where returns the entries whose keys pass a test. It is m itself if all do.
func (m *Map[K, V]) Where(keep func(K) bool) *Map[K, V] {
	next := m.WithAll(nil)
	maps.DeleteFunc(*next, func(key K, _ V) bool { return !keep(key) })
	if len(*next) == len(m.All()) {
		return m
	}
	return next
}

// OrNil is nil for an empty map, so that all empty maps compare equal.
func (m *Map[K, V]) OrNil() *Map[K, V] {
	if len(m.All()) == 0 {
		return nil
	}
	return m
}

// Rekeyed returns a copy in which one entry, if it is there, has another key.
func (m *Map[K, V]) Rekeyed(old, key K) *Map[K, V] {
	value, has := m.All()[old]
	if !has {
		return m
	}
	return m.Without(old).With(key, value)
}

// Without returns a copy of a list that lacks one item.
func Without[T any](list []T, index int) []T { return slices.Concat(list[:index], list[index+1:]) }

// FollowIndex finds an item in a later version of a list, by its name or else as renamed in place. It is -1 if it is gone.
func FollowIndex(before, after []string, index int) int {
	if index >= len(before) {
		return -1
	}
	if at := slices.Index(after, before[index]); at >= 0 || len(before) != len(after) {
		return at
	}
	return index
}
