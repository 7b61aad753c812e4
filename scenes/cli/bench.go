package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"searchlab/game/words"
)

func (s *session) bench() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench FILE.scen",
		Short: "Run a Moving AI scenario file on the map in the same folder",
		Args:  takes(1),
		RunE: func(_ *cobra.Command, args []string) error {
			ctx, cancel := s.withinSeconds()
			defer cancel()
			meter := s.meter()
			b, err := s.lab.Bench(ctx, args[0], s.spec, func(done, total int) {
				meter.Tick(func() string { return fmt.Sprintf("query %d of %d", done+1, total) })
			})
			meter.Clear()
			if err := cmp.Or(err, s.ctx.Err()); err != nil {
				return err
			}

			text := fmt.Sprintf("%s queries, %s wrong, %.3f s searching (%.3f ms a query), %s expanded\n",
				words.Count(b.Queries), words.Count(b.Wrong), b.Seconds,
				1000*b.Seconds/float64(max(b.Queries, 1)), words.Count(b.Expanded))
			if b.Wrong > 0 {
				text += b.FirstWrong + "\n"
			}
			if b.Diagonal && !s.spec.Diagonal {
				text += "The searches used eight-way moves, because the lengths in the file need them.\n"
			}
			if !b.Complete {
				text += "Time ran out before the last query.\n"
			}
			return answer(s, b, text, b.Wrong == 0 && b.Complete)
		},
	}
	s.searchFlags(cmd)
	return cmd
}
