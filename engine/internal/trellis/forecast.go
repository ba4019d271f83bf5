package trellis

import (
	"strconv"

	"pgmkit/engine/internal/numeric"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// Forecast holds the beliefs about the steps after a chain's last, and what they say of the observations.
type Forecast struct {
	// Logs is steps × N.
	Logs []float64
	// Symbols name what can be observed, and Emission has a row of their probabilities for each state.
	Symbols  []string
	Emission []float64
	// Expected is steps × D, where numbers are observed. Means is steps × N × D: the same, given the state.
	Expected, Means []float64
}

// logSymbols returns steps × symbols logarithms.
func (f *Forecast) logSymbols(n int) (logs []float64) {
	terms := make([]float64, n)
	for at := 0; at < len(f.Logs); at += n {
		for symbol := range f.Symbols {
			for state := range terms {
				terms[state] = f.Logs[at+state] + numeric.Log(f.Emission[state*len(f.Symbols)+symbol])
			}
			logs = append(logs, numeric.LogSumExp(terms))
		}
	}
	return logs
}

// Predict explains filtering, and then carries the last belief on through the moves that follow.
func (t *Trellis) Predict(logAlpha []float64, logTotal float64, f Forecast) *trace.Trace {
	n, logSymbols := len(t.States), f.logSymbols(len(t.States))
	w := t.extend(t.fitting(f.Logs, logSymbols).Filter(logAlpha, logTotal))
	w.Trace.Algorithm = "predict"
	var previous column
	if w.length() > 0 {
		previous = w.column("filtered", w.length()-1)
	}
	for ahead := range len(f.Logs) / n {
		w.Section("time-ahead", strconv.Itoa(ahead+1))
		previous = w.cells("forecast", ahead, w.row(f.Logs, ahead), 0, func(state int) trace.Expression {
			return w.reach(w.Plus, previous, w.length()+ahead, state)
		})
		w.showAhead(&f, logSymbols, ahead, previous)
	}
	return &w.Trace
}

// showAhead records what the beliefs about a step ahead say of its observation.
func (w *writer) showAhead(f *Forecast, logSymbols []float64, ahead int, beliefs column) {
	for symbol, name := range f.Symbols {
		terms := make(column, len(beliefs))
		for state, belief := range beliefs {
			emission := record.Given("emission", f.Emission[state*len(f.Symbols)+symbol], w.States[state], name)
			terms[state] = record.Apply(w.Times, belief, w.Weight(emission))
		}
		w.Number(record.Kind("symbolForecast").At(ahead).Of(name), w.FromLog(logSymbols[ahead*len(f.Symbols)+symbol]), record.Combine(w.Plus, terms...))
	}
	d := len(f.Means) / len(f.Logs)
	for i := range d {
		terms := make(column, len(beliefs))
		for state, belief := range beliefs {
			if w.Arithmetic.Form == trace.Log {
				belief = record.Exp(belief)
			}
			mean := record.Given("mean", f.Means[(ahead*len(beliefs)+state)*d+i], w.States[state])
			terms[state] = record.Times(belief, mean)
		}
		key := record.Kind("expectedReading").At(ahead)
		if d > 1 {
			key = key.At(i)
		}
		w.Number(key, f.Expected[ahead*d+i], record.Combine(trace.Sum, terms...))
	}
}
