gehenna_test(scene USES scene)
