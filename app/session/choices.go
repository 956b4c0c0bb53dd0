package session

import (
	"slices"
	"strconv"
	"strings"

	"bayespad/app/project"
)

// This file writes a panel's lesser choices as text, and reads them back. Whatever cannot be read is the default.

// Keep adds a lesser choice, unless its value is empty. Only a step of a lesson stores those.
func (v *Viewing) Keep(name, value string) {
	if value == "" {
		return
	}
	if v.choices == nil {
		v.choices = map[string]string{}
	}
	v.choices[name] = value
}

// KeepCount keeps a whole number, unless it is zero.
func (v *Viewing) KeepCount(name string, count int) {
	if count > 0 {
		v.Keep(name, strconv.Itoa(count))
	}
}

// KeepSwitch keeps a choice that is on.
func (v *Viewing) KeepSwitch(name string, isOn bool) {
	if isOn {
		v.Keep(name, "on")
	}
}

// KeepNodes keeps some nodes by their names, a line each. Those that the network lacks are left out.
func (v *Viewing) KeepNodes(name string, network *project.Network, ids ...project.NodeID) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id project.NodeID) bool { return id == 0 || network.Node(id) == nil })
	v.Keep(name, strings.Join(network.Names(ids), "\n"))
}

// Count reads what KeepCount kept.
func (o *Opening) Count(name string) int {
	count, _ := strconv.Atoi(o.Choices[name])
	return max(count, 0)
}

// IsOn reads what KeepSwitch kept.
func (o *Opening) IsOn(name string) bool { return o.Choices[name] == "on" }

// Nodes reads what KeepNodes kept.
func (o *Opening) Nodes(name string, network *project.Network) (ids []project.NodeID) {
	for line := range strings.SplitSeq(o.Choices[name], "\n") {
		if id := network.Named(line); id != 0 {
			ids = append(ids, id)
		}
	}
	return ids
}
