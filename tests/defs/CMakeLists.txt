gehenna_test(defs USES defs)
