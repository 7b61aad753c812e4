package terminal

import (
	"encoding/csv"
	"fmt"
	"strings"
	"text/tabwriter"

	"searchlab/game/textfile"
)

// Table lines up the columns. flags are those of tabwriter.
func Table(rows [][]string, flags uint) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', flags)
	oneLine := strings.NewReplacer("\n", " ", "\t", " ") // or a file's name could pass for a row of its own
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = oneLine.Replace(textfile.Printable(cell)) // now, so that its width is known
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	table.Flush()
	return text.String()
}

// CSV returns the rows as comma-separated values.
func CSV(rows [][]string) string {
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // a Builder never fails
	return text.String()
}
