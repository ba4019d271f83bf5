package graph

import (
	"slices"
)

// Invert returns, for each of n vertices, the lists that hold it, in order. Of parents, it makes children.
func Invert(n int, lists [][]int) [][]int {
	counts, total := make([]int, n), 0
	for _, list := range lists {
		for _, v := range list {
			counts[v]++
		}
		total += len(list)
	}
	holders, room := make([][]int, n), make([]int, total)
	for v, count := range counts {
		holders[v], room = room[:0:count], room[count:]
	}
	for i, list := range lists {
		for _, v := range list {
			holders[v] = append(holders[v], i)
		}
	}
	return holders
}

// Marks returns which of n vertices are in the list.
func Marks(n int, list []int) []bool {
	marks := make([]bool, n)
	for _, v := range list {
		marks[v] = true
	}
	return marks
}

// Marked lists the vertices that are marked, in order.
func Marked(marks []bool) (list []int) {
	for v, marked := range marks {
		if marked {
			list = append(list, v)
		}
	}
	return list
}

// Sorted returns the vertices in order, once each.
func Sorted(vertices []int) []int {
	vertices = slices.Clone(vertices)
	slices.Sort(vertices)
	return slices.Compact(vertices)
}

// NamePairs gives the names of the ends of each edge.
func NamePairs(names []string, edges []Edge) [][2]string {
	pairs := make([][2]string, len(edges))
	for i, edge := range edges {
		pairs[i] = [2]string{names[edge[0]], names[edge[1]]}
	}
	return pairs
}
