package value

// A Feature is a fact about a position, and the number of its row of weights.
//
// A run is cards in order and in suit; a group is cards in order, of any suits.
// The head of either is its highest card and the foot its lowest. A group's
// depth is the number of groups in front of it. No feature names a suit or a
// column, so what is learnt about one holds for all.
type Feature uint16

// Features come in families. Each constant is the first of its family, and the
// next line gives the family's size as a product of the ranges of its parts.
const (
	// The output layer.
	headShared Feature = 0
	headLevel          = headShared + 1  // level, rows of stock
	headMoment         = headLevel + 3*6 // Moment, rows of stock

	// What no move changes.
	stage     = headMoment + 2*6 // level, rows of stock
	shortfall = stage + 3*6      // visible cards that outnumber the next rank up

	// A column.
	turning     = shortfall + 20    // its front card is being turned: face-down cards
	columnShape = turning + 6       // face-down cards, groups
	columnRuns  = columnShape + 6*7 // has face-down cards, runs
	frontMate   = columnRuns + 2*12 // unseen cards that would continue the front run
	onFaceDown  = frontMate + 4     // the group on them: face-down cards, head's rank
	onGround    = onFaceDown + 5*13 // the bottom group: depth, head's rank
	onBreak     = onGround + 4*13   // any other group: depth, head's rank
	breakStep   = onBreak + 4*13    // is in front, ranks from the covered card to the head
	selfBlocked = breakStep + 2*9   // covers a card that its head could go on: depth
	groupFoot   = selfBlocked + 4   // depth, foot's rank
	groupRuns   = groupFoot + 4*13  // depth, runs
	headSupply  = groupRuns + 4*6   // depth, visible places for the head less visible rivals
	footDemand  = headSupply + 4*7  // depth, the same for a card that goes on the foot
	headUnseen  = footDemand + 4*7  // is in front, unseen places for the head
	footUnseen  = headUnseen + 2*7  // is in front, unseen cards that go on the foot
	runDepth    = footUnseen + 2*7  // runs in front of it, length
	runSpan     = runDepth + 4*13   // head's rank and foot's rank
	runSuit     = runSpan + 13*14/2 // ranks of its suit not yet seen, length
	runMate     = runSuit + 3*13    // lies on another suit, visible cards that it would continue
	gapColumn   = runMate + 2*3     // the column is empty

	// The table.
	gapCount   = gapColumn + 1     // rows of stock, gaps
	faceDown   = gapCount + 6*5    // face-down cards, in twos
	cleared    = faceDown + 23     // runs cleared
	frontRanks = cleared + 9       // has a gap, distinct ranks in front
	luck       = frontRanks + 2*11 // has a gap, chance that an unseen card has a place
	mobile     = luck + 2*12       // gaps, front groups that have a place
	nearTurn   = mobile + 3*6      // columns with face-down cards that lack no place, or one
	nearGap    = nearTurn + 4*5    // the same for columns without
	suitLinks  = nearGap + 4*5     // a suit: ranks not visible, distinct pairs joined

	xTurn    = suitLinks + 4*13 // gaps, lacking0, lacking1
	xGap     = xTurn + 3*4*4
	xGap2    = xGap + 3*3*4
	xRanks   = xGap2 + 3*5
	xLuck    = xRanks + 2*6
	xHost    = xLuck + 3*12
	xFree    = xHost + 3*6
	xShape   = xFree + 3*5
	features = xShape + 6*7
)

// upTo returns n as one part of a feature, whose range is 0 to most.
func upTo(n, most int) Feature { return Feature(min(max(n, 0), most)) }

// flag returns a part of a feature whose range is 0 to 1.
func flag(set bool) Feature {
	if set {
		return 1
	}
	return 0
}
