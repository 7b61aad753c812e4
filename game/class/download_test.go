package class

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"searchlab/game/python/pythontest"
)

// files are texts by their paths. A path that ends in a slash is an empty folder.
type files map[string]string

// named makes files whose texts are their own paths.
func named(paths ...string) files {
	made := files{}
	for _, path := range paths {
		made[path] = path
	}
	return made
}

func (f files) folder() fstest.MapFS {
	folder := fstest.MapFS{}
	for path, text := range f {
		if name, isFolder := strings.CutSuffix(path, "/"); isFolder {
			folder[name] = &fstest.MapFile{Mode: fs.ModeDir}
		} else {
			folder[path] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	return folder
}

func (f files) zip() string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, path := range slices.Sorted(maps.Keys(f)) {
		file, _ := archive.CreateHeader(&zip.FileHeader{Name: path})
		_, _ = file.Write([]byte(f[path])) // a folder takes no text
	}
	_ = archive.Close()
	return data.String()
}

func readFolder(t testing.TB, folder fs.FS) *Download {
	t.Helper()
	listing, err := ListFolder(t.Context(), folder, "class")
	if err != nil {
		t.Fatal(err)
	}
	download, err := findStudents(t.Context(), listing.root)
	if err != nil {
		t.Fatal(err)
	}
	return download
}

func readZip(t testing.TB, data string) *Download {
	t.Helper()
	download, err := ReadZip(t.Context(), strings.NewReader(data), int64(len(data)), "class.zip")
	if err != nil {
		t.Fatal(err)
	}
	return download
}

// roll lists the students, with #ID if they have one, and with ! if nothing of theirs can be graded.
func roll(t testing.TB, download *Download) string {
	var names []string
	for _, student := range download.Students {
		name := strings.TrimSuffix(student.Name+"#"+student.ID, "#")
		if len(gather(t.Context(), student).versions) == 0 {
			name += "!"
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}

func TestEveryLayoutGivesEveryStudentOneRow(t *testing.T) {
	project := named("p1/search.py", "p1/util.py", "__MACOSX/p1/._search.py").zip()
	for _, c := range []struct {
		name  string
		files files
		want  string
	}{
		{"folders", named("s1/search.py", "s2/a/b/Search.py", "s3/", "s4/research.py", "s5/search (1).py", "s6/search copy.py"),
			"s1, s2, s3!, s4!, s5, s6"},
		{"versions", named("s1/old/search.py", "s1/final/search.py", "s2/search.py", "s2/try/search.py", "s2/graph_search.py"),
			"s1, s2"},
		{"Canvas", named("sa_1_91_search.py", "sa_1_92_util-1.py", "sb_LATE_2_93_search-1.py", "sb_2_90_search.py",
			"sb_3_94_search.py", "sc_4_95_notes.txt", "sd_5_text.html"), "sa#1, sb#2, sb#3, sc#4!, sd#5!"},
		{"Moodle", named("Étudiant 3_7_assignsubmission_file/search.py", "E\u0301tudiant 4_8_assignsubmission_file_/a/search.py",
			". S_9_assignsubmission_onlinetext/onlinetext.html"), ". S#9!, Étudiant 4#8, Étudiant 3#7"},
		{"Blackboard", named("Search 1_s10_attempt_2026-01-02-03-04-05.txt", "Search 1_s10_attempt_2026-01-02-03-04-05_search.py",
			"Search 1_s11_attempt_2026-01-02-03-04-06_util.py"), "s10#s10, s11#s11!"},
		{"affixes", named("cy_1234_search.py", "cy_1234_util-1.py", "cy_1235_search.py", "search_s7.py", "util_s7.py", "search (1).py"),
			"cy#1234, cy#1235, search (1), s7"},
		{"a name inside a name", named("sa_search.py", "sa_b_search.py", "sa_b_util.py", "sa_c.rar"), "sa_b, sa_c!, sa"},
		{"a shared prefix", named("hw1_2026_1234_search.py", "hw1_2026_1235_search.py"), "hw1_2026_1234, hw1_2026_1235"},
		{"attachments", named("search (1).py", "search.py"), "search (1), search"},
		{"zips", files{"s1.zip": project, "s2.ZIP": files{"inner.zip": project}.zip(), "s3.zip": "damaged", "s4.ipynb": "{}"},
			"s1, s2, s3!, s4!"},
		{"wrapped", named("p1/all/s1/search.py", "p1/all/s2/notes.txt", "__MACOSX/p1/._all", ".DS_Store"), "s1, s2!"},
		{"wrapped in a zip", files{"all.zip": files{"s1.zip": project, "s2.zip": project}.zip()}, "s1, s2"},
		{"a class of one", named("s1/p1/search.py", "s1/report.pdf"), "s1"},
		{"sections", named("monday/s1/search.py", "monday/s2/search.py", "section 2/s1/search.py", "section 2/s3/"),
			"monday/s1, monday/s2, section 2/s1, section 2/s3!"},
		{"Gradescope", named("export/submission_101/search.py", "export/submission_102/search.py", "export/submission_metadata.yml"),
			"submission_101, submission_102"},
		{"a loose file", named("search.py", "util.py", "s1/search.py"), "s1, search"},
		{"one project", named("search.py", "searchAgents.py", "util.py", "notes.txt", "graph_search.py", "layouts/a.lay",
			"test_cases/q1/a.test", "backup/search.py"), "class"},
		{"a virtual environment", named("s1/venv/lib/site-packages/pip/search.py", "s2/search.py"), "s1!, s2"},
		{"earlier marks", files{"s1/search.py": "", "marks_2026_10_01.csv": string(Spreadsheet(nil)), "marks.xlsx": ""}, "s1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := roll(t, readFolder(t, c.files.folder())); got != c.want {
				t.Errorf("the folder has %s, want %s", got, c.want)
			}
			if c.name == "earlier marks" {
				return
			}
			if got := roll(t, readZip(t, c.files.zip())); got != c.want {
				t.Errorf("the zip has %s, want %s", got, c.want)
			}
		})
	}
}

func programOf(t *testing.T, student Student) files {
	t.Helper()
	w := gather(t.Context(), student)
	program, err := w.program(w.versions["search.py"][0], nil)
	if err != nil {
		t.Fatal(err)
	}

	texts := files{}
	for name, data := range program.Files {
		texts[name] = string(data)
	}
	return texts
}

func TestAProgramHasOnlyItsOwnersFilesUnderPlainNames(t *testing.T) {
	class := named("sa_1_91_search-1.py", "sa_1_92_util.py", "sa_1_93_util-1.py", "sb_2_94_search.py", "sb_2_95_mine.py",
		"sc_333_Search.py", "sc_333_util.py", "sd/p1/search.py", "sd/p1/layouts/a.lay", "sd/other.py", "util.py")
	for _, student := range readFolder(t, class.folder()).Students {
		program := programOf(t, student)
		for name, source := range program {
			if !strings.HasPrefix(source, student.Name) {
				t.Errorf("%s has %s as %s", student.Name, source, name)
			}
		}

		want := map[string]files{
			"sa": {"search.py": "sa_1_91_search-1.py", "util.py": "sa_1_93_util-1.py"},
			"sb": {"mine.py": "sb_2_95_mine.py", "util.py": ""},
			"sc": {"search.py": "sc_333_Search.py", "util.py": "sc_333_util.py", "Search.py": ""},
			"sd": {"layouts/a.lay": "sd/p1/layouts/a.lay"},
		}[student.Name]
		for name, source := range want {
			if program[name] != source {
				t.Errorf("%s has %q as %s, want %q", student.Name, program[name], name, source)
			}
		}
	}
}

func TestTheLatestVersionComesFirst(t *testing.T) {
	noon := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		latest, other string
		otherIsLater  time.Duration
	}{
		{"s1/search.py", "s1/search (1).py", -time.Minute},
		{"s1/search (10).py", "s1/search (9).py", time.Second},
		{"s1/search.py", "s1/old/search.py", time.Second},
		{"s1/search.py", "s1/test_search.py", time.Hour},
		{"sa_1_100_search.py", "sa_1_99_search-1.py", time.Hour},
	} {
		folder := named(c.latest, c.other).folder()
		folder[c.latest].ModTime = noon
		folder[c.other].ModTime = noon.Add(c.otherIsLater)
		if got := programOf(t, readFolder(t, folder).Students[0])["search.py"]; got != c.latest {
			t.Errorf("%s was taken, and not %s", got, c.latest)
		}
	}
}

