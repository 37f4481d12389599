package backup_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/play/library/backup"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/record/recordtest"
)

func library(games int) *record.Set {
	set := recordtest.NewSet(1)
	for number := range games {
		recordtest.Play(set, recordtest.Deal(set, 1, number+1), "d.d")
	}
	set.Put(record.Setting, "theme", "dark", set.Stamp())
	return set
}

func read(t *testing.T, text string) *record.Set {
	set, fault := backup.Read(text, &record.Set{})
	require.Nil(t, fault)
	return set
}

func TestABackupSurvivesAnEditor(t *testing.T) {
	set := library(3)
	text := backup.Write(set, backup.PartBytes)[0]
	for _, lineEnd := range []string{"\n", "\r\n", "\r", " \t\n\n  "} {
		assert.Equal(t, recordtest.Text(set), recordtest.Text(read(t, "\n"+strings.TrimSpace(strings.ReplaceAll(text, "\n", lineEnd)))))
	}
}

func TestALibraryTooLargeForOneFileGoesInPartsThatMergeToTheWhole(t *testing.T) {
	set, merged := library(50), &record.Set{}
	files := backup.Write(set, 2000)
	require.Greater(t, len(files), 2)
	for _, file := range files {
		assert.Less(t, len(file), 2100)
		merged.Merge(read(t, file))
	}
	assert.Equal(t, recordtest.Text(set), recordtest.Text(merged))
}

func TestGamesOfAHundredThousandMovesGoBothWays(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every move of them")
	}
	set := recordtest.NewSet(1)
	for id := 1; id <= 11; id++ {
		practice := record.Try{ID: id, Attempt: id, Kind: record.Practice, Position: "KSQSJSTS9S8S7S6S5S4S3S2S/AS////////"}
		recordtest.Play(set, practice, strings.Repeat("2-3.3-2.", 50_000)+"2-3")
	}
	files := backup.Write(set, backup.PartBytes)
	require.Len(t, files, 1)
	assert.Len(t, recordtest.Lines(read(t, files[0])), 11)
}

func TestABadBackupIsRefusedWithItsPlaceAndCause(t *testing.T) {
	good := backup.Write(library(1), backup.PartBytes)[0]
	lines := strings.SplitAfter(good, "\n")
	try := func(fields string) string {
		return record.File(recordtest.Signed("try id=1 attempt=1 version=1:1 kind=number " + fields))
	}
	for text, want := range map[string]record.Fault{
		"":                                   {Cause: record.Foreign},
		"\x89PNG\r\n" + good:                 {Cause: record.Foreign},
		"spinneret 3\n":                      {Cause: record.LaterVersion},
		lines[0] + lines[1]:                  {Cause: record.CutShort},
		good + lines[1]:                      {Cause: record.GoesOn, Line: 5},
		lines[0] + lines[3]:                  {Cause: record.Miscounted, Line: 2},
		strings.Replace(good, "d.d", "d", 1): {Cause: record.Altered, Line: 3},
		try("deal=1-5 later=\x00"):           {Cause: record.Altered, Line: 2},
		try("deal=3-1"):                      {Cause: record.BadValue, Line: 2, Field: "deal"},
		try("deal=1-5 moves=1-2"):            {Cause: record.BadValue, Line: 2, Field: "moves"},
		try("deal=1-5 moves=d played=2"):     {Cause: record.BadValue, Line: 2, Field: "played"},
		try("deal=1-5 moves=d result=won"):   {Cause: record.BadValue, Line: 2, Field: "result"},
		try("deal=1-5 ms=-1"):                {Cause: record.BadValue, Line: 2, Field: "ms"},
	} {
		set, fault := backup.Read(text, &record.Set{})
		assert.Nil(t, set)
		assert.Equal(t, &want, fault, text)
	}
	for cut := range len(good) - 1 {
		_, fault := backup.Read(good[:cut], &record.Set{})
		require.NotNil(t, fault, cut)
	}
}
