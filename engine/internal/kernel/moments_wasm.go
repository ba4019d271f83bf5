package kernel

// ScoreWindows is the SIMD form of scoreWindowsPortable.
func ScoreWindows(l Layout, dst, forms []float64, w Windows) {
	pairs, score := l.Stride/2, scoreWindows
	if w.Diagonal {
		score = scoreDiagonal
	}
	if w.Count > 0 {
		score(l.rows(dst, w.Count), first(forms, pairs*w.FormSize()), first(w.Values, (w.Count-1)*w.Step+w.Width), pairs, w.Step, w.Width, w.Count)
	}
}

// SumMoments is the SIMD form of sumMomentsPortable.
func SumMoments(l Layout, dst, weights []float64, rows, step int, a, b Deviations) {
	if rows == 0 {
		clear(dst[:3*l.Stride])
		return
	}
	reach, sum := (rows-1)*step+1, sumMoments
	if &a.Values[0] == &b.Values[0] && &a.Centres[0] == &b.Centres[0] {
		sum = sumSquares
	}
	sum(l.rows(dst, 3), first(weights, (rows-1)*l.States+l.Stride), 8*l.States,
		first(a.Values, reach), l.rows(a.Centres, 1), first(b.Values, reach), l.rows(b.Centres, 1), 8*step, rows, l.Stride/2)
}
