// Package release names this release of Bayespad, for Help and for the command line.
package release

// Name also heads the newest section of the changelog.
const Name = "Bayespad 3.0"
