package class

import (
	"context"
	"maps"
	"slices"
	"strings"
)

// This file decides whether a folder is one student's or holds several. Only names can tell.

// isProject reports whether the download is itself one student's project.
func isProject(ctx context.Context, root *entry) bool {
	hasCourseFiles := slices.ContainsFunc(root.children, func(e *entry) bool { return isCourseFile(e.name) })

	seen := map[string]bool{}
	for _, child := range root.children {
		name, isHomework := readHomeworkName(child.name)
		isHelper := hasCourseFiles && name.mayBeHelper()
		switch {
		case isSiteName(child.name):
			return false
		case !isHomework || isHelper:
			continue
		case !name.isAnonymous():
			return false
		case seen[name.file] && !hasCourseFiles: // these may be attachments, saved from several people
			return false
		default:
			seen[name.file] = true
		}
	}
	if len(seen) == 0 {
		return false
	}

	return !slices.ContainsFunc(root.children, func(child *entry) bool {
		if !child.folder && !IsZip(child.name) {
			isLinkedFolder := child.fault == errLink && extension(child.name) == ""
			return isLinkedFolder && !isCourseFile(child.name)
		}
		found := survey(unpackAll(ctx, child, root, studentAllowance()))
		isStudent := len(found.files) > 0 && !isPartName(child.name)
		return found.several || isStudent
	})
}

// isWrapper reports whether a folder that is alone in a download is only wrapped around its students.
func isWrapper(ctx context.Context, folder *entry) bool {
	if holdsSeveral(ctx, folder) {
		return true
	}
	if isSiteName(folder.name) || hasAnonymousHomework(folder) {
		return false
	}
	// The numbers in export/submission1 and export/submission2 are all that tells two students apart.
	if isPartName(folder.name) && repeatsHomework(ctx, folder) {
		return true
	}

	personal := 0
	for _, child := range folder.children {
		if isSiteName(child.name) {
			return true
		}
		if !isPartName(stem(child.name)) && !isCourseFile(child.name) && !isPaperwork(child.name) {
			personal++
		}
	}
	if len(folder.children) == 1 && folder.children[0].folder {
		return isWrapper(ctx, folder.children[0])
	}
	return personal > 1
}

// repeatsHomework reports whether two of a folder's entries hold the same one of the courses' files.
func repeatsHomework(ctx context.Context, folder *entry) bool {
	seen := map[string]bool{}
	for _, child := range folder.children {
		for file := range survey(unpackAll(ctx, child, folder, studentAllowance())).files {
			if seen[file] {
				return true
			}
			seen[file] = true
		}
	}
	return false
}

// holdsSeveral reports whether a folder or zip holds several students' work, as a section's folder does.
func holdsSeveral(ctx context.Context, e *entry) bool {
	return survey(unpackAll(ctx, e, e.parent, studentAllowance())).several
}

// Contents are what the names below an entry show.
type contents struct {
	files   map[string]bool // which of the courses' files are there
	several bool            // they seem to be more than one student's
}

// survey counts, for each of the courses' files, the names in a folder that could each be its owner's.
func survey(e *entry) contents {
	found := contents{files: map[string]bool{}}
	if name, isHomework := readHomeworkName(e.name); isHomework && !e.folder {
		found.files[name.file] = true
	}
	if !e.folder {
		return found
	}

	const anyFile = "" // a site's name counts whatever it holds
	owners := map[string]string{}
	claim := func(file, owner string) {
		if earlier, claimed := owners[file]; claimed && earlier != owner {
			found.several = true
		}
		owners[file] = owner
	}

	hasOwnHomework := hasAnonymousHomework(e)
	for _, child := range e.children {
		below := survey(child)
		maps.Copy(found.files, below.files)
		found.several = found.several || below.several

		if site, ok := readSiteName(child.name); ok {
			claim(anyFile, site.student+"/"+site.id)
		} else if owner, ok := possibleOwner(child, hasOwnHomework); ok {
			for file := range below.files {
				claim(file, owner)
			}
		}
	}

	isSection := sectionName.MatchString(e.name) && !hasOwnHomework && len(owners) > 0
	found.several = found.several || isSection
	return found
}

// possibleOwner returns the part of an entry's name that could say whose it is.
func possibleOwner(e *entry, besideHomework bool) (string, bool) {
	if e.folder {
		name := e.name
		if IsZip(name) {
			name = stem(name)
		}
		return strings.ToLower(name), !isPartName(name)
	}

	name, isHomework := readHomeworkName(e.name)
	isHelper := besideHomework && name.mayBeHelper()
	return strings.ToLower(name.text()), isHomework && !name.isAnonymous() && !isHelper
}

func hasAnonymousHomework(folder *entry) bool {
	return slices.ContainsFunc(folder.children, func(child *entry) bool {
		name, isHomework := readHomeworkName(child.name)
		return isHomework && name.isAnonymous() && !isSiteName(child.name)
	})
}
