package leveltab

import "searchlab/scenes/internal/tab"

// Status gives the whole page to the list of levels, unless one is open.
func (s *levelTab) Status() tab.Status { return tab.Status{StageOnly: s.visit == nil} }
