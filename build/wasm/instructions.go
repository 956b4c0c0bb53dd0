package wasm

import "fmt"

// These are the opcodes of https://webassembly.github.io/spec/core/appendix/index-instructions.html.
const (
	opUnreachable   = 0x00
	opNop           = 0x01
	opBlock         = 0x02
	opLoop          = 0x03
	opIf            = 0x04
	opElse          = 0x05
	opEnd           = 0x0b
	opBr            = 0x0c
	opBrIf          = 0x0d
	opBrTable       = 0x0e
	opReturn        = 0x0f
	opCall          = 0x10
	opCallIndirect  = 0x11
	opDrop          = 0x1a
	opSelect        = 0x1b
	opLocalGet      = 0x20
	opLocalSet      = 0x21
	opLocalTee      = 0x22
	opGlobalGet     = 0x23
	opGlobalSet     = 0x24
	opFirstLoad     = 0x28
	opFirstStore    = 0x36
	opLastStore     = 0x3e
	opMemorySize    = 0x3f
	opI32Const      = 0x41
	opI64Const      = 0x42
	opF32Const      = 0x43
	opF64Const      = 0x44
	opFirstNumeric  = 0x45
	opI32Add        = 0x6a
	opI32Sub        = 0x6b
	opI64Add        = 0x7c
	opI32WrapI64    = 0xa7
	opI64ExtendI32U = 0xad
	opLastNumeric   = 0xc4
	opPrefix        = 0xfc

	// These follow opPrefix. The ones before them turn floats into integers.
	memoryInit = 8
	memoryCopy = 10
	memoryFill = 11

	// noResult follows a block, a loop or an if that leaves nothing on the stack.
	noResult = 0x40
)

// Each byte of a number but the last is marked as continued. The last byte of a signed number has its sign.
const isContinued, signBit = 0x80, 0x40

// An instruction is its opcode and its operands.
type instruction []byte

func (i instruction) op() byte { return i[0] }

// operand is the first one.
func (i instruction) operand() int {
	operands := cursor(i[1:])
	return operands.number()
}

// is holds for an instruction with that opcode and first operand.
func (i instruction) is(op byte, operand int) bool { return i.op() == op && i.operand() == operand }

func (i instruction) isLoad() bool { return opFirstLoad <= i.op() && i.op() < opFirstStore }

func (i instruction) isStore() bool { return opFirstStore <= i.op() && i.op() <= opLastStore }

// isNegative takes a constant whole number.
func (i instruction) isNegative() bool { return i[len(i)-1]&signBit != 0 }

// instructionsIn cuts up code. It knows the instructions that Go writes.
func instructionsIn(code cursor) ([]instruction, error) {
	list := make([]instruction, 0, len(code)/2)
	for len(code) > 0 {
		start := code
		if !code.skipInstruction() {
			return nil, fmt.Errorf("the module has the opcode %#x, which Go 1.26 does not write", start[0])
		}
		list = append(list, instruction(start[:len(start)-len(code)]))
	}
	return list, nil
}

func (c *cursor) skipInstruction() (isKnown bool) {
	switch op := c.byte(); {
	case op == opUnreachable, op == opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect:
	case opFirstNumeric <= op && op <= opLastNumeric:
	case op == opBlock, op == opLoop, op == opIf, op == opBr, op == opBrIf, op == opCall:
		c.skipNumbers(1)
	case opLocalGet <= op && op <= opGlobalSet, opMemorySize <= op && op <= opI64Const:
		c.skipNumbers(1)
	case op == opCallIndirect, opFirstLoad <= op && op <= opLastStore:
		c.skipNumbers(2)
	case op == opBrTable:
		c.skipNumbers(c.number() + 1)
	case op == opF32Const:
		c.take(4)
	case op == opF64Const:
		c.take(8)
	case op == opPrefix:
		return c.skipPrefixed()
	default:
		return false
	}
	return true
}

func (c *cursor) skipPrefixed() (isKnown bool) {
	switch op := c.number(); op {
	case memoryCopy:
		c.skipNumbers(2)
	case memoryFill:
		c.skipNumbers(1)
	default:
		return op < memoryInit
	}
	return true
}

// skipNumbers passes over signed numbers too, which can be too long to be read as unsigned ones.
func (c *cursor) skipNumbers(count int) {
	for count > 0 {
		if c.byte()&isContinued == 0 {
			count--
		}
	}
}

// appendI32Const takes a value that is not negative. Its last byte must not have the bit of the sign.
func appendI32Const(to []byte, value int) []byte {
	to = appendNumber(append(to, opI32Const), value)
	if last := len(to) - 1; to[last]&signBit != 0 {
		to[last] |= isContinued
		to = append(to, 0)
	}
	return to
}
