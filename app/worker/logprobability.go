package worker

import (
	"encoding/json"
	"math"
)

// Log is the logarithm of a probability. JSON has no −∞, so ln 0 travels as null.
type Log float64

// MarshalJSON implements json.Marshaler.
func (l Log) MarshalJSON() ([]byte, error) {
	if math.IsInf(float64(l), -1) {
		return []byte("null"), nil
	}
	return json.Marshal(float64(l))
}

// UnmarshalJSON implements json.Unmarshaler.
func (l *Log) UnmarshalJSON(text []byte) error {
	*l = Log(math.Inf(-1))
	return json.Unmarshal(text, (*float64)(l)) // null leaves it as it is
}

// IsZero reports whether the probability is 0.
func (l Log) IsZero() bool { return math.IsInf(float64(l), -1) }

// P is the probability itself.
func (l Log) P() float64 { return math.Exp(float64(l)) }

// Logs marks numbers as logarithms. Nil stays nil.
func Logs(values []float64) []Log {
	if values == nil {
		return nil
	}
	converted := make([]Log, len(values))
	for i, value := range values {
		converted[i] = Log(value)
	}
	return converted
}
