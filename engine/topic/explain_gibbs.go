package topic

import (
	"pgmkit/engine/internal/kernel"
	"pgmkit/engine/internal/record"
	"pgmkit/engine/trace"
)

// explain makes a sweep one word at a time, and then estimates both matrices from its counts.
func (s *sampler) explain(sheet *sheet) error {
	for d := range s.len() {
		for i := range s.tokens.Bag(d) {
			s.explainWord(sheet, d, i)
		}
	}
	s.explainEstimates(sheet)
	return nil
}

func (s *sampler) explainEstimates(sheet *sheet) {
	theta, phi := estimates(s)
	for d := range s.len() {
		sheet.Section("lda-mixture-counts", record.Ordinal(d))
		length := record.Count(len(s.tokens.Bag(d)))
		for k, count := range s.document(d) {
			sheet.Number(record.Kind("documentTopic").At(d).At(k), theta.row(d)[k], smoothed(record.Count(count), length, s.alpha, s.topics))
		}
	}
	for k, total := range s.tally.Totals {
		sheet.Section("lda-topic-counts", record.Ordinal(k))
		for w, word := range s.words {
			count := record.Count(s.tally.ByWord[w*s.topics+k])
			sheet.Number(record.Kind("topicWord").At(k).Of(word), phi.row(w)[k], smoothed(count, record.Count(total), s.beta, len(s.words)))
		}
	}
}

// smoothed is (count + prior) / (total + n × prior).
func smoothed(count, total expression, prior float64, n int) expression {
	return record.Over(record.Score(count, pseudocount(prior)), record.Score(total, allPseudocounts(prior, n)))
}

func (s *sampler) explainWord(sheet *sheet, d, i int) {
	words, topics := s.tokens.Bag(d)[i:i+1], s.assigned.Bag(d)[i:i+1]
	sheet.Section("lda-word", record.Ordinal(d), record.Ordinal(i), s.words[words[0]], record.Ordinal(int(topics[0])))
	values, formulas := make([]float64, s.topics), make([]expression, s.topics)
	for k := range values {
		others := func(count float64) expression {
			if k == int(topics[0]) {
				return record.Slipping(record.Count(count-1), trace.OwnWordCounted, count)
			}
			return record.Count(count)
		}
		inDocument, ofWord, inTopic := others(s.document(d)[k]), others(s.tally.ByWord[int(words[0])*s.topics+k]), others(s.tally.Totals[k])
		values[k] = (inDocument.Value.Number + s.alpha) * (ofWord.Value.Number + s.beta) / (inTopic.Value.Number + s.tally.AllBeta)
		formulas[k] = record.Times(record.Score(inDocument, pseudocount(s.alpha)), smoothed(ofWord, inTopic, s.beta, len(s.words)))
	}
	key := func(kind string) record.Key { return record.Kind(kind).At(d).At(i) }
	shares := sheet.shares(key("topicWeight"), key("topicTotal"), key("topicChance"), values, formulas)
	uniform := s.source.Float64()
	kernel.RedrawTopics(&s.tally, s.document(d), words, topics, []float64{uniform})
	sheet.draw(key("wordTopic"), uniform, sheet.labels, shares, int(topics[0]))
}
