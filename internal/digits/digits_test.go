package digits

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAgreesWithStrconv(f *testing.F) {
	for _, text := range []string{"", "0", "-", "+7", "-12", "007", "1 ", "1e3", "٣", "999999999999999999", "fF", "g0", "@1", "/:", "+1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if want, wantErr := strconv.Atoi(text); len(text) <= 18 {
			got, err := Int(text)
			require.Equal(t, []any{want, wantErr == nil}, []any{got, err == nil})
		}
		want, wantErr := strconv.ParseUint(text, 16, 8)
		got, err := Byte(text)
		if require.Equal(t, wantErr == nil && len(text) == 2, err == nil); err == nil {
			require.Equal(t, byte(want), got)
		}
	})
}
