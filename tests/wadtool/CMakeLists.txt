gehenna_test(wadtool USES wadtool test_support)
