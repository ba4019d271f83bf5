package graph

import (
	"math/bits"
)

// edgeSet is a hash set of edges, by open addressing. A Go map is several times slower under WebAssembly.
type edgeSet struct {
	slots []uint64 // 0 is empty; the length is a power of two
	shift int
	count int
}

func newEdgeSet(capacity int) edgeSet {
	power := bits.Len(uint(2*capacity + 8))
	return edgeSet{slots: make([]uint64, 1<<power), shift: 64 - power}
}

func edgeKey(a, b int) uint64 { return uint64(min(a, b))<<32 | uint64(max(a, b)) }

// slot returns where the key is, or the empty place where it would go.
func (s *edgeSet) slot(key uint64) *uint64 {
	i := int(key * 0x9E3779B97F4A7C15 >> (s.shift & 63))
	for s.slots[i] != key && s.slots[i] != 0 {
		i = (i + 1) & (len(s.slots) - 1)
	}
	return &s.slots[i]
}

func (s *edgeSet) has(a, b int) bool { return *s.slot(edgeKey(a, b)) != 0 }

func (s *edgeSet) add(a, b int) {
	if s.count++; 2*s.count > len(s.slots) {
		grown := newEdgeSet(len(s.slots))
		for _, key := range s.slots {
			if key != 0 {
				*grown.slot(key) = key
			}
		}
		s.slots, s.shift = grown.slots, grown.shift
	}
	key := edgeKey(a, b)
	*s.slot(key) = key
}
