package host

import (
	"io/fs"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// inTerminal reports whether we share a console with a shell. After a double click there is
// none, or one of our own that closes when we end.
func inTerminal() bool {
	var id uint32
	sharers, _, _ := kernel("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&id)), 1)
	return sharers > 1
}

func kernel(name string) *windows.LazyProc {
	return windows.NewLazySystemDLL("kernel32.dll").NewProc(name)
}

// CloseConsole closes the console that a double click opens. Ebitengine tries too, but knows
// it only by the owner of its window, which is not always us.
func CloseConsole() {
	if !inTerminal() {
		_, _, _ = kernel("FreeConsole").Call() // at worst it stays
	}
}

// Alert shows a message in a box, unless standard error leads to a terminal, a file or a pipe.
func Alert(message string) {
	kind, _ := windows.GetFileType(windows.Stderr) // unknown, if it is closed
	if !inTerminal() && kind != windows.FILE_TYPE_DISK && kind != windows.FILE_TYPE_PIPE {
		text, _ := windows.UTF16PtrFromString(message) // at worst the box is empty
		const style = windows.MB_ICONERROR | windows.MB_SETFOREGROUND
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Searchlab"), style)
	}
}

// drives touches none of them, since one on a lost network takes seconds to answer.
func drives() (roots []string) {
	present, _ := windows.GetLogicalDrives() // none, if it fails
	for letter := 'A'; letter <= 'Z'; letter++ {
		if present>>(letter-'A')&1 == 1 {
			roots = append(roots, string(letter)+`:\`)
		}
	}
	return roots
}

func markedHidden(e fs.DirEntry) bool {
	info, err := e.Info()
	if err != nil {
		return false
	}
	attributes := info.Sys().(*syscall.Win32FileAttributeData).FileAttributes
	return attributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}
