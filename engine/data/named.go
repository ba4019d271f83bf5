package data

// Named gives a value to each of some names, in a fixed order.
type Named[T any] struct {
	Names  []string
	Values []T
}

// Add appends a name and its value.
func (n *Named[T]) Add(name string, value T) {
	n.Names = append(n.Names, name)
	n.Values = append(n.Values, value)
}

// Get returns the value of a name, or the zero value. It scans the names.
func (n Named[T]) Get(name string) (value T) {
	for i, known := range n.Names {
		if known == name {
			return n.Values[i]
		}
	}
	return value
}

// ByState gives a number to each state of each variable.
type ByState = Named[Named[float64]]
