gehenna_library(shell USES compose controls fluid options pacing session settings sound ui)
