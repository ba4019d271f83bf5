// A program that prints the same numbers natively and as a shrunk module, if its stack and its garbage are handled right.
package main

import (
	"maps"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strconv"
)

type tree struct {
	left, right *tree
	weights     [5]float64
	name        string
}

// descend keeps values that only its own frame points at, and a pointer into its caller's, through a collection.
func descend(depth int, total *int) float64 {
	kept := make([]int, 40+depth%9)
	kept[0] = depth
	own, share := 0, 1/float64(depth+1)
	if depth == 0 {
		runtime.GC()
		return float64(grow(12).size())
	}
	below := descend(depth-1, &own)
	*total += own + kept[0]
	return below + share
}

func grow(depth int) *tree {
	if depth == 0 {
		return nil
	}
	t := tree{left: grow(depth - 1), name: strconv.Itoa(depth * 1000), right: grow(depth - 1)}
	t.weights[depth%5] = float64(depth)
	return &t
}

func (t *tree) size() (size int) {
	if t == nil {
		return 0
	}
	defer func() { size += len(t.name) + int(t.weights[2]) }()
	return t.left.size() + t.right.size()
}

// tangle has a loop with two ways in, and moves that overlap.
func tangle(n int) (words [12]int) {
	if n%2 == 0 {
		goto second
	}
first:
	words[n%12] += n
second:
	*(*[8]int)(words[1:]) = [8]int(words[:])
	if n--; n > 0 {
		goto first
	}
	return words
}

func mixed(a int8, b float32, c bool, d uint16, e float64) (float64, int8) {
	if c {
		return e * float64(b), a - int8(d)
	}
	return e, a
}

func main() {
	if len(os.Args) > 1 {
		println(os.Args[len(os.Args)+1])
	}
	total := 0
	println(int(1e6*descend(3000, &total)), total)

	forest := map[string]*tree{}
	for i := range 3000 {
		forest[strconv.Itoa(i*i%257)] = grow(1 + i%7)
	}
	for _, name := range slices.Sorted(maps.Keys(forest))[:5] {
		println(name, forest[name].size())
	}
	println(tangle(41)[7], tangle(30)[3])

	arguments := []reflect.Value{}
	for _, argument := range []any{int8(-100), float32(1.5), true, uint16(300), 8.0} {
		arguments = append(arguments, reflect.ValueOf(argument))
	}
	results := reflect.ValueOf(mixed).Call(arguments)
	println(int(results[0].Float()), results[1].Int())
}
