package output

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/spinneret/spinneret/internal/site/source"
)

const listFile = source.OutputList

func readList(root *os.Root) (names []string, err error) {
	data, err := root.ReadFile(listFile)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, &names); err != nil {
		return nil, fmt.Errorf("%s, its list of built files, is damaged: empty the folder and build again", listFile)
	}
	// No build writes such a name, and it could not be followed up to the folder.
	names = slices.DeleteFunc(names, func(name string) bool { return !fs.ValidPath(name) })
	slices.Sort(names)
	return names, nil
}

// writeList replaces the list in one step with the names in some groups.
func writeList(root *os.Root, groups ...[]string) error {
	names := slices.Concat(groups...)
	slices.Sort(names)
	data, err := json.MarshalIndent(slices.Compact(names), "", "")
	if err != nil {
		return err
	}
	staged := path.Join(staging, listFile)
	if err := root.WriteFile(staged, append(data, '\n'), 0o666); err != nil {
		return err
	}
	return patiently(func() error { return root.Rename(staged, listFile) })
}
