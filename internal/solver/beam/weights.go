package beam

// Tuned holds the weights that `solve tune-search` found.
var Tuned = Weights{640, 400, 440, 120, 110, 270, 140, 10}
