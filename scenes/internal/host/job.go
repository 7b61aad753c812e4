// Package host is all that the window asks of the system under it: files, saved settings, the clipboard, sound and background work.
package host

import (
	"context"
	"time"
)

// A Job works out a value on another goroutine. A nil job has nothing to give.
type Job[T any] struct {
	cancel context.CancelFunc
	result chan T
}

func Begin[T any](work func(context.Context) T) *Job[T] {
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job[T]{cancel, make(chan T, 1)}
	go func() {
		defer cancel()
		j.result <- work(ctx)
	}()
	return j
}

// Take returns the value, once, when it is ready. Until then it keeps the frames coming.
func (j *Job[T]) Take(u interface{ Wake() }) (value T, ready bool) {
	if j != nil {
		u.Wake()
		select {
		case value = <-j.result:
			return value, true
		case <-time.After(time.Millisecond): // small jobs are then done within the frame
		}
	}
	return value, false
}

func (j *Job[T]) Abandon() {
	if j != nil {
		j.cancel()
	}
}

// Await blocks until the value is ready.
func (j *Job[T]) Await() T { return <-j.result }
