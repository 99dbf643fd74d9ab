package policy

// table has a row for each value of each feature.
type table [features * 256]Row

// sumFeatures sets dst to src with the rows of a cell's features added. Sums wrap around.
func sumFeatures(dst, src *Row, rows *table, planes *[features]plane, cell uint8) {
	if useVectors {
		sumFeaturesVector(dst, src, rows, &planes[0][cell&127])
	} else {
		sumFeaturesPlain(dst, src, rows, planes, cell)
	}
}

// weigh finds the logit of each of at least one term: it adds three rows, and totals the products of the positive sums with the fourth.
func weigh(logits []int32, terms []term, sums *[128]Row, n *Network) {
	if useVectors {
		weighVector(logits, terms, sums, n)
	} else {
		weighPlain(logits, terms, sums, n)
	}
}

func sumFeaturesPlain(dst, src *Row, rows *table, planes *[features]plane, cell uint8) {
	*dst = *src
	for feature := range planes {
		for i, weight := range &rows[feature*256+int(planes[feature][cell])] {
			dst[i] += weight
		}
	}
}

func weighPlain(logits []int32, terms []term, sums *[128]Row, n *Network) {
	for j, t := range terms {
		total := int32(0)
		for i := range Width {
			total += int32(max(sums[t.to][i]+sums[t.from][i]+n[t.move][i], 0)) * int32(n[t.output][i])
		}
		logits[j] = total >> scaleBits
	}
}
