// Package asm writes Go assembly for WebAssembly from expressions and structured loops.
//
// Go's compiler turns every loop into a jump through a table, and uses no SIMD. Assembly has real loops and
// two-lane vectors, but is a stack language too long to write by hand.
package asm

import (
	"fmt"
	"math"
	"strings"
)

// Kind is the type of a value, spelled as the prefix of its instructions.
type Kind string

// The kinds of value.
const (
	Int    Kind = "I64" // also a pointer
	Float  Kind = "F64"
	Vector Kind = "F64x2"
	Bool   Kind = "I32"
)

// Expr is the code that leaves one value on the stack.
type Expr struct {
	kind     Kind
	code     string
	register string // set for a variable
}

// Op applies any instruction to the operands.
func Op(kind Kind, instruction string, operands ...Expr) Expr {
	var code strings.Builder
	for _, operand := range operands {
		code.WriteString(operand.code + "; ")
	}
	return Expr{kind: kind, code: code.String() + instruction}
}

// I is an integer constant.
func I(n int64) Expr { return Op(Int, fmt.Sprintf("I64Const $%d", n)) }

// F is a float constant, written as its bits so that infinities and every digit survive.
func F(x float64) Expr { return Op(Float, "F64ReinterpretI64", I(int64(math.Float64bits(x)))) }

func (a Expr) binary(name string, b Expr) Expr {
	if a.kind != b.kind {
		panic(fmt.Sprintf("%s of %s and %s", name, a.kind, b.kind))
	}
	return Op(a.kind, string(a.kind)+name, a, b)
}

// Add is a + b.
func (a Expr) Add(b Expr) Expr { return a.binary("Add", b) }

// Sub is a − b.
func (a Expr) Sub(b Expr) Expr { return a.binary("Sub", b) }

// Mul is a × b.
func (a Expr) Mul(b Expr) Expr { return a.binary("Mul", b) }

// Div is a / b, for floats and vectors.
func (a Expr) Div(b Expr) Expr { return a.binary("Div", b) }

// Max is b where a < b, and a otherwise, lane by lane. It is one machine instruction, unlike F64x2Max.
func (a Expr) Max(b Expr) Expr { return a.binary("Pmax", b) }

// Min is b where b < a, and a otherwise, lane by lane.
func (a Expr) Min(b Expr) Expr { return a.binary("Pmin", b) }

// Plus is a + n, for integers.
func (a Expr) Plus(n int) Expr { return a.Add(I(int64(n))) }

// Times is a × n, for integers.
func (a Expr) Times(n int) Expr { return a.Mul(I(int64(n))) }

func (a Expr) compare(name string, b Expr) Expr {
	if a.kind == Int && name != "Eq" && name != "Ne" {
		name += "S"
	}
	result := a.binary(name, b)
	if a.kind != Vector {
		result.kind = Bool
	}
	return result
}

// Less is a < b: a Bool, or for vectors a mask.
func (a Expr) Less(b Expr) Expr { return a.compare("Lt", b) }

// AtLeast is a ≥ b.
func (a Expr) AtLeast(b Expr) Expr { return a.compare("Ge", b) }

// Equal is a = b.
func (a Expr) Equal(b Expr) Expr { return a.compare("Eq", b) }

// Differs is a ≠ b.
func (a Expr) Differs(b Expr) Expr { return a.compare("Ne", b) }

// Splat copies a float into both lanes.
func (a Expr) Splat() Expr { return Op(Vector, "F64x2Splat", a) }

// Lane is one lane of a vector. The assembler reads the immediate from the second operand.
func (a Expr) Lane(lane int) Expr {
	return Op(Float, fmt.Sprintf("F64x2ExtractLane $0, $%d", lane), a)
}

// Select is yes if the condition holds and no otherwise, without a branch.
func Select(condition, yes, no Expr) Expr { return Op(yes.kind, "Select", yes, no, condition) }

func (a Expr) address() Expr { return Op(Bool, "I32WrapI64", a) }

func (a Expr) load(kind Kind, instruction string, offset int) Expr {
	return Op(kind, fmt.Sprintf("%s $%d", instruction, offset), a.address())
}

// Vector loads two floats from the pointer plus an offset in bytes.
func (a Expr) Vector(offset int) Expr { return a.load(Vector, "V128Load", offset) }

// Float loads a float64.
func (a Expr) Float(offset int) Expr { return a.load(Float, "F64Load", offset) }

// Both loads a float64 into both lanes, with no shuffle. The assembler leaves out this instruction's alignment and
// offset, so two Unreachable, whose code is 0, stand for them.
func (a Expr) Both(offset int) Expr {
	address := a.address()
	if offset != 0 {
		address = address.Add(Op(Bool, fmt.Sprintf("I32Const $%d", offset)))
	}
	return Op(Vector, "V128Load64Splat; Unreachable; Unreachable", address)
}

// Int64 loads an int, an int64 or a pointer.
func (a Expr) Int64(offset int) Expr { return a.load(Int, "I64Load", offset) }

// Int32 loads an int32.
func (a Expr) Int32(offset int) Expr { return a.load(Int, "I64Load32S", offset) }
