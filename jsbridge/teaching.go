package jsbridge

import (
	"cmp"
	"slices"

	"pgmkit/engine/data"
	"pgmkit/engine/fault"
	"pgmkit/engine/trace"
	"pgmkit/engine/work"
	"pgmkit/jsbridge/internal/table"
)

var teachingSection = table.Section{Title: "Worked steps", Operations: []*table.Operation{
	// Puts a trace into words, as an answer key. Names stay text in every format.
	table.Define("formatTrace(trace, options)", formatTrace).WithHost(),

	// Marks a student's answers, given by the ids of their steps. A number may be typed as 0.28, .28, 0,28, 1/3, 28%,
	// 2.8e-1 or 0.45*0.7, in full-width digits too; a name or a set of names is given where the step's value is one.
	// One slip costs one mark: what is computed correctly from it "follows". A null is no answer.
	table.Define("checkWork(trace, answers, options)", checkWork).WithHost(),

	// Reads a number, or arithmetic on numbers, as `checkWork` does.
	table.Define("parseNumber(text)", parseNumber),
}}

type (
	textFormat string
	language   string
)

const (
	plainText textFormat = "text"
	markdown  textFormat = "markdown"
	latex     textFormat = "latex"

	english language = "en"
	chinese language = "zh"
)

type formatTraceOptions struct {
	// Format is the markup. Default: "text".
	Format textFormat
	// Language is that of the words. Default: the one given to load.
	Language language
	// Digits is the most significant digits in a number, from 1 to 15. Default: 6.
	Digits *int
}

type formattedTrace struct {
	// Text is the working.
	Text string
}

// formatTrace checks the arguments. The host has the words.
func formatTrace(_ *work.Job, working trace.Trace, options formatTraceOptions) (formattedTrace, error) {
	if options.Digits != nil && (*options.Digits < 1 || *options.Digits > 15) {
		return formattedTrace{}, fault.InvalidInput.Because("out-of-range", "found", *options.Digits, "least", 1, "most", 15).At("options", "digits")
	}
	return formattedTrace{}, cmp.Or(
		fault.At(working.Validate(), "trace"),
		oneOf(options.Format, "format", plainText, markdown, latex),
		oneOf(options.Language, "language", english, chinese),
	)
}

// oneOf refuses an option that is neither left out nor one of the choices.
func oneOf[T ~string](option T, name string, choices ...T) error {
	if option == "" || slices.Contains(choices, option) {
		return nil
	}
	known := make([]string, len(choices))
	for i, choice := range choices {
		known[i] = string(choice)
	}
	return fault.InvalidInput.Because("unknown-choice", "name", string(option), "known", known).At("options", name)
}

type checkWorkOptions struct {
	// Language is that of the messages. Default: the one given to load.
	Language language
}

type checkedWork struct {
	// Verdicts has a mark for each answer, in the order of the steps.
	Verdicts data.Named[mark]
	// FirstError is the id of the earliest step that is wrong.
	FirstError *string `pgm:"nullable"`
}

// mark is what `checkWork` makes of one answer.
type mark struct {
	// Verdict is the first of these that fits: "unreadable"; "right", exactly or to the digits given, from two
	// significant figures up; "follows", correctly computed from the student's own earlier answers; "wrong".
	Verdict trace.Verdict
	// Expected is the true value.
	Expected trace.Value
	// Diagnosis is the known mistake that gives a wrong answer, if one does.
	Diagnosis trace.Diagnosis `pgm:"optional"`
	// Message says the verdict and its cause in words. It does not give the true value away.
	Message reason
}

// reason is why an answer is unreadable, if it is. The host puts the whole message in its place.
type reason struct{ notice *fault.Notice }

func checkWork(_ *work.Job, working trace.Trace, typed answers, options checkWorkOptions) (checkedWork, error) {
	marking, err := working.Check(data.Named[trace.Value](typed))
	result := checkedWork{FirstError: marking.FirstError}
	for i, m := range marking.Verdicts.Values {
		result.Verdicts.Add(marking.Verdicts.Names[i], mark{m.Verdict, m.Expected, m.Diagnosis, reason{m.Reason}})
	}
	return result, cmp.Or(err, oneOf(options.Language, "language", english, chinese))
}

type parsedNumber struct {
	// Value is finite, or -Infinity.
	Value float64
}

func parseNumber(_ *work.Job, text string) (parsedNumber, error) {
	value, err := trace.ReadNumber(text)
	return parsedNumber{value}, fault.At(err, "text")
}
