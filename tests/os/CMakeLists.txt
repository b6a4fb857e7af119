gehenna_test(os USES os)
