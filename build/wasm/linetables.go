package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// This file follows the types pcHeader and _func of Go's runtime. TestARewrittenProgramRuns fails if they change.

// headerMagic starts a pcHeader, on a machine with pointers of 8 bytes.
const headerMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// These are places in a pcHeader. All but the count hold the distance from the header to a table.
const (
	headerFunctionCount = 8
	headerNames         = 32
	headerUnits         = 40 // the table of file names follows this one
	headerValueTables   = 56
	headerFunctions     = 64
)

// These are places in a _func. Each table is named by its place among the value tables, and 0 names none.
const (
	funcName       = 4 // its place among the names
	funcStackTable = 16
	funcFileTable  = 20
	funcLineTable  = 24
	funcOtherCount = 28
	funcUnit       = 32
	funcStartLine  = 36
	funcDataCount  = 43
	funcOthers     = 44 // the places of the function's data follow these
)

// These number the other tables and the data of a function that the browser never needs, as internal/abi does.
// Signals that stop a goroutine use the first, and the rest only print arguments in a stack trace.
const (
	unsafePointTable  = 0
	liveArgumentTable = 3
	argumentData      = 5
	liveArgumentData  = 6
)

// noData is the place of data that a function lacks.
const noData = "\xff\xff\xff\xff"

// blankTraces zeroes what a stack trace would tell beyond what is to be kept.
func blankTraces(memory []byte, kept Traces) error {
	start := bytes.Index(memory, []byte(headerMagic))
	if start < 0 || bytes.Count(memory, []byte(headerMagic)) > 1 {
		return errors.New("the module's table of functions is not as Go 1.26 writes it")
	}
	if kept < WithLines {
		blankLineTables(memory[start:])
	}
	if kept < WithNames {
		blankNames(memory[start:])
	}
	return nil
}

// blankLineTables zeroes the source file and line of each instruction, for which the linker has no flag.
// A panic then names its functions, with "?:0" for their places and no arguments. What the collector needs to walk a stack stays.
func blankLineTables(header []byte) {
	shortenNames(header[wordAt(header, headerNames):wordAt(header, headerUnits)])
	clear(header[wordAt(header, headerUnits):wordAt(header, headerValueTables)])

	// Equal tables are stored once, whatever they are for. So all are cleared, and those still needed are put back.
	tables := header[wordAt(header, headerValueTables):wordAt(header, headerFunctions)]
	original := bytes.Clone(tables)
	clear(tables)
	keep := func(place int) {
		if place != 0 {
			copy(tables[place:], valueTable(original[place:]))
		}
	}

	for _, function := range functionsOf(header) {
		keep(wordAt(function, funcStackTable))
		others := wordAt(function, funcOtherCount)
		for other := range others {
			field := function[funcOthers+4*other:][:4]
			if other == unsafePointTable || other == liveArgumentTable {
				clear(field)
			}
			keep(wordAt(field, 0))
		}
		for _, data := range []int{argumentData, liveArgumentData} {
			if data < int(function[funcDataCount]) {
				copy(function[funcOthers+4*(others+data):], noData)
			}
		}
		for _, field := range []int{funcFileTable, funcLineTable, funcUnit, funcStartLine} {
			clear(function[field : field+4])
		}
	}
}

// functionsOf lists the memory from each _func on.
func functionsOf(header []byte) [][]byte {
	table := header[wordAt(header, headerFunctions):]
	functions := make([][]byte, wordAt(header, headerFunctionCount))
	for i := range functions {
		functions[i] = table[wordAt(table, 8*i+4):] // the index pairs each entry point with the place of its _func
	}
	return functions
}

// standIn has the form of a method's name, which the runtime takes apart when a method is called on a nil pointer.
const standIn = "core.(*name).dropped"

// blankNames gives all functions the same name, except those of runtime and reflect, some of which the runtime knows by name.
func blankNames(header []byte) {
	names := header[wordAt(header, headerNames):wordAt(header, headerUnits)]
	for name := range bytes.SplitSeq(names, []byte{0}) {
		if !bytes.HasPrefix(name, []byte("runtime.")) && !bytes.HasPrefix(name, []byte("reflect.")) {
			clear(name)
		}
	}
	place := bytes.Index(names, make([]byte, len(standIn)+2)) + 1 // it needs a zero on each side
	for _, function := range functionsOf(header) {
		if names[wordAt(function, funcName)] == 0 {
			binary.LittleEndian.PutUint32(function[funcName:], uint32(place))
		}
	}
	copy(names[place:], standIn)
}

// shortenNames drops the type arguments from the names of generic functions. A stack trace prints [...] for them anyway.
func shortenNames(names []byte) {
	for name := range bytes.SplitSeq(names, []byte{0}) {
		first, last := bytes.IndexByte(name, '['), bytes.LastIndexByte(name, ']')
		if first >= 0 && last > first {
			length := first + 1 + copy(name[first+1:], name[last:])
			clear(name[length:])
		}
	}
}

// valueTable is the table that the bytes start with. It has pairs of numbers, and ends where a later pair would start with 0.
func valueTable(from []byte) []byte {
	unread := cursor(from)
	for {
		unread.number()
		unread.number()
		if unread[0] == 0 {
			return from[:len(from)-len(unread)]
		}
	}
}

func wordAt(content []byte, place int) int { return int(binary.LittleEndian.Uint32(content[place:])) }
