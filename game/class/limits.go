package class

// The limits on a whole download, which is refused if it is past one of them.
// A class of 1,000 whole CS188 projects has about 250,000 entries.
const (
	largestDownload  = 16 << 30
	mostClassEntries = 1_000_000
	mostClassBytes   = 1 << 30 // of zips inside it that hold several students, since those stay in memory
)

// The limits on one student. To be past one of them costs nobody else anything.
const (
	mostStudentBytes   = 200 << 20 // of all their zips
	mostStudentEntries = 50_000    // in all their zips
	mostNestedZips     = 5         // the download counts, if it is a zip
	mostNestedFolders  = 40
	mostVersions       = 50 // of one file, that are graded in search of one that is not blank

	largestFile      = 10 << 20
	mostProgramBytes = 32 << 20
	mostProgramFiles = 2_000
)

// An allowance is how much more may be unpacked from zips.
type allowance struct {
	bytes   quota
	entries quota
}

type quota struct{ limit, used int64 }

func (q quota) left() int64 { return q.limit - q.used }

func classAllowance() *allowance {
	return &allowance{bytes: quota{limit: mostClassBytes}, entries: quota{limit: mostClassEntries}}
}

func studentAllowance() *allowance {
	return &allowance{bytes: quota{limit: mostStudentBytes}, entries: quota{limit: mostStudentEntries}}
}
