package judge

import "testing"

func TestAProcessorWithoutAVX2GetsThePlainLoops(t *testing.T) {
	defer func(was bool) { wide = was }(wide)
	wide = false
	TestTheInnerLoopsAgreeWithThePlainOnes(t)
}
