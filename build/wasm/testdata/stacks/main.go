// This program makes the runtime walk its stack in each way: to grow it, to collect garbage, to recover, and to report a panic.
package main

import (
	"fmt"
	"reflect"
	"runtime"
)

// sumTo holds a pointer in each frame while the collector runs.
func sumTo(n int) int {
	if n == 0 {
		runtime.GC()
		return 0
	}
	held := &[]int{n}
	escaped = held
	return sumTo(n-1) + (*held)[0]
}

var escaped *[]int

func fail() { panic("on purpose") }

func survive() {
	defer func() { fmt.Println("recovered", recover()) }()
	fail()
}

type number int

func (n number) String() string { return fmt.Sprint(int(n)) }

// collectUnderReflect has the collector meet a frame that it knows by its name.
func collectUnderReflect() int {
	var get func(*int) int
	reflect.ValueOf(&get).Elem().Set(reflect.MakeFunc(reflect.TypeOf(get), func(args []reflect.Value) []reflect.Value {
		runtime.GC()
		return []reflect.Value{args[0].Elem()}
	}))
	return get(new(7))
}

func main() {
	fmt.Println("nil", (*number)(nil)) // fmt recovers from a panic whose text is made from the method's name
	fmt.Println("reflected", collectUnderReflect())
	fmt.Println("sum", sumTo(1000))
	survive()
	fail()
}
