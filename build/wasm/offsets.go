package wasm

import "slices"

// Go works out the address of a variable on its stack in 64 bits, in five instructions. That is a fifth of all the code, and a browser
// has to check, compile and run it. This file makes the distance from the stack pointer an operand of the load or the store.

// stackLocal holds the stack pointer.
const stackLocal = 1

// withOffsets shortens code in place.
func withOffsets(code []instruction) []instruction {
	short := code[:0]
	for _, i := range code {
		short = append(short, i)
		switch {
		case i.op() == opI32WrapI64:
			short = inThirtyTwoBits(short)
		case i.isLoad():
			short = withOffset(short, len(short)-1)
		case i.isStore():
			short = withOffset(short, startOfValue(short[:len(short)-1]))
		}
	}
	return short
}

// inThirtyTwoBits makes a sum in 32 bits of the long form of an address, if code ends in that.
func inThirtyTwoBits(code []instruction) []instruction {
	at := len(code) - 5
	if at < 0 || !code[at].is(opLocalGet, stackLocal) || !hasOps(code[at+1:], opI64ExtendI32U, opI64Const, opI64Add) {
		return code
	}
	if code[at+2].isNegative() {
		return code
	}
	return append(code[:at+1], appendI32Const(nil, code[at+2].operand()), instruction{opI32Add})
}

// startOfValue is where the value begins that some code leaves on the stack, or 0 if that is not plain to see.
func startOfValue(code []instruction) int {
	for at, i := range slices.Backward(code) {
		switch {
		case i.op() == opLocalGet, i.op() == opI64Const, i.op() == opF64Const:
			return at
		case !i.isLoad() && i.op() != opI32WrapI64 && i.op() != opI64ExtendI32U:
			return 0
		}
	}
	return 0
}

// withOffset folds the stack pointer plus a constant, if that ends just before code[place], into the load or store at the end.
func withOffset(code []instruction, place int) []instruction {
	at, last := place-3, len(code)-1
	if at < 0 || !code[at].is(opLocalGet, stackLocal) || !hasOps(code[at+1:], opI32Const, opI32Add) || code[at+1].isNegative() {
		return code
	}
	operands := cursor(code[last][1:])
	alignment := operands.byte()
	code[last] = appendNumber([]byte{code[last].op(), alignment}, operands.number()+code[at+1].operand())
	return slices.Delete(code, at+1, place)
}

func hasOps(code []instruction, ops ...byte) bool {
	return slices.EqualFunc(code[:len(ops)], ops, func(i instruction, op byte) bool { return i.op() == op })
}
