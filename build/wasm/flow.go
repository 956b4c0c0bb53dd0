package wasm

import "slices"

// This file reads a function into basic blocks. Go's assembler (cmd/internal/obj/wasm) gives every function this form:
//
//	global.get SP; local.set 1
//	block                          if there are calls. A branch to it returns 1, which unwinds the stack
//	loop                           if there are jumps
//	block × the number of basic blocks
//	local.get pc; br_table
//	end; a basic block; end; the next basic block; …
//	end; unreachable; end; i32.const 1; end
//
// A jump is i32.const, local.set pc, and a branch to the loop.

// pcLocal is the parameter that says where a function is to start. It is 0 unless a goroutine is being resumed.
const pcLocal = 0

const (
	// prologueLength and afterCallLength are the instructions that copy the stack pointer to a local.
	prologueLength  = 2
	afterCallLength = 2
	jumpLength      = 3
)

// A block is a basic block.
type block struct {
	// index is its place in the function as Go wrote it, and pc the least value of pcLocal that stands for it.
	index, pc int
	// code has no jumps. If there is a branch, it ends with the condition for taking it.
	code []byte
	// branch is where a conditional jump goes, and next is where control goes otherwise. Either can be nil.
	branch, next *block
	// isResumed holds if the runtime can start the function here.
	isResumed bool
	// isRecovery holds if the block calls deferreturn. The runtime resumes there after a recover, even if no block leads there.
	isRecovery bool
}

func (b *block) successors() []*block {
	return slices.DeleteFunc([]*block{b.branch, b.next}, func(to *block) bool { return to == nil })
}

// A flow is the control-flow graph of a function.
type flow struct {
	blocks []*block
	// byPC has the block for each value of pcLocal.
	byPC  []*block
	names names
	// hasLoop says whether Go put the loop around the blocks.
	hasLoop bool
}

// readFunction cuts a function after its locals and its prologue.
func readFunction(function cursor) (opening []byte, code []instruction, err error) {
	unread := function
	unread.skipNumbers(2 * unread.number()) // each is a count and a type
	opening = slices.Clone(function[:len(function)-len(unread)])
	code, err = instructionsIn(unread)
	prologue := min(prologueLength, len(code))
	return append(opening, slices.Concat(code[:prologue]...)...), code[prologue:], err
}

// flowOf takes the instructions after the prologue. It returns nil for a function of another form, as some in assembly are.
func flowOf(code []instruction, names names) *flow {
	opened := slices.IndexFunc(code, func(i instruction) bool { return i.op() != opBlock && i.op() != opLoop })
	if opened <= 0 || !code[opened].is(opLocalGet, pcLocal) || code[opened+1].op() != opBrTable {
		return nil
	}
	f := &flow{names: names, hasLoop: slices.ContainsFunc(code[:opened], func(i instruction) bool { return i.op() == opLoop })}
	f.readTable(code[opened+1])
	code = code[opened+3:]
	for _, b := range f.blocks {
		length := lengthOfBlock(code)
		if !f.readBlock(b, code[:length]) {
			return nil
		}
		code = code[length+1:]
	}
	return f
}

// readTable makes the blocks. Their numbers rise along the table, and none is left out.
func (f *flow) readTable(table instruction) {
	targets := cursor(table[1:])
	for pc := range targets.number() + 1 {
		index := targets.number()
		if index == len(f.blocks) {
			f.blocks = append(f.blocks, &block{index: index, pc: pc})
		}
		f.byPC = append(f.byPC, f.blocks[index])
	}
}

// lengthOfBlock counts the instructions before the first end that closes something that they have not opened.
func lengthOfBlock(code []instruction) int {
	depth := 0
	return slices.IndexFunc(code, func(i instruction) bool {
		depth += depthChange(i)
		return depth < 0
	})
}

func depthChange(i instruction) int {
	switch i.op() {
	case opBlock, opLoop, opIf:
		return 1
	case opEnd:
		return -1
	}
	return 0
}

// readBlock reports whether the code has the usual form.
func (f *flow) readBlock(b *block, code []instruction) bool {
	later := f.blocks[b.index+1:]
	if len(later) > 0 {
		b.next = later[0]
	}
	code = withOffsets(f.withoutJumps(b, code))
	depth := 0
	for at := 0; at < len(code); at++ {
		i := code[at]
		depth += depthChange(i)
		if i.op() == opBrTable || (i.op() == opBr || i.op() == opBrIf) && i.operand() >= depth {
			return false // it is neither a jump at the end nor a part of a call
		}
		b.code = append(b.code, i...)
		goesOn := i.op() != opReturn && i.op() != opUnreachable
		if check := at + afterCallLength + 1; isCall(i) && check < len(code) && f.unwinds(code[check], depth+len(later)) {
			goesOn = f.readAfterCall(b, code[at:check])
			at = check
		}
		if !goesOn && depth == 0 {
			b.branch, b.next = nil, nil
			return true
		}
	}
	if b.next == nil { // Go's last block runs into a trap, and it may not stay the last
		b.code = append(b.code, opUnreachable)
	}
	return true
}

func isCall(i instruction) bool { return i.op() == opCall || i.op() == opCallIndirect }

// unwinds holds for the conditional branch that leaves the function. levels counts what is open around it, without Go's loop.
func (f *flow) unwinds(i instruction, levels int) bool {
	if f.hasLoop {
		levels++
	}
	return i.is(opBrIf, levels)
}

// withoutJumps takes the jumps off the end of a block's code.
func (f *flow) withoutJumps(b *block, code []instruction) []instruction {
	if at := len(code) - jumpLength; at >= 0 && isJump(code[at:]) {
		b.next, code = f.byPC[code[at].operand()], code[:at]
	}
	if at := len(code) - jumpLength - 1; at >= 1 && code[at-1].op() == opIf && isJump(code[at:]) {
		b.branch, code = f.byPC[code[at].operand()], code[:at-1]
	}
	return code
}

func isJump(code []instruction) bool {
	return code[0].op() == opI32Const && code[1].is(opLocalSet, pcLocal) && code[2].op() == opBr
}

// unwinding returns 1 if the function that was just called did. It is the same everywhere, so it compresses better than a branch.
var unwinding = []byte{opIf, noResult, opI32Const, 1, opReturn, opEnd}

// readAfterCall takes a call and what follows it, up to the branch that unwinds. It reports whether the call can return.
func (f *flow) readAfterCall(b *block, code []instruction) (canReturn bool) {
	callee := ""
	if code[0].op() == opCall {
		callee = f.names[code[0].operand()]
	}
	if neverReturning.MatchString(callee) {
		// A browser that knows this need not save any register across the call.
		b.code = append(b.code, opReturn)
		return false
	}
	b.code = append(append(b.code, slices.Concat(code[1:]...)...), unwinding...)
	b.isRecovery = callee == afterRecovery
	b.isResumed = b.isResumed || b.isRecovery
	f.blocks[b.index+1].isResumed = true
	return true
}

// reachable lists the blocks that can run, in their order.
func (f *flow) reachable() []*block {
	isReached := make([]bool, len(f.blocks))
	var reach func(*block)
	reach = func(b *block) {
		if !isReached[b.index] {
			isReached[b.index] = true
			for _, to := range b.successors() {
				reach(to)
			}
		}
	}
	for _, b := range f.blocks {
		if b.index == 0 || b.isRecovery {
			reach(b)
		}
	}
	return slices.DeleteFunc(slices.Clone(f.blocks), func(b *block) bool { return !isReached[b.index] })
}
