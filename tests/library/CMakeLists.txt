gehenna_test(library USES engine)
