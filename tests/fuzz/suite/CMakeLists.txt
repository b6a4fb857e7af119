gehenna_test(fuzz USES fuzzing)
