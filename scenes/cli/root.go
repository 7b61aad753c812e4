package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/scenes"
	"searchlab/scenes/internal/host"
)

// root returns the command that opens the window, with all the others under it.
func (s *session) root() *cobra.Command {
	root := &cobra.Command{
		Use:           "searchlab [FILE]",
		Short:         "A game and teaching app for AI search",
		Long:          "Searchlab is a game and teaching app for AI search.\nWithout a command, it opens its window. If you give a FILE, the window shows that file.",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
		Args:          cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return fmt.Errorf("there is no command %q: choose from %s", args[0], strings.Join(commandNames(cmd), ", "))
			}
			if len(args) == 1 {
				s.spec.Problem = args[0]
			}
			host.CloseConsole()
			path, _ := s.code.split()
			return scenes.Run(s.ctx, s.lab, s.spec, path, s.code.options)
		},
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return s.checkFlags(cmd) },
	}

	root.Flags().StringVar(&s.spec.Scene, "scene", "", "open this scene: "+strings.Join(scenes.Names(), ", "))
	complete(root, "scene", scenes.Names())
	s.searchFlags(root)
	s.agentFlags(root)
	s.codeFlags(root)
	root.PersistentFlags().BoolVar(&s.json, "json", false, "print JSON instead of text")

	root.AddCommand(
		s.play(),
		s.solve(),
		s.compare(),
		s.move(),
		s.bench(),
		s.audit(),
		s.check(),
		s.grade(),
		s.par(),
		s.assign(),
		s.worksheet(),
		s.list(),
	)
	for _, cmd := range root.Commands() {
		work := cmd.RunE
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			return s.stoppable(func() error {
				if s.code.flag != "" {
					if err := s.loadCode(cmd.Name()); err != nil {
						return err
					}
				}
				return work(cmd, args)
			})
		}
	}
	return root
}

func commandNames(root *cobra.Command) (names []string) {
	for _, c := range root.Commands() {
		names = append(names, c.Name())
	}
	return names
}

// release is set by the linker in release archives.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return strings.Trim(info.Main.Version, "()")
	}
	return release
}

// takes accepts exactly the arguments that a command's usage line names.
func takes(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != n {
			return fmt.Errorf("usage: searchlab %s; see searchlab %s --help", cmd.Use, cmd.Name())
		}
		return nil
	}
}
