package play

// WholeFrame is [Player.Frame] with nothing taken over from the last one.
func (p *Player) WholeFrame() *Frame {
	twin := *p
	twin.stale = true
	return twin.Frame()
}
