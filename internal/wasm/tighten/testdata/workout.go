// Workout prints what it gets from the things that lean most on Go's jumps and its stack.
package main

import (
	"fmt"
	"math"
	"runtime"
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func main() {
	compare[int64](math.MinInt64, -1, 0, 1, math.MaxInt64)
	compare[uint64](0, 1, 1<<63, math.MaxUint64)
	compare(math.Inf(-1), 0, math.NaN())
	fmt.Println(growStack(5000), resume())
	for _, fault := range []func(){
		func() { _ = make([]int, 3)[growStack(3)] },
		func() { _ = *[]*int{nil}[0] },
		func() { _ = 1 / growStack(0) },
	} {
		fmt.Println(survive(fault))
	}
	board := game.Deal{Suits: 4, Number: 7}.Board()
	fmt.Println(train.NewJudge().Best(board.View()), solver.Solve(board, solver.Budget{Work: 300_000}))
}

func compare[T int64 | uint64 | float64](values ...T) {
	for _, a := range values {
		for _, b := range values {
			for i, holds := range []bool{!(a == b), !(a != b), !(a < b), !(a <= b), !(a > b), !(a >= b)} {
				if holds {
					fmt.Print(i)
				}
			}
			fmt.Print(min(a, b), " ")
		}
	}
	fmt.Println()
}

// growStack makes the stack move, and the collector walk it, while its frames point into one another.
func growStack(depth int, pointers ...*int) (sum int) {
	if depth == 0 {
		runtime.GC()
		for _, p := range pointers {
			sum += *p
		}
		return sum
	}
	return growStack(depth-1, slices.Concat(pointers[:min(len(pointers), 3)], []*int{&depth})...) + depth
}

// resume stops and resumes two goroutines in the middle of their loops.
func resume() (sum int) {
	numbers := make(chan int)
	go func() {
		defer close(numbers)
		for n := range 100 {
			if n%3 != 0 {
				numbers <- n
			}
		}
	}()
	for n := range numbers {
		sum = sum*3%1009 + n
	}
	return sum
}

func survive(fault func()) (cause any) {
	defer func() { cause = recover() }()
	fault()
	return nil
}
