// Package platform holds what the toolkit leaves out on one desktop or another.
package platform
