package value

// A Feature is a fact about a position, and the number of its row of weights.
//
// A run is cards in order and in suit; a group is cards in order, of any suits.
// The head of either is its highest card and the foot its lowest. A group's
// depth is the number of groups in front of it. No feature names a suit or a
// column, so what is learnt about one holds for all.
type Feature uint16

// Features come in families. Each constant is the first feature of its family,
// and its comment lists the parts that tell the members apart. The next line
// adds the family's size, which is the product of the ranges of those parts.
const (
	// The output layer.
	headShared Feature = 0
	headLevel          = headShared + 1  // level, rows of stock
	headMoment         = headLevel + 3*6 // Moment, rows of stock

	// What no move changes.
	stage     = headMoment + 2*6 // level, rows of stock
	shortfall = stage + 3*6      // visible cards that outnumber the next rank up

	// A column.
	gapColumn    = shortfall + 20     // it is empty
	turning      = gapColumn + 1      // its front card is being turned: face-down cards
	columnGroups = turning + 6        // face-down cards, groups
	columnRuns   = columnGroups + 6*7 // face-down cards, runs
	frontMate    = columnRuns + 6*7   // unseen cards that would continue the front run

	// A group.
	onFaceDown  = frontMate + 4     // it lies on face-down cards: how many, head's rank
	onGround    = onFaceDown + 5*13 // it lies on nothing: depth, head's rank
	onBreak     = onGround + 4*13   // it lies on another group: depth, head's rank
	breakStep   = onBreak + 4*13    // is in front, ranks from the covered card to the head
	selfBlocked = breakStep + 2*9   // it covers a card that its head could go on: depth
	groupFoot   = selfBlocked + 4   // depth, foot's rank
	groupRuns   = groupFoot + 4*13  // depth, runs
	headSupply  = groupRuns + 4*6   // depth, visible places for the head less visible rivals
	footDemand  = headSupply + 4*7  // depth, the same for a card that goes on the foot
	headUnseen  = footDemand + 4*7  // is in front, unseen places for the head
	footUnseen  = headUnseen + 2*7  // is in front, unseen cards that go on the foot

	// A run.
	runDepth = footUnseen + 2*7  // more than two suits are in play, runs in front of it, length
	runSpan  = runDepth + 2*4*13 // head's rank, length
	runSuit  = runSpan + 13*14/2 // ranks of its suit that are not visible, length
	runMate  = runSuit + 3*13    // lies on the next rank up, visible cards that it would continue

	// The table.
	gapCount   = runMate + 2*3     // rows of stock, gaps
	faceDown   = gapCount + 6*5    // face-down cards, in twos
	cleared    = faceDown + 23     // runs cleared, of eight: one deck starts at four
	frontRanks = cleared + 9       // has a gap, distinct ranks in front
	nearRanks  = frontRanks + 2*11 // has a gap, distinct ranks in front groups
	readyJoins = nearRanks + 2*14  // has a gap, front cards that another front run would continue
	nextGap    = readyJoins + 2*4  // has a gap, least work to empty another column

	// The table at the end of a [forecast]. A rank is in reach if it was ever in
	// front. A column lacks each rank out of reach that its runs, or groups, go on.
	soonTurned   = nextGap + 2*8        // gaps now, gaps made, cards turned
	soonMoved    = soonTurned + 3*3*4   // gaps, groups moved
	soonInFront  = soonMoved + 3*8      // gaps, distinct ranks in front
	turnByRuns   = soonInFront + 3*11   // gaps, columns with face-down cards whose runs lack no rank, or one
	gapByRuns    = turnByRuns + 3*4*4   // the same for columns without
	turnByGroups = gapByRuns + 3*4*4    // as turnByRuns, for groups
	gapByGroups  = turnByGroups + 3*4*4 // as gapByRuns, for groups
	luckyGuest   = gapByGroups + 3*4*4  // is its column's last, gaps, chance that the card being turned has a place in reach
	luckyHost    = luckyGuest + 2*3*12  // gaps, chance that it frees a front run

	// A suit.
	suitLinks = luckyHost + 3*12 // ranks that are not visible, distinct pairs joined
	suitNear  = suitLinks + 4*13 // with every rank visible: ranks in front groups

	features = suitNear + 14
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
