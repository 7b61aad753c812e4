// Package words writes numbers and lists for people, and finds things by the names that people use.
package words

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// tooLongForDigits is the least number that is written with an exponent.
const tooLongForDigits = 1e15

// Count writes a whole number with commas: 111,110.
func Count(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Plural writes a count of things: 1 move, 2 moves.
func Plural(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return Count(n) + " " + thing
}

// Number writes a cost or a value. One of up to six decimals, as every cost in
// a graph is, is written in full, and any other to two.
func Number(x float64) string {
	const roundingError = 1e-13
	size := math.Abs(x)
	switch {
	case math.IsInf(x, 1):
		return "∞"
	case math.IsInf(x, -1):
		return "−∞"
	case size >= tooLongForDigits:
		return withMinusSign(strconv.FormatFloat(x, 'g', -1, 64))
	}

	rounded := math.Round(x*1e6)/1e6 + 0 // adding 0 turns -0 into 0
	hasMoreDecimals := math.Abs(rounded-x) > roundingError*max(size, 1)
	if hasMoreDecimals && size >= 0.01 { // two decimals of a smaller number would say nothing
		rounded = math.Round(x*100) / 100
	}
	return withMinusSign(strconv.FormatFloat(rounded, 'f', -1, 64))
}

func withMinusSign(number string) string { return strings.Replace(number, "-", "−", 1) }

// Huge writes a number of any size: in full up to 15 digits, or else as 1.2 × 10^20.
func Huge(n *big.Int) string {
	if n.IsInt64() && n.Int64() < tooLongForDigits {
		return Count(int(n.Int64()))
	}
	scientific := new(big.Float).SetPrec(64).SetInt(n).Text('e', 1)
	mantissa, exponent, _ := strings.Cut(scientific, "e+")
	return mantissa + " × 10^" + exponent
}

// Duration writes a time in two or three digits.
func Duration(d time.Duration) string {
	switch ms := d.Seconds() * 1000; {
	case ms < 10:
		return fmt.Sprintf("%.1f ms", ms)
	case ms < 1000:
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

// Sentence starts a phrase with a capital.
func Sentence(phrase string) string {
	r, size := utf8.DecodeRuneInString(phrase)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(r)) + phrase[size:]
}

// List joins words as in a sentence: a, b and c.
func List(words []string) string {
	if n := len(words) - 1; n > 0 {
		return strings.Join(words[:n], ", ") + " and " + words[n]
	}
	return strings.Join(words, "")
}
