// Package host is all that the window asks of the system under it:
// files, saved settings, the clipboard, sound and background work.
package host

import (
	"context"
	"time"
)

// A Job works out a value on another goroutine. A nil job has nothing to give.
type Job[T any] struct {
	cancel context.CancelFunc
	result chan T
	began  time.Time
}

// A Frame is the window's, as a job knows it.
type Frame interface {
	// Wake asks for another frame.
	Wake()
	// Patience is how long after a job's start the frame may wait for it.
	Patience() time.Duration
}

// Begin starts a job. Long work must ask its context's Err every few milliseconds: a browser runs only then.
func Begin[T any](work func(context.Context) T) *Job[T] { return BeginWithin(7*24*time.Hour, work) }

// BeginWithin is Begin with a context that ends after some time.
func BeginWithin[T any](limit time.Duration, work func(context.Context) T) *Job[T] {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	j := &Job[T]{cancel: cancel, result: make(chan T, 1), began: time.Now()}
	go func() {
		defer cancel()
		j.result <- work(polite(ctx))
	}()
	return j
}

// Take returns the value, once, when it is ready. Until then it keeps the frames coming.
func (j *Job[T]) Take(frame Frame) (value T, ready bool) {
	if j == nil {
		return value, false
	}

	frame.Wake()
	select {
	case value = <-j.result:
		return value, true
	case <-j.timeToGiveUp(frame):
		return value, false
	}
}

// timeToGiveUp tells a frame when it has waited long enough for the job.
func (j *Job[T]) timeToGiveUp(frame Frame) <-chan time.Time {
	if wait := frame.Patience() - time.Since(j.began); wait > 0 {
		return time.After(wait)
	}
	return soon()
}

// Abandon ends the job's context, and does not wait for it.
func (j *Job[T]) Abandon() {
	if j != nil {
		j.cancel()
	}
}

// Await blocks until the value is ready.
func (j *Job[T]) Await() T { return <-j.result }
