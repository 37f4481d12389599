package judge

// A Feature is a fact about a position, and the number of its row of weights.
//
// Runs, groups, heads, feet and depths are those of package value. A group's host
// is a foot that its head could go on, and its guest a head that could go on its
// foot. A run's mate and follower are the same in suit. A run's place is 0 if it
// is in front, and then 1, 2 or 3 for the front group, the next one, or any other.
type Feature uint16

// Each constant is the first feature of a family, and its comment lists the parts
// that tell the members apart. The next line adds the product of their ranges.
const (
	// A column by itself.
	pileShape   Feature = 0                  // hidden cards, groups
	pileRuns            = pileShape + 6*8    // hides cards, runs
	groupHead           = pileRuns + 2*12    // depth, lies on (a group, nothing, hidden cards), rank
	groupFoot           = groupHead + 4*3*13 // depth, rank
	groupJoints         = groupFoot + 4*13   // depth, changes of suit
	groupStep           = groupJoints + 4*6  // depth, ranks from the head to the card that it covers
	groupBuries         = groupStep + 3*9    // it covers its own host: depth
	runLength           = groupBuries + 4    // place, length
	runSpan             = runLength + 4*13   // head's rank, length

	// A column among the others.
	columnStage = runSpan + 13*14/2    // suits in play, rows of stock, gaps
	groupHost   = columnStage + 3*6*4  // depth, how near a host is, joints with no host in front
	groupSupply = groupHost + 4*8*3    // depth, odds of an unseen host, hosts less rivals
	groupGuest  = groupSupply + 4*5*5  // depth, how near a guest is, odds of an unseen one
	deepGroups  = groupGuest + 4*6*5   // of the groups further back: hosts in reach, ranks with no host
	runMate     = deepGroups + 4*4     // place, heads its group, where its mate is
	runFollower = runMate + 4*2*11     // place, is long, where its follower is
	runSuit     = runFollower + 4*2*11 // ranks of its suit that are not visible, length
	deepMates   = runSuit + 4*4        // of the runs further back: mates in front groups
	digNow      = deepMates + 4        // hidden cards, gaps lacking to clear it, gaps that stay filled
	digSoon     = digNow + 3*5*4       // the same, after the forecast
	groupsLeft  = digSoon + 3*5*4      // hides cards, groups that the forecast leaves

	// A rank.
	rankStage  = groupsLeft + 2*4   // rows of stock, gaps
	rankName   = rankStage + 6*4    // a card is turning (no, yes, its column's last), rank
	rankHosts  = rankName + 3*13    // feet one rank up: in front, at depth 1, deeper
	rankHeads  = rankHosts + 4*3*4  // heads, the same
	rankPrizes = rankHeads + 4*3*4  // lone groups on hidden cards, on nothing; a host is in reach
	rankOdds   = rankPrizes + 3*3*2 // odds of an unseen card, and of an unseen host

	// A suit.
	suitStage   = rankOdds + 5*5    // suits in play, rows of stock
	suitMissing = suitStage + 3*6   // runs still to clear, ranks that are not visible
	suitLinks   = suitMissing + 3*8 // ranks that are not visible, distinct pairs joined
	suitNear    = suitLinks + 4*13  // depth, every rank is visible, ranks within that depth

	// The table.
	tableStage     = suitNear + 3*2*14     // as columnStage
	tableHidden    = tableStage + 3*6*4    // rows of stock, face-down cards in threes
	tableRuns      = tableHidden + 6*16    // runs still to clear, gaps
	tableFronts    = tableRuns + 9*5       // has a gap, ranks in front
	tableReach     = tableFronts + 2*11    // has a gap, ranks in reach
	tableForecast  = tableReach + 2*14     // gaps now, gaps made, cards turned
	tableShortfall = tableForecast + 3*3*4 // visible cards that outnumber the next rank up
	luckyGuest     = tableShortfall + 20   // is its column's last, gaps soon, chance that the turning card has a host
	luckyHost      = luckyGuest + 2*3*12   // gaps soon, chance that it frees a group

	features = luckyHost + 3*12
)

// part returns n as one part of a feature, whose range is 0 to most.
func part(n, most int) Feature { return Feature(min(max(n, 0), most)) }

// bit returns a part of a feature whose range is 0 to 1.
func bit(set bool) Feature {
	if set {
		return 1
	}
	return 0
}
