package wasm

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"maps"
	"slices"
)

func (p *Player) parts() map[string]*[]byte {
	return map[string]*[]byte{"player.wasm": &p.Wasm, "player.wasm.gz": &p.Gzip, "wasm_exec.js": &p.Runtime}
}

// Archive returns the player as one zip file, whose checksums tell a damaged copy from a sound one.
func (p Player) Archive() ([]byte, error) {
	var data bytes.Buffer
	archive, parts := zip.NewWriter(&data), p.parts()
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(*parts[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}

func readArchive(r io.ReaderAt, size int64) (player Player, err error) {
	archive, err := zip.NewReader(r, size)
	if err != nil {
		return player, err
	}
	for name, data := range player.parts() {
		if *data, err = fs.ReadFile(archive, name); err != nil {
			return player, err
		}
	}
	return player, nil
}
