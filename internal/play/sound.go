package play

// A Sound is a sound to play.
type Sound uint8

// The sounds.
const (
	SoundMove Sound = iota
	SoundTurn
	SoundDeal
	SoundClear
	SoundRefusal
	SoundWin
)

// SampleRate is the number of a sound's samples in a second.
const SampleRate = 22050

// A tone is a soft pluck that slides from one pitch to another. Times are in seconds.
type tone struct{ start, length, from, to, volume float64 }

func knock(start, pitch float64) tone { return tone{start, 0.06, pitch, pitch / 2.5, 0.11} }

func chime(start, pitch float64) tone { return tone{start, 0.5, pitch, pitch, 0.055} }

var tones = [...][]tone{
	SoundMove:    {knock(0, 330)},
	SoundTurn:    {knock(0, 330), {0.08, 0.09, 520, 780, 0.04}},
	SoundDeal:    {knock(0, 380), knock(0.07, 350), knock(0.14, 390), knock(0.21, 340), knock(0.28, 370)},
	SoundClear:   {knock(0, 330), chime(0.12, 523), chime(0.21, 659), chime(0.30, 784)},
	SoundRefusal: {{0, 0.16, 190, 150, 0.09}},
	SoundWin:     {chime(0.1, 523), chime(0.24, 659), chime(0.38, 784), chime(0.52, 1047), chime(0.8, 784), chime(0.8, 1319)},
}

// Samples makes the sound, so that there is none to download. They lie between -1 and 1.
func (s Sound) Samples() []float32 {
	const attack = 0.004 * SampleRate // any sharper, and it clicks
	var samples []float32
	for _, t := range tones[s] {
		first, count := int(t.start*SampleRate), int(t.length*SampleRate)
		samples = append(samples, make([]float32, max(first+count-len(samples), 0))...)
		var turns float64
		for i := range count {
			left := 1 - float64(i)/float64(count)
			turns += (t.to + (t.from-t.to)*left) / SampleRate
			phase := turns - float64(int(turns))
			triangle := 4*min(phase, 1-phase) - 1
			samples[first+i] += float32(triangle * t.volume * min(float64(i)/attack, 1) * left * left * left * left)
		}
	}
	return samples
}
