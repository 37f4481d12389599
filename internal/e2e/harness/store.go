package harness

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
	"github.com/stretchr/testify/require"
)

// InStore runs a request on the player's object store, and gives its result.
const InStore = `(method, ...args) => new Promise((resolve, reject) => {
	const opening = indexedDB.open("spinneret:` + SubPath + `");
	opening.onerror = reject;
	opening.onsuccess = () => {
		const transaction = opening.result.transaction("saves", method.startsWith("get") ? "readonly" : "readwrite");
		const request = transaction.objectStore("saves")[method](...args);
		transaction.oncomplete = () => resolve(request.result);
		transaction.onabort = reject;
		opening.result.close();
	};
})`

// Stored returns what the store holds under a key, once nothing waits to be written.
func (p *Visitor) Stored(key string) string {
	p.t.Helper()
	p.WaitSaved()
	return Eval[string](p.Page, InStore, "get", key)
}

// Backup returns the records in the store as a file.
func (p *Visitor) Backup() string {
	p.t.Helper()
	p.WaitSaved()
	texts := Eval[[]string](p.Page, `(prefix) => (`+InStore+`)("getAll", IDBKeyRange.bound(prefix, prefix + "~"))`, librarytest.RecordPrefix)
	return librarytest.File(strings.Join(texts, ""))
}

// Records returns them as a library, once they have passed the check of a backup.
func (p *Visitor) Records() *library.Library {
	p.t.Helper()
	backup := p.Backup()
	check := library.New(nil, library.Start{}).ReadBackup(backup)
	for !check.Checked() {
		check.Step()
	}
	require.Nil(p.t, check.Fault)
	_, records, _ := strings.Cut(backup[:strings.LastIndex(backup, "end records")], "\n")
	return library.New(nil, library.Start{Rescues: []string{"", records}})
}

func WriteFile(t testing.TB, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "backup.txt")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func (p *Visitor) ChooseBackup(path string) {
	p.t.Helper()
	if !p.Shows(Dialog("stats")) {
		p.OpenDialog("stats")
	}
	p.ChooseFile(`input[type="file"]`, path)
}
