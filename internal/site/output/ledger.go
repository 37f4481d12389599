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

const ledgerFile = source.Ledger

func readLedger(root *os.Root) (names []string, err error) {
	data, err := root.ReadFile(ledgerFile)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, &names); err != nil {
		return nil, fmt.Errorf("%s, its list of built files, is damaged: empty the folder and build again", ledgerFile)
	}
	// No build writes such a name, and it could not be followed up to the folder.
	names = slices.DeleteFunc(names, func(name string) bool { return !fs.ValidPath(name) })
	slices.Sort(names)
	return names, nil
}

// writeLedger replaces the ledger in one step with the names in some lists.
func writeLedger(root *os.Root, lists ...[]string) error {
	names := slices.Concat(lists...)
	slices.Sort(names)
	data, err := json.MarshalIndent(slices.Compact(names), "", "")
	if err != nil {
		return err
	}
	staged := path.Join(staging, ledgerFile)
	if err := root.WriteFile(staged, append(data, '\n'), 0o666); err != nil {
		return err
	}
	return patiently(func() error { return root.Rename(staged, ledgerFile) })
}
