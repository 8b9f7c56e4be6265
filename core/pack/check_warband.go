package pack

func (k *checker) warbandRules() {
	anything := func(string) bool { return true }
	k.words = vocabulary{
		enemy: anything, ally: anything, item: anything, test: anything, stat: anything, modifier: anything, tag: anything,
	}
}
