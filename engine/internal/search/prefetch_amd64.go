package search

// prefetch starts loading both into the cache.
//
//go:noescape
func prefetch(b *bucket, s *static)
