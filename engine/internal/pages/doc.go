// Package pages sizes a hash table to the computer's memory, and advises the system about it.
package pages
