package tighten

type opcode byte

// The opcodes that this package names, with the bounds of ranges that it treats alike.
const (
	unreachable  opcode = 0x00
	nop          opcode = 0x01
	block        opcode = 0x02
	loop         opcode = 0x03
	ifThen       opcode = 0x04
	orElse       opcode = 0x05
	end          opcode = 0x0b
	br           opcode = 0x0c
	brIf         opcode = 0x0d
	brTable      opcode = 0x0e
	ret          opcode = 0x0f
	call         opcode = 0x10
	callIndirect opcode = 0x11
	drop         opcode = 0x1a
	choose       opcode = 0x1b
	localGet     opcode = 0x20
	localSet     opcode = 0x21
	localTee     opcode = 0x22
	globalGet    opcode = 0x23
	globalSet    opcode = 0x24
	firstLoad    opcode = 0x28
	firstStore   opcode = 0x36
	i32Store     opcode = 0x36
	lastStore    opcode = 0x3e
	memorySize   opcode = 0x3f
	memoryGrow   opcode = 0x40
	i32Const     opcode = 0x41
	i64Const     opcode = 0x42
	f32Const     opcode = 0x43
	f64Const     opcode = 0x44
	i32Eqz       opcode = 0x45
	i32Eq        opcode = 0x46
	i32LtU       opcode = 0x49
	i64Eqz       opcode = 0x50
	i64Eq        opcode = 0x51
	i64Ne        opcode = 0x52
	i64LtS       opcode = 0x53
	i64LtU       opcode = 0x54
	i64GtS       opcode = 0x55
	i64GtU       opcode = 0x56
	i64LeS       opcode = 0x57
	i64LeU       opcode = 0x58
	i64GeS       opcode = 0x59
	i64GeU       opcode = 0x5a
	i32Add       opcode = 0x6a
	i32DivU      opcode = 0x6e
	i64Add       opcode = 0x7c
	i64Rotr      opcode = 0x8a
	i32Wrap      opcode = 0xa7
	i64ExtendU   opcode = 0xad
	lastNumeric  opcode = 0xc4
	prefixed     opcode = 0xfc
)

func (op opcode) opens() bool   { return op >= block && op <= ifThen }
func (op opcode) jumps() bool   { return op == br || op == brIf }
func (op opcode) loads() bool   { return op >= firstLoad && op < firstStore }
func (op opcode) stores() bool  { return op >= firstStore && op <= lastStore }
func (op opcode) indexes() bool { return op == call || op >= localGet && op <= globalSet }

// inputs returns how many values an instruction takes, if it is known to give one and to go on to the next.
func (op opcode) inputs() (n int, known bool) {
	switch {
	case op == localGet, op == globalGet, op >= i32Const && op <= f64Const:
		return 0, true
	case op.loads(), op == localTee, op == i32Eqz, op == i64Eqz, op >= i32Wrap && op <= lastNumeric: // the conversions
		return 1, true
	case op >= i64Eq && op <= i64GeU, op >= i64Add && op <= i64Rotr:
		return 2, true
	}
	return 0, false
}

// opposites has the comparisons that Go uses. Those of floats have no opposite, because of NaN.
var opposites = map[opcode]opcode{i64Eq: i64Ne, i64Ne: i64Eq, i64LtS: i64GeS, i64LtU: i64GeU, i64LeS: i64GtS, i64LeU: i64GtU}
