package cli

import (
	"cmp"
	"context"
	"time"
)

// stoppable gives work a moment to end after Ctrl-C, and then leaves it behind,
// since a parser cannot be interrupted. It waits for work that holds s.finishing.
func (s *session) stoppable(work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-s.ctx.Done():
	}
	select {
	case <-done:
	case <-time.After(200 * time.Millisecond):
	}
	s.finishing.Lock()
	defer s.finishing.Unlock()
	return s.ctx.Err()
}

// timeLimit is --seconds, or else a minute.
func (s *session) timeLimit() time.Duration {
	const usualSeconds, mostSeconds = 60, 1e6 // a Duration can overflow
	seconds := min(cmp.Or(s.spec.Seconds, usualSeconds), mostSeconds)
	return time.Duration(seconds * float64(time.Second))
}

// withinSeconds returns a context that ends at Ctrl-C, or once any --seconds have passed.
func (s *session) withinSeconds() (context.Context, context.CancelFunc) {
	if s.spec.Seconds <= 0 {
		return context.WithCancel(s.ctx)
	}
	return context.WithTimeout(s.ctx, s.timeLimit())
}
