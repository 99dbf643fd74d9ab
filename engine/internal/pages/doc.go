// Package pages advises the system about the memory of a hash table.
package pages
