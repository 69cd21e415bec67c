flipko go --size 2