func TestNoLinkIsFollowed(t *testing.T) {
	outside := t.TempDir()
	folder := filepath.Join(outside, "class")
	for _, path := range []string{"solution/search.py", "class/s1/search.py", "class/s1/util.py", "class/s5/search.py"} {
		pythontest.Write(t, filepath.Join(outside, path), path)
	}
	pythontest.Write(t, filepath.Join(folder, "s4/notes.txt"), "")
	for link, target := range map[string]string{
		"s2": "../solution", "s3": "s1", "s4/search.py": "../s1/search.py", "s5/util.py": "../s1/util.py", "s5/up": "..",
	} {
		if err := os.Symlink(target, filepath.Join(folder, link)); err != nil {
			t.Skip("this test needs links:", err)
		}
	}

	download, err := Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	defer download.Close()
	if got := roll(t, download); got != "s1, s2!, s3!, s4!, s5" {
		t.Fatal(got)
	}
	if reason := gather(t.Context(), download.Students[1]).whyNothing(); !strings.Contains(reason, "not followed") {
		t.Error(reason)
	}
	if program := programOf(t, download.Students[4]); len(program) != 1 {
		t.Error(program)
	}
}

func TestNamesThatAreNotUTF8StayApart(t *testing.T) {
	class := named("s\x82/search.py", "s\x8a/search.py")
	if got := roll(t, readZip(t, class.zip())); got != "sè, sé" {
		t.Error(got)
	}

	folder := t.TempDir()
	if os.Mkdir(filepath.Join(folder, "s\x82"), 0o755) != nil {
		t.Skip("this file system takes only UTF-8")
	}
	pythontest.Write(t, filepath.Join(folder, "s\x82", "search.py"), "theirs")
	download, err := Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	defer download.Close()
	if got := programOf(t, download.Students[0]); got["search.py"] != "theirs" {
		t.Error(got)
	}
}

