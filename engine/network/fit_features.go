package network

import (
	"cmp"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/internal/check"
	"pgmkit/engine/internal/graph"
	"pgmkit/engine/internal/paramfit"
	"pgmkit/engine/work"
)

// Feature is a function f of some variables, which multiplies a Markov network by exp(weight × f).
type Feature struct {
	// Name names its weight. Features with the same name share one.
	Name string `pgm:"required"`
	// When makes it 1 where these variables are in these states, and otherwise 0.
	When data.Named[data.Value]
	// Scope names its variables, in place of when.
	Scope []string
	// Values has its value in each joint state of the scope, the last variable varying fastest.
	Values []float64
	// Weight is where its weight starts. Default: 0.
	Weight float64
}

// largestFeature bounds a feature's values and its first weight, so that their product is a valid energy.
const largestFeature = 1e4

// readFeatures returns a potential for each feature, and the first weights by name.
func (f *fitting) readFeatures() (potentials []paramfit.Potential, weights data.Named[float64], err error) {
	indexes, lastUser, entries := map[string]int{}, make([]int, f.variables.Len()), 0.0
	for i := range f.options.Features {
		feature := &f.options.Features[i]
		if _, known := indexes[feature.Name]; !known {
			indexes[feature.Name] = len(weights.Names)
			weights.Add(feature.Name, 0)
		}
		p, names, field := paramfit.Potential{Feature: indexes[feature.Name]}, feature.Scope, "scope"
		weights.Values[p.Feature] = cmp.Or(weights.Values[p.Feature], feature.Weight)
		if (len(feature.When.Names) > 0) == (feature.Scope != nil || feature.Values != nil) {
			return nil, weights, fault.InvalidInput.Because("feature-form").At("options", "features", i)
		} else if len(feature.When.Names) > 0 {
			names, field = feature.When.Names, "when"
		}
		if p.Scope, err = f.members(names, lastUser, i+1); err != nil {
			misnamed := *err.(*fault.Error) //nolint:errorlint // members wraps nothing
			if misnamed.Code = fault.InvalidInput; field == "when" {
				misnamed.Path = nil
			}
			return nil, weights, misnamed.At("options", "features", i, field)
		}
		entries += graph.Entries(f.rows.Sizes, p.Scope)
		if err := f.job.Afford(work.Cost{Bytes: gateBytes * entries}, "smaller-tables"); err != nil {
			return nil, weights, fault.At(err, "options", "features", i)
		}
		if p.Values, err = f.featureValues(feature, p.Scope); err != nil {
			return nil, weights, fault.At(err, "options", "features", i)
		}
		potentials = append(potentials, p)
	}
	return potentials, weights, nil
}

func (f *fitting) featureValues(feature *Feature, scope []int) ([]float64, error) {
	entries := int(graph.Entries(f.rows.Sizes, scope))
	if err := check.Range(feature.Weight, -largestFeature, largestFeature, "weight"); err != nil {
		return nil, err
	}
	if len(feature.When.Names) == 0 {
		if len(feature.Values) != entries {
			return nil, fault.InvalidInput.Because("factor-size", "found", len(feature.Values), "expected", entries).At("values")
		}
		for j, x := range feature.Values {
			if err := check.Range(x, -largestFeature, largestFeature, "values", j); err != nil {
				return nil, err
			}
		}
		return slices.Clone(feature.Values), nil
	}
	values, entry := make([]float64, entries), 0
	for k, v := range scope {
		state, err := f.states[v].Index(feature.When.Values[k])
		if feature.When.Values[k].IsMissing() {
			err = fault.InvalidInput.Because("missing")
		}
		if err != nil {
			return nil, fault.At(err, "when", feature.When.Names[k])
		}
		entry = entry*f.rows.Sizes[v] + state
	}
	values[entry] = 1
	return values, nil
}
