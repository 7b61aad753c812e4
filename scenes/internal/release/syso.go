package main

import (
	"cmp"
	"fmt"
	"image"
	"io"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"searchlab/scenes/internal/canvas"
)

// Searchlab is a console program, since a shell neither waits for any other kind nor shows what it prints.
// This manifest asks that a double click make no console. A Windows too old to know the setting makes
// one, which host.CloseConsole closes.
const manifest = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <consoleAllocationPolicy xmlns="http://schemas.microsoft.com/SMI/2024/WindowsSettings">detached</consoleAllocationPolicy>
    </windowsSettings>
  </application>
</assembly>
`

// writeSyso prints the icon, name and manifest for Windows, as an object file that go build links in.
func writeSyso(w io.Writer, release string) error {
	sizes := []image.Image{canvas.Icon(16), canvas.Icon(32), canvas.Icon(48), canvas.Icon(256)}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return fmt.Errorf("the icon: %w", err)
	}
	var resources winres.ResourceSet
	var info version.Info
	info.SetFileVersion(release)
	info.SetProductVersion(release)
	if err := cmp.Or(
		info.Set(winres.LCIDDefault, version.FileDescription, "Searchlab"),
		resources.SetIcon(winres.ID(1), icon),
		resources.Set(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault, []byte(manifest)),
	); err != nil {
		return fmt.Errorf("the resources: %w", err)
	}
	resources.SetVersionInfo(info)
	return resources.WriteObject(w, winres.ArchAMD64)
}