func TestABadZipCostsOnlyItsOwner(t *testing.T) {
	good := named("search.py").zip()
	nested := good
	for range mostNestedZips {
		nested = files{"again.zip": nested}.zip()
	}
	many := named("search.py")
	for i := range 2 * mostStudentEntries {
		many[fmt.Sprint(i)] = ""
	}
	locked := []byte(good)
	const flagsInIndex = 8
	locked[strings.Index(good, "PK\x01\x02")+flagsInIndex] |= 1

	for want, data := range map[string]string{
		"damaged":           good[:len(good)/2],
		"password":          string(locked),
		"zips inside":       nested,
		"files and folders": many.zip(),
		"leads out":         named("../s2/search.py").zip(),
		"folders inside":    named(strings.Repeat("a/", 1000) + "search.py").zip(),
		"MB of zips":        claimsToHold(t, "inner.zip", 1<<40),
		"only minesweeper":  named("minesweeper.py").zip(),
	} {
		download := readFolder(t, files{"s1.zip": data, "s2.zip": good}.folder())
		if got := roll(t, download); got != "s1!, s2" {
			t.Errorf("%s: %s", want, got)
		} else if reason := gather(t.Context(), download.Students[0]).whyNothing(); !strings.Contains(reason, want) {
			t.Errorf("%s: %s", want, reason)
		}
	}
}

// claimsToHold returns a tiny zip whose index gives a file any size.
func claimsToHold(t *testing.T, name string, size uint64) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size}); err != nil {
		t.Fatal(err)
	}
	_ = archive.Close()
	return data.String()
}

func TestAHugeFileIsNotRead(t *testing.T) {
	w := gather(t.Context(), readZip(t, claimsToHold(t, "search.py", 1<<40)).Students[0])
	if _, err := w.program(w.versions["search.py"][0], nil); err == nil || !strings.Contains(err.Error(), "10 MB") {
		t.Error(err)
	}
}

func TestAHugeHelperIsNotLeftOutInSilence(t *testing.T) {
	handedIn := files{"s1/search.py": "import util", "s1/util.py": strings.Repeat("#", largestFile+1)}
	w := gather(t.Context(), readFolder(t, handedIn.folder()).Students[0])
	_, err := w.program(w.versions["search.py"][0], nil)
	if err == nil || !strings.Contains(err.Error(), "util.py: it is over the limit of 10 MB") {
		t.Error(err)
	}
}

func TestTheCoursesFilesLeaveOutAClassBelowThem(t *testing.T) {
	folder := named("util.py", "search.py", "layouts/a.lay", "marks.csv", "all/s1/search.py", "sa_1_2_util.py")
	course, err := ReadCourseFiles(folder.folder())
	got := slices.Sorted(maps.Keys(course))
	if err != nil || !slices.Equal(got, []string{"layouts/a.lay", "search.py", "util.py"}) {
		t.Error(got, err)
	}
}

func BenchmarkFindingAThousandProjects(b *testing.B) {
	class := files{}
	for student := range 1000 {
		for file := range 250 {
			class[fmt.Sprintf("s%d/search/test_cases/q%d/%d.test", student, file%8, file)] = ""
		}
		class[fmt.Sprintf("s%d/search/search.py", student)] = ""
	}
	data := class.zip()

	for b.Loop() {
		if found := len(readZip(b, data).Students); found != 1000 {
			b.Fatal(found)
		}
	}
}
