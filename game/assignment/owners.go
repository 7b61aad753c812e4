package assignment

import (
	"context"
	"fmt"
	"slices"

	"searchlab/game/class"
	"searchlab/game/textfile"
)

// This file decides whose each file is, and which files count.

// sortOut reads the files. It sets aside those that are nobody's answers, and refuses those that clash.
// If ctx ends, the rest are not read.
func (a *Assignment) sortOut(ctx context.Context, files []class.File) (handIns []*handIn, ignored []string) {
	for _, file := range files {
		if ctx.Err() != nil {
			unread := newHandIn(file)
			unread.refuse(Stopped, stoppedNote)
			handIns = append(handIns, unread)
			continue
		}

		h := a.read(file)
		isMarkers := file.Paperwork || Is(textfile.File{Text: string(file.Data)})
		if h.Trouble == NotAnswers && isMarkers && h.Name == "" {
			ignored = append(ignored, file.Path)
		} else {
			handIns = append(handIns, h)
		}
	}
	nameByFolders(handIns)

	spare := map[*handIn]bool{}
	for _, group := range groupBy(handIns, (*handIn).owner) {
		for _, h := range spareFiles(group) {
			spare[h] = true
			ignored = append(ignored, h.File)
		}
	}
	handIns = slices.DeleteFunc(handIns, func(h *handIn) bool { return spare[h] })

	for _, group := range groupBy(handIns, (*handIn).claim) {
		settleClaims(group)
	}
	return handIns, ignored
}

// owner is "" if the download does not say whose the file is.
func (h *handIn) owner() string {
	if h.Name == "" {
		return ""
	}
	return h.Name + "\n" + h.SiteID
}

// claim is the ID under which a file answers this assignment, or "".
func (h *handIn) claim() string {
	if h.Trouble == OtherAssignment {
		return ""
	}
	return h.key
}

// groupBy leaves out the files whose key is "".
func groupBy(handIns []*handIn, keyOf func(*handIn) string) (groups [][]*handIn) {
	places := map[string]int{}
	for _, h := range handIns {
		key := keyOf(h)
		if key == "" {
			continue
		}
		if _, known := places[key]; !known {
			places[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], h)
	}
	return groups
}

// nameByFolders takes each folder for a student's, if every ID is in a folder and no folder holds two.
func nameByFolders(handIns []*handIn) {
	claims := map[string]string{}
	for _, h := range handIns {
		if h.claim() == "" {
			continue
		}
		earlier, known := claims[h.file.Folder]
		holdsTwo := known && earlier != h.claim()
		if h.Name != "" || h.file.Folder == "" || holdsTwo {
			return
		}
		claims[h.file.Folder] = h.claim()
	}

	for _, h := range handIns {
		if h.Name == "" {
			h.Name = h.file.Folder
		}
	}
}

// spareFiles returns those of one person's files that need no row: what is not answers, and earlier versions.
func spareFiles(own []*handIn) (spare []*handIn) {
	versions := groupBy(own, (*handIn).claim)
	if len(versions) == 0 {
		return nil
	}
	first := versions[0][0]

	for _, h := range own {
		if h.Trouble == NotAnswers {
			spare = append(spare, h)
		}
	}
	for _, same := range versions {
		latest := slices.MaxFunc(same, func(a, b *handIn) int { return a.file.Compare(b.file) })
		for _, h := range same {
			if h.file.Compare(latest.file) < 0 {
				spare = append(spare, h)
			}
		}
		if len(versions) > 1 {
			latest.doubt(latest.Name + " handed in answers under more than one ID.")
		}
		if slices.Contains(spare, first) {
			first = latest
		}
	}

	for _, h := range spare {
		if h.Trouble == NotAnswers {
			first.doubt(fmt.Sprintf("%s also handed in %s, which was not marked.", h.Name, baseName(h.File)))
		} else {
			first.Notes = append(first.Notes, fmt.Sprintf("An earlier file, %s, does not count.", baseName(h.File)))
		}
	}
	return spare
}

// settleClaims takes the files that give one ID. They are scored only if the download says whose each is.
func settleClaims(claimants []*handIn) {
	if len(claimants) == 1 {
		return
	}

	ownersAreKnown := len(groupBy(claimants, (*handIn).owner)) == len(claimants)
	for i, h := range claimants {
		other := claimants[(i+1)%len(claimants)]
		clash := fmt.Sprintf("The file %s also gives the ID %s.", other.File, h.Student)
		if ownersAreKnown || !h.Scored() {
			h.doubt(clash)
		} else {
			h.refuse(SharedID, clash+" A person must choose which file counts.")
		}
	}
}
